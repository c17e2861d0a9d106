// The uniform policy, and the ratings by which `greedy` plays.
#pragma once

#include "editions/garden/state.hpp"

namespace azul::garden {

inline Action random_action(const State& state, Draws& draws) {
  return plainly::random_action(state, draws);
}

using RatedActions = FixedList<RatedAction, State::kMaxLegalActions>;
RatedActions rate_actions(const State& state);

inline Action greedy_action(const State& state, Draws& draws) {
  return plainly::greedy_action(state, draws);
}

// What a hexagon earns on the wheel, from this round on.
int wheel_points(int hexagon, int round);

// What each item would gain in a garden, in kRatingPerPoint, before it is paid for.
class Gains {
 public:
  static constexpr int kNoSpace = -1;

  Gains(const Board& board, int round);

  int at(int item, int space) const;
  int best(int item) const;  // Or kNoSpace.

 private:
  const Board& board_;
  int round_;
  std::array<i16, kSpaces> of_space_{};  // Whatever is put there.
  std::array<int, 2>
      alone_{};  // The best space without neighbors, for a tile and an expansion; or 0.
};

}  // namespace azul::garden
