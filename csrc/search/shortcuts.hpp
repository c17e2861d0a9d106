// Savings that an edition may offer to alpha-beta, and what stands in for them where it does not.
#pragma once

#include "base/types.hpp"

namespace azul {

// Alpha-beta stops at deals. An edition that has one every few moves is better served by a tree.
template <class State>
concept DealsOften = State::kDealsOften;

// Plays a move, perhaps short of a round's scoring, which the evaluation works out anyway, or of a
// deal within the round.
template <class State>
void advance(State& state, Action action) {
  if constexpr (requires { state.play_briefly(action); }) {
    state.play_briefly(action);
  } else {
    state.play(action);
  }
}

// After advance(): whether the state may only be evaluated.
template <class State>
bool is_horizon(const State& state) {
  if constexpr (requires { state.round_is_decided(); }) {
    return state.round_is_decided();
  } else {
    return !state.has_mover();
  }
}

// Below kMaxActionKinds. What was good for a kind in one line is likely to be good in another.
template <class State>
int kind_of(const State& state, Action action) {
  if constexpr (requires { action_kind(state, action); }) {
    return action_kind(state, action);
  } else {
    return action % kMaxActionKinds;
  }
}

}  // namespace azul
