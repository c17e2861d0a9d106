// The original game's kinds of evaluation.
#pragma once

#include "editions/classic/state.hpp"
#include "nn/model.hpp"

namespace azul::classic {

const Model<State>& network_model();
const Model<State>& linear_model();  // For two players.

}  // namespace azul::classic
