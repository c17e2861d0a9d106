// Writing positions, moves and deals as canonical text.
#pragma once

#include "editions/pavilion/state.hpp"
#include "table/notation.hpp"

namespace azul::pavilion {

std::string format_star(const Board& board, int star);

std::string format_position(const State& state);
std::string format_action(const State& state, Action action);
std::string format_deal(const State& state, const Deal& deal);

}  // namespace azul::pavilion
