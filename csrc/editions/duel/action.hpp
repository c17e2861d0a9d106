// Action numbers. A source is the large sun, a small one, or the moons; a target a line or the
// floor.
//
//     0  draft: (source * 5 + color) * 7 + target    243  draw    244  stop    299  tile: space
//   210  stack: color       225  take a plate        245  set: space           335  spend a chip
//   215  take a chip                                 281  under: plate         345  skip
#pragma once

#include "editions/duel/dome.hpp"

namespace azul::duel {

constexpr int kLarge = 0;
constexpr int kMoons = kSmallFactories + 1;
constexpr int kFloor = kLines;
constexpr int kTargets = kLines + 1;

constexpr Action kFirstStack = (kMoons + 1) * kColors * kTargets;
constexpr Action kFirstChip = kFirstStack + kColors;
constexpr Action kFirstPlate = kFirstChip + kChipKinds;
constexpr Action kDraw = kFirstPlate + kPlateCount;
constexpr Action kStop = kDraw + 1;
constexpr Action kFirstSet = kStop + 1;
constexpr Action kFirstUnder = kFirstSet + kSpaces;
constexpr Action kFirstTile = kFirstUnder + kPlateCount;
constexpr Action kFirstSpend = kFirstTile + kSpaces;
constexpr Action kSkip = kFirstSpend + kChipKinds;
constexpr int kActions = kSkip + 1;

enum class Kind : u8 {
  kDraft,
  kStack,
  kChip,
  kPlate,
  kDraw,
  kStop,
  kSet,
  kUnder,
  kTile,
  kSpend,
  kSkip
};
constexpr std::array<Action, 11> kFirstOfKind = {0,          kFirstStack, kFirstChip, kFirstPlate,
                                                 kDraw,      kStop,       kFirstSet,  kFirstUnder,
                                                 kFirstTile, kFirstSpend, kSkip};
constexpr std::array<std::string_view, 11> kKindNames = {
    "draft", "stack", "chip", "plate", "draw", "stop", "set", "under", "tile", "spend", "skip"};

// An action as its kind, and its color, chip, plate or space.
struct Move {
  Kind kind;
  int which;
};

inline constexpr auto kKindOf = [] {
  std::array<Kind, kActions> kinds{};
  for (int kind = 0; const Action first : kFirstOfKind) {
    std::fill(kinds.begin() + first, kinds.end(), static_cast<Kind>(kind++));
  }
  return kinds;
}();

constexpr Move move_of(Action action) {
  return {kKindOf[action], action - kFirstOfKind[static_cast<int>(kKindOf[action])]};
}
constexpr Action action_of(Kind kind, int which) {
  return static_cast<Action>(kFirstOfKind[static_cast<int>(kind)] + which);
}

constexpr Action draft(int source, int color, int target) {
  return static_cast<Action>((source * kColors + color) * kTargets + target);
}
constexpr int source_of(Action draft) { return draft / (kColors * kTargets); }
constexpr int color_of(Action draft) { return draft / kTargets % kColors; }
constexpr int target_of(Action draft) { return draft % kTargets; }

// The step that a seat is at, whether or not a deal comes first. kDeal is before a round's tiles.
enum class Phase : u8 { kDraft, kStack, kDraw, kKeep, kSet, kUnder, kTile, kDeal, kOver };
constexpr std::array<std::string_view, 9> kPhaseNames = {"draft", "stack", "draw", "keep", "set",
                                                         "under", "tile",  "deal", "end"};

// Deals, in the order in which they come where several are due.
enum class Due : u8 { kTablets, kPlate, kTiles, kChip, kBack, kNothing };

}  // namespace azul::duel
