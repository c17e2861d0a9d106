// Bitboards of seven stars, and what both sides of the board have in common.
#pragma once

#include "base/bits.hpp"
#include "editions/pavilion/tiles.hpp"

namespace azul::pavilion {

constexpr int kStars = 7;
constexpr int kCenterStar = 6;  // The others run clockwise from the upper left.
constexpr int kStarSize = 6;
constexpr int kSpaces = kStars * kStarSize;

// Bit 6 * star + n is the star's position n + 1. That bit's index is called a space.
using Spaces = u64;

constexpr Spaces kEverySpace = (Spaces{1} << kSpaces) - 1;
constexpr Spaces bit(int space) { return Spaces{1} << space; }
constexpr Spaces star_spaces(int star) { return Spaces{63} << (kStarSize * star); }
constexpr u32 star_bits(Spaces spaces, int star) { return (spaces >> (kStarSize * star)) & 63; }

// The outer stars' colors on the colored side: orange, red, blue, yellow, green, purple.
constexpr std::array<int, kCenterStar> kStarColors = {2, 5, 4, 3, 1, 0};
constexpr std::array<int, kColors> kStarOfColor = {5, 4, 0, 3, 2, 1};

// For a full star.
constexpr std::array<int, kColors> kColorBonus = {20, 18, 17, 16, 15, 14};
constexpr int kMixedBonus = 12;

// kRuns[bits][n]: the length of the run around a star through position n, once that is filled.
inline constexpr auto kRuns = [] {
  std::array<std::array<u8, 8>, 64> runs{};
  for (int bits = 0; bits < 64; ++bits) {
    for (int n = 0; n < kStarSize; ++n) {
      const auto filled = [bits, n](int steps) { return ((bits >> (n + steps) % 6) & 1) != 0; };
      int ahead = 0;
      int behind = 0;
      while (ahead < 5 && filled(ahead + 1)) ++ahead;
      while (ahead + behind < 5 && filled(5 - behind)) ++behind;
      runs[bits][n] = static_cast<u8>(1 + ahead + behind);
    }
  }
  return runs;
}();

// A pillar, statue or window: the spaces around it, and the bonus tiles that it gives.
struct Decoration {
  Spaces around = 0;
  int tiles = 0;
};

// An outer star's pillar, statue and window.
constexpr std::array<Decoration, 3> decorations_of(int star) {
  // Two neighboring positions, counted from 1.
  const auto pair = [](int ring, int first) {
    return bit(ring * kStarSize + (first + 5) % 6) | bit(ring * kStarSize + first % 6);
  };
  return {{{.around = pair(star, 2) | pair(kCenterStar, star), .tiles = 1},
           {.around = pair(star, 1) | pair((star + 1) % kCenterStar, 3), .tiles = 2},
           {.around = pair(star, 5), .tiles = 3}}};
}

// The decorations beside each space. An unused entry gives no tiles.
inline constexpr auto kDecorations = [] {
  std::array<std::array<Decoration, 2>, kSpaces> beside{};
  for (int star = 0; star < kCenterStar; ++star) {
    for (const Decoration& decoration : decorations_of(star)) {
      for (const int space : Bits(decoration.around)) {
        beside[space][beside[space][0].tiles == 0 ? 0 : 1] = decoration;
      }
    }
  }
  return beside;
}();

// What a tile on `space` earns, where the spaces in `filled` are covered already.
constexpr int run_points(Spaces filled, int space) {
  return kRuns[star_bits(filled, space / kStarSize)][space % kStarSize];
}
constexpr int bonus_tiles(Spaces filled, int space) {
  int tiles = 0;
  for (const Decoration& decoration : kDecorations[space]) {
    tiles += (decoration.around & ~filled) == bit(space) ? decoration.tiles : 0;
  }
  return tiles;
}

}  // namespace azul::pavilion
