// A one-move policy that plays sensibly. Its ratings also order and weigh moves in search.
#pragma once

#include "editions/classic/state.hpp"

namespace azul::classic {

using RatedActions = FixedList<RatedAction, kMaxLegalActions>;

// Every legal action, once for equal factories.
RatedActions rate_actions(const State& state);

// Drafts of so many tiles of one color to one target are of one kind, whatever their source. What
// was good for a kind in one line of search is likely to be good in another.
inline int action_kind(const State& state, Action action) {
  if (is_placement(action)) return kColors * kTargets * 8 + (action - kFirstPlacement);
  const int count = std::min(state.source(source_of(action))[color_of(action)], 4) - 1;
  return action % (kColors * kTargets) * 8 + count * 2 +
         static_cast<int>(source_of(action) == kCenter);
}

// The best-rated action, after adding less than a point of noise to each rating.
Action greedy_action(const State& state, Draws& draws);

}  // namespace azul::classic
