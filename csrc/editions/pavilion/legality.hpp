// The checks at the public boundary: which actions a position allows, and why not.
#pragma once

#include "editions/pavilion/state.hpp"
#include "table/dealing.hpp"

namespace azul::pavilion {

// Why a color cannot go on a space, whatever is paid; empty if it can.
std::string space_fault(const Variant& variant, const Board& board, int space, int color);

// Each of these throws an illegal-action Error that names the cause.

// The number is an action under the state's rules, legal now or not.
Action existing_action(const State& state, i64 number);

void check_legal(const State& state, Action action);

void check_can_top_up(const State& state);

}  // namespace azul::pavilion
