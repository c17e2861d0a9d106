// A one-move policy that plays sensibly. Its ratings also order and weigh moves in search.
#pragma once

#include "classic/state.hpp"

namespace azul::classic {

// Ratings are estimates of what a move gains for the mover, in these units to a point.
constexpr int kRatingPerPoint = 32;

struct RatedAction {
  Action action;
  i16 rating;
};
using RatedActions = FixedList<RatedAction, kMaxLegalActions>;

// Every legal action, once for equal factories.
RatedActions rate_actions(const State& state);

// The best-rated action, after adding less than a point of noise to each rating.
Action greedy_action(const State& state, Draws& draws);

}  // namespace azul::classic
