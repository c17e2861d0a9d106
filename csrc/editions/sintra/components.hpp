// What is printed on the panes, strips and boards of Stained Glass of Sintra.
#pragma once

#include "table/heap.hpp"

namespace azul::sintra {

struct Palette {
  static constexpr std::string_view kLetters = "POYWB";
  static constexpr std::array<std::string_view, 5> kNames = {"pink", "orange", "yellow", "white",
                                                             "blue"};
  static constexpr std::string_view kHint = "the colors are P, O, Y, W and B";
  static constexpr std::string_view kLid = "tower";
  static constexpr int kTilesPerColor = 20;
};

using Tiles = Heap<Palette>;
constexpr int kColors = Tiles::kColors;
constexpr int kLastRound = 6;

struct Variant {
  std::string_view name;
  bool side_b;
  std::string_view weights = "sintra";
};
inline constexpr std::array<Variant, 2> kVariants = {{{"sintra", false}, {"sintra-b", true}}};

constexpr int kWindows = 8;
constexpr std::array<int, kWindows> kWindowValues = {4, 3, 3, 2, 2, 1, 1, 2};
constexpr std::array<int, 5> kOrnamentPoints = {0, 0, 3, 6, 10};  // By filled frames.

// A marker that reaches the last space goes back to the first.
constexpr int kTrackSteps = 9;
constexpr std::array<int, kTrackSteps + 1> kTrack = {0, 1, 2, 4, 5, 8, 10, 12, 15, 18};
constexpr int glass_cost(int steps) {
  return steps / kTrackSteps * kTrack.back() + kTrack[steps % kTrackSteps];
}

// No real game comes near it, and any margin then fits the solver's values.
constexpr int kScoreLimit = 499;

constexpr int kStripSpaces = 5;
constexpr int kJoker = kColors;  // A kind of space, after the colors.
constexpr std::string_view kSpaceLetters = "POYWBJ";

// Counts of spaces or panes, four bits for each kind.
using Nibbles = u32;
constexpr Nibbles one_of(int kind) { return 1U << (4 * kind); }
constexpr int count_of(Nibbles counts, int kind) {
  return static_cast<int>((counts >> (4 * kind)) & 15);
}
constexpr int total_of(Nibbles counts) { return static_cast<int>((counts * 0x11111111) >> 28); }

constexpr Nibbles counts_of(std::string_view letters) {
  Nibbles counts = 0;
  for (const char letter : letters) counts += one_of(static_cast<int>(kSpaceLetters.find(letter)));
  return counts;
}

constexpr std::array<std::string_view, 19> kFaces = {
    "WWWWW", "WWYYY", "YYYYY", "YYOOO", "OOOOO", "OOBBB", "BBBBB", "BBPPP", "PPPPP", "PPWWW",
    "POOOO", "OWWWW", "WBBBB", "BYYYY", "YPPPP", "BJWJO", "OJPJY", "PJYJB", "WJOJP"};
constexpr int kFirstJokerFace = 15;
constexpr int kNoFace = kFaces.size();

constexpr auto kSpacesOf = [] {
  std::array<Nibbles, kNoFace + 1> spaces{};
  for (int face = 0; face < kNoFace; ++face) spaces[face] = counts_of(kFaces[face]);
  return spaces;
}();

// A player color's strips. The first five of each pair faces 0 and 1, 2 and 3, and so on.
constexpr std::array<std::string_view, 4> kSets = {"red", "yellow", "gray", "blue"};
constexpr int kNoSet = kSets.size();

// By set and face; kNoFace where the set lacks it.
constexpr auto kReverse = [] {
  constexpr std::array<std::array<int, 6>, kNoSet> kPairs = {{{10, 11, 12, 13, 14, 15},
                                                              {10, 11, 13, 14, 12, 16},
                                                              {12, 13, 14, 10, 11, 17},
                                                              {11, 12, 14, 10, 13, 18}}};
  std::array<std::array<u8, kNoFace + 1>, kNoSet + 1> reverse{};
  for (auto& faces : reverse) faces.fill(kNoFace);
  for (int set = 0; set < kNoSet; ++set) {
    for (int face = 0; face < 10; ++face) reverse[set][face] = static_cast<u8>(face ^ 1);
    for (int at = 0; at < 6; ++at)
      reverse[set][kPairs[set][at]] = static_cast<u8>(kPairs[set][at ^ 1]);
  }
  return reverse;
}();

}  // namespace azul::sintra
