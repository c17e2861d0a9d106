// Summer Pavilion, for the edition-neutral layers: see docs/editions.md.
#pragma once

// IWYU pragma: begin_exports
#include "pavilion/format.hpp"
#include "pavilion/greedy_policy.hpp"
#include "pavilion/legality.hpp"
#include "pavilion/observation.hpp"
#include "pavilion/parse.hpp"
#include "pavilion/random_policy.hpp"
#include "pavilion/state.hpp"
// IWYU pragma: end_exports

namespace azul::pavilion {

// The same move from the first of equal factories.
inline Action first_twin(const State& state, Action action) {
  if (action >= kFirstPlacement) return action;
  const int source = source_of(action);
  return static_cast<Action>(action - (source - first_equal_source(state, source)) * kColors);
}

// What is asked before there is a state.
struct Edition {
  using State = pavilion::State;
  static constexpr std::string_view kName = "pavilion";
  static constexpr std::string_view kTitle = "Summer Pavilion";
  static constexpr const auto& kVariants = pavilion::kVariants;
  static constexpr auto* kReadPosition = &read_position;
};

}  // namespace azul::pavilion
