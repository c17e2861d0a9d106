// Writing positions, moves and deals as canonical text.
#pragma once

#include <string>

#include "editions/classic/state.hpp"
#include "table/notation.hpp"

namespace azul::classic {

std::string format_wall_row(const Board& board, int row);

std::string format_position(const State& state);
std::string format_action(const State& state, Action action);
std::string format_deal(const State& state, const Deal& deal);

}  // namespace azul::classic
