// The hexagons of Queen's Garden, and its scoring wheel.
#pragma once

#include <string>

#include "base/bits.hpp"
#include "base/types.hpp"

namespace azul::garden {

constexpr std::string_view kColorLetters = "BYLGMP";
constexpr std::array<std::string_view, 6> kColorNames = {"blue",  "yellow", "lime",
                                                         "green", "mauve",  "purple"};
constexpr std::array<std::string_view, 6> kPatternNames = {"tree",   "bird",  "butterflies",
                                                           "flower", "sprig", "bells"};
constexpr int kColors = 6;

// Hexagon 6 * color + value - 1. An item is twice its hexagon, and one more for an expansion.
constexpr int kHexagons = 36;
constexpr int kItems = 2 * kHexagons;
using Hexagons = u64;  // A bit for each.
constexpr Hexagons kEveryHexagon = (Hexagons{1} << kHexagons) - 1;

constexpr u64 bit(int index) { return u64{1} << index; }
constexpr int color_of(int hexagon) { return hexagon / 6; }
constexpr int value_of(int hexagon) { return hexagon % 6 + 1; }
constexpr int hexagon_of(int item) { return item / 2; }
constexpr bool is_expansion(int item) { return item % 2 != 0; }

// A trait is a color, 0 to 5, or a pattern, 6 to 11. Each hexagon has two.
constexpr int kTraits = 12;
constexpr int pattern_of(int hexagon) { return kColors + hexagon % 6; }
constexpr std::array<int, 2> traits_of(int hexagon) {
  return {color_of(hexagon), pattern_of(hexagon)};
}
constexpr Hexagons with_trait(int trait) {
  return trait < kColors ? Hexagons{63} << (6 * trait) : Hexagons{0x41041041} << (trait - kColors);
}
constexpr std::string_view trait_name(int trait) {
  return trait < kColors ? kColorNames[trait] : kPatternNames[trait - kColors];
}

constexpr std::string_view kHexagonText =
    "B1B2B3B4B5B6Y1Y2Y3Y4Y5Y6L1L2L3L4L5L6G1G2G3G4G5G6M1M2M3M4M5M6P1P2P3P4P5P6";
constexpr auto kHexagonNames = [] {
  std::array<std::string_view, kHexagons> names;
  for (std::size_t hexagon = 0; hexagon < names.size(); ++hexagon)
    names[hexagon] = kHexagonText.substr(2 * hexagon, 2);
  return names;
}();

inline std::string item_text(int item) {
  return std::string(kHexagonNames[hexagon_of(item)]) + (is_expansion(item) ? "X" : "");
}

// Up to three tiles of each hexagon. Level n has those of which there are more than n.
class Tiles {
 public:
  static constexpr int kOutcomes = kHexagons;  // As an urn: see game/chance.hpp.
  static constexpr int kCopies = 3;

  static constexpr Tiles all() {
    Tiles tiles;
    tiles.levels_.fill(kEveryHexagon);
    return tiles;
  }

  int operator[](int hexagon) const {
    return static_cast<int>(((levels_[0] >> hexagon) & 1) + ((levels_[1] >> hexagon) & 1) +
                            ((levels_[2] >> hexagon) & 1));
  }
  Hexagons kinds() const { return levels_[0]; }
  bool empty() const { return levels_[0] == 0; }
  int size() const {
    return count_bits(levels_[0]) + count_bits(levels_[1]) + count_bits(levels_[2]);
  }

  int outcome_at(int index) const {
    int level = 0;
    for (; index >= count_bits(levels_[level]); ++level) index -= count_bits(levels_[level]);
    return select_bit(levels_[level], index);
  }

  // Calls visit(hexagon) for each tile, in item order.
  void for_each(auto visit) const {
    for (const int hexagon : Bits(kinds())) {
      for (int copy = (*this)[hexagon]; copy > 0; --copy) visit(hexagon);
    }
  }

  void add(int hexagon) { levels_[(*this)[hexagon]] |= bit(hexagon); }
  void remove(int hexagon) { levels_[(*this)[hexagon] - 1] &= ~bit(hexagon); }

  bool operator==(const Tiles&) const = default;

 private:
  std::array<Hexagons, kCopies> levels_{};
};

struct Variant {
  std::string_view name = "garden";
  std::string_view weights = "garden";
};
inline constexpr std::array<Variant, 1> kVariants{};

constexpr int kLastRound = 4;
constexpr int kFirstScore = 15;
constexpr int kFirstJokers = 3;
constexpr int kStoredTiles = 12;  // With the jokers.
constexpr int kStoredExpansions = 2;
constexpr int kTilesADeal = 4;
constexpr int kPrice = 6;  // Of an expansion from the supply.
constexpr int kSmallestGroup = 3;
constexpr int kFullGroup = 6;  // It earns as many points again.
constexpr int kMostPlaces = 8;
constexpr int places_for(int players) { return std::array{5, 7, 8}[players - kMinPlayers]; }

// The traits that each round scores, and the points for a hexagon with each trait.
constexpr std::array<std::array<int, 3>, kLastRound> kWheel = {
    {{3, 6, 0}, {7, 5, 8}, {4, 9, 1}, {10, 2, 11}}};
constexpr std::array<int, kTraits> kWheelPoints = {1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3};

}  // namespace azul::garden
