// A one-move policy that plays sensibly. Its ratings also weigh moves in search.
#pragma once

#include "base/fixed_list.hpp"
#include "editions/pavilion/state.hpp"

namespace azul::pavilion {

using RatedActions = FixedList<RatedAction, kMaxLegalActions>;

// Every legal action, once for equal factories.
RatedActions rate_actions(const State& state);

// The best-rated action, after adding less than a point of noise to each rating.
Action greedy_action(const State& state, Draws& draws);

}  // namespace azul::pavilion
