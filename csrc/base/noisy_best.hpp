// How a greedy policy picks: the best rating, after adding up to half a point of noise to each.
#pragma once

#include <algorithm>
#include <limits>

#include "base/random.hpp"

namespace azul {

class NoisyBest {
 public:
  static constexpr u32 kMultiplier = 0x2c9277b5;
  static constexpr int kMostNoise = kRatingPerPoint / 2;

  explicit NoisyBest(Draws& draws) : bits_(draws.word()) {}

  int noise() {
    bits_ = bits_ * kMultiplier + 1;
    return static_cast<int>(bits_ >> 16) * kMostNoise >> 16;
  }

  void consider(Action action, int rating) {
    best_ = std::max(best_, (rating + noise()) * kActions + action);
  }
  Action action() const { return static_cast<Action>(best_ & (kActions - 1)); }

 private:
  static constexpr int kActions = kMaxEditionActions;

  u32 bits_;
  int best_ = std::numeric_limits<int>::min();  // rating * kActions + action
};

}  // namespace azul
