// The uniform policy, without a move list.
#pragma once

#include "editions/pavilion/state.hpp"

namespace azul::pavilion {

inline Action random_action(const State& state, Draws& draws) {
  int rank = draws.below(state.count_actions());
  if (state.phase() == Phase::kDraft) return static_cast<Action>(select_bit(state.offers(), rank));
  if (state.phase() == Phase::kPlace) {
    for (int color = 0; color < kColors; ++color) {
      const Spaces spaces = state.affordable(color);
      if (rank < count_bits(spaces)) return placement(select_bit(spaces, rank), color);
      rank -= count_bits(spaces);
    }
    return kPass;
  }
  Action chosen = kNoAction;
  state.for_each_action([&](Action action) { chosen = rank-- == 0 ? action : chosen; });
  return chosen;
}

}  // namespace azul::pavilion
