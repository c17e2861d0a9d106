// The checks at the public boundary: which actions a position allows, and why not.
#pragma once

#include "editions/classic/state.hpp"
#include "table/dealing.hpp"

namespace azul::classic {

// Each of these throws an illegal-action Error that names the cause.

// The number is an action under the state's rules, legal now or not.
Action existing_action(const State& state, i64 number);

void check_legal(const State& state, Action action);

}  // namespace azul::classic
