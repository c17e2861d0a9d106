// What a learner sees of the original game. docs/environments.md gives the layout.
#pragma once

#include "editions/classic/state.hpp"
#include "table/observation.hpp"

namespace azul::classic {

Layout observation_layout(const State& state);

// Returns the end of what it wrote.
u8* observe(const State& state, int viewer, u8* bytes);

// A byte for each of num_actions().
void write_mask(const State& state, u8* mask);

}  // namespace azul::classic
