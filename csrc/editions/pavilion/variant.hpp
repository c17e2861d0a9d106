// The two sides of the board.
#pragma once

#include "editions/pavilion/stars.hpp"

namespace azul::pavilion {

constexpr int kMaxCost = 6;

// Covering every space of a cost up to this one earns four times the cost.
constexpr int kMaxBonusCost = 4;
constexpr int cost_bonus(int cost) { return cost <= kMaxBonusCost ? 4 * cost : 0; }

struct Variant {
  std::string_view name;
  std::string_view weights = "pavilion";  // The variant whose shipped weights serve this one.
  bool colored;
  std::array<u8, kSpaces> cost{};
  std::array<Spaces, kMaxCost + 1> up_to{};  // The spaces that cost at most so much.

  // The costs of a star's positions, as digits.
  consteval Variant(std::string_view name, bool colored, std::string_view outer,
                    std::string_view center)
      : name(name), colored(colored) {
    for (int space = 0; space < kSpaces; ++space) {
      const std::string_view star = space / kStarSize == kCenterStar ? center : outer;
      cost[space] = static_cast<u8>(star[space % kStarSize] - '0');
      for (int most = cost[space]; most <= kMaxCost; ++most) up_to[most] |= bit(space);
    }
  }

  constexpr Spaces costing(int tiles) const { return up_to[tiles] & ~up_to[tiles - 1]; }
};

inline constexpr std::array<Variant, 2> kVariants = {{
    {"pavilion", true, "123456", "123456"},
    {"pavilion-gray", false, "321456", "333333"},
}};

}  // namespace azul::pavilion
