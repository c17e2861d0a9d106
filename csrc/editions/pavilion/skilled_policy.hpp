// `skilled`, with one term beyond the network's features of a move.
#pragma once

#include "batch/skilled_by_features.hpp"
#include "editions/pavilion/eval/features.hpp"

namespace azul::pavilion {

// Of a draft: round, color, in hand (to 7).
struct Drafted {
  static constexpr int kWeights = kLastRound * kColors * 8;

  static int term(const State& state, Action action) {
    if (state.phase() != Phase::kDraft) return -1;
    const int color = color_of(action);
    return ((state.round() - 1) * kColors + color) * 8 + std::min(state.mover().hand()[color], 7);
  }
};

AZUL_SKILLED_BY(SkilledByFeatures<Features, Drafted>)

}  // namespace azul::pavilion
