// Everything that the edition-neutral layers (batch, search, bind) ask of a game. They are
// templates over the state's type, and find these free functions by argument-dependent lookup.
#pragma once

// IWYU pragma: begin_exports
#include "classic/format.hpp"
#include "classic/greedy_policy.hpp"
#include "classic/legality.hpp"
#include "classic/parse.hpp"
#include "classic/random_policy.hpp"
#include "classic/state.hpp"
// IWYU pragma: end_exports
