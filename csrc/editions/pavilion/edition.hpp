// Summer Pavilion, as the shared layers see it.
#pragma once

// IWYU pragma: begin_exports
#include "editions/pavilion/dict.hpp"
#include "editions/pavilion/eval/features.hpp"
#include "editions/pavilion/format.hpp"
#include "editions/pavilion/greedy_policy.hpp"
#include "editions/pavilion/legality.hpp"
#include "editions/pavilion/observation.hpp"
#include "editions/pavilion/parse.hpp"
#include "editions/pavilion/random_policy.hpp"
#include "editions/pavilion/skilled_policy.hpp"
#include "editions/pavilion/state.hpp"
#include "editions/pavilion/view.hpp"
// IWYU pragma: end_exports
#include "game/concepts.hpp"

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
  static constexpr int kFewestPlayers = 2;
  static constexpr int kMostPlayers = 4;
  static constexpr auto kOutcomes = letters_of<Palette>();
  static constexpr auto* kReadPosition = &read_position;
  static constexpr auto* kReadDict = &read_dict;
  static constexpr auto* kDictOfText = &dict_of_text;
  static constexpr const auto& kHeadings = pavilion::kHeadings;
  static constexpr const auto& kMoveHelp = pavilion::kMoveHelp;
  static constexpr std::string_view kTieBreak{};  // A tie is shared.
  static constexpr std::array<NamedModel<State>, 1> kModels = {{{"network", &network_model}}};
};

static_assert(Described<Edition>);
static_assert(Rules<State>);
static_assert(Chance<State>);
static_assert(Written<State>);
static_assert(Explained<Edition>);
static_assert(Viewed<State>);
static_assert(Playable<State>);
static_assert(Skilled<State>);
static_assert(Observed<State>);

}  // namespace azul::pavilion
