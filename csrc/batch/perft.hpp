// Counting action sequences, which checks move generation against other engines.
#pragma once

#include "base/team.hpp"
#include "base/types.hpp"

namespace azul {

// A sequence that reaches a deal or the end before `depth` counts once.
template <class State>
u64 perft(const State& state, int depth, Team& team) {
  if (depth == 0 || !state.has_mover()) return 1;
  if (depth == 1) return state.count_actions();
  if (depth > 2 && !team.keep_going(0)) return 0;
  u64 count = 0;
  state.for_each_action([&](Action action) {
    State next = state;
    next.play(action);
    count += perft(next, depth - 1, team);
  });
  return count;
}

}  // namespace azul
