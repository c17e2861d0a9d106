// Everything that the edition-neutral layers (batch, search, bind) ask of a game. They are
// templates over the state's type, and find its free functions by argument-dependent lookup.
// docs/editions.md lists them.
#pragma once

// IWYU pragma: begin_exports
#include "classic/format.hpp"
#include "classic/greedy_policy.hpp"
#include "classic/legality.hpp"
#include "classic/observation.hpp"
#include "classic/parse.hpp"
#include "classic/random_policy.hpp"
#include "classic/state.hpp"
#include "solver/value.hpp"
// IWYU pragma: end_exports

namespace azul::classic {

// The same move from the first of equal factories.
inline Action first_twin(const State& state, Action action) {
  if (is_placement(action)) return action;
  const int source = source_of(action);
  return static_cast<Action>(action -
                             (source - first_equal_source(state, source)) * kColors * kTargets);
}

// What is asked before there is a state.
struct Edition {
  using State = classic::State;
  static constexpr std::string_view kName = "classic";
  static constexpr std::string_view kTitle = "the original Azul";
  static constexpr const auto& kVariants = classic::kVariants;
  static constexpr auto* kReadPosition = &read_position;
};

}  // namespace azul::classic
