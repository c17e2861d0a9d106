// Games to learn from. Only their moves and targets are kept: a position is played up to again
// whenever it is wanted, which takes less time than its gradient does.
#pragma once

#include "game/chance.hpp"
#include "nn/model.hpp"

namespace azul {

// A move or a deal, and what the position before it should teach.
struct Step {
  Action played;  // kNoAction for a deal.
  Target target;
};

struct TrainingGame {
  GameKey key;  // Of its deals.
  int start;    // An index into the run's starting positions.
  std::vector<Step> steps;
};

// The position after a game's first steps. Those come from files, so each is checked.
template <class State>
State replayed(State state, GameKey key, std::span<const Action> played) {
  for (const Action action : played) {
    if (state.needs_deal() && action == kNoAction) {
      state.deal(sample_deal(state, key));
    } else if (state.has_mover() && action < state.num_actions() && state.allows(action)) {
      state.play(action);
    } else {
      refuse(Fault::kArgument, "a stored game has an illegal move");
    }
  }
  if (state.is_over()) refuse(Fault::kArgument, "a stored game goes on past its end");
  return state;
}

}  // namespace azul
