// The uniform policy, without a move list.
#pragma once

#include "editions/pavilion/state.hpp"

namespace azul::pavilion {

inline Action random_action(const State& state, Draws& draws) {
  if (state.phase() == Phase::kPlace) {
    std::array<Spaces, kColors> spaces{};
    std::array<int, kColors> counts{};
    int total = 1;  // The pass comes last.
    for (int color = 0; color < kColors; ++color) {
      spaces[color] = state.affordable(color);
      total += counts[color] = count_bits(spaces[color]);
    }
    int rank = draws.below(total);
    for (int color = 0; color < kColors; ++color) {
      if (rank < counts[color]) return placement(select_bit(spaces[color], rank), color);
      rank -= counts[color];
    }
    return kPass;
  }
  int rank = draws.below(state.count_actions());
  if (state.phase() == Phase::kDraft) return static_cast<Action>(select_bit(state.offers(), rank));
  Action chosen = kNoAction;
  state.for_each_action([&](Action action) { chosen = rank-- == 0 ? action : chosen; });
  return chosen;
}

}  // namespace azul::pavilion
