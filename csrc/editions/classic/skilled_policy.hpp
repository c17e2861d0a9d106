// `skilled`, one game at a time. It places wall tiles as `greedy` does.
#pragma once

#include "batch/skilled.hpp"
#include "editions/classic/state.hpp"

namespace azul::classic {

// These share the lanes' terms, and so are in lanes/baseline.cpp.
std::vector<i8> skilled_prior(const State& state);
Action skilled_action(const State& state, SkilledWeights weights, Draws& draws);
std::vector<MoveTerms> skilled_terms(const State& state);

}  // namespace azul::classic
