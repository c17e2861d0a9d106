// `skilled`. Its terms are the network's features of a move, and how far `greedy` rates it behind.
#pragma once

#include "batch/skilled.hpp"
#include "editions/pavilion/state.hpp"

namespace azul::pavilion {

std::vector<i8> skilled_prior(const State& state);
Action skilled_action(const State& state, SkilledWeights weights, Draws& draws);
std::vector<MoveTerms> skilled_terms(const State& state);

}  // namespace azul::pavilion
