// The checks at the public boundary: which actions and deals a position allows, and why not.
#pragma once

#include <vector>

#include "classic/state.hpp"

namespace azul::classic {

// Counts by color, as read from text, and so possibly too large for Tiles.
using Counts = std::array<int, kColors>;

int size_of(const Counts& counts);
Tiles to_tiles(const Counts& counts);

// Each of these throws an illegal-action Error that names the cause.

// The number is an action under the state's rules, legal now or not.
Action existing_action(const State& state, i64 number);
void check_factory_exists(const State& state, int factory);

void check_has_mover(const State& state);
void check_legal(const State& state, Action action);

void check_needs_deal(const State& state);
Deal drawable_deal(const State& state, const std::vector<Counts>& factories);

}  // namespace azul::classic
