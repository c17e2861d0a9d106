// The original Azul, as the shared layers see it.
#pragma once

// IWYU pragma: begin_exports
#include "editions/classic/dict.hpp"
#include "editions/classic/eval/models.hpp"
#include "editions/classic/format.hpp"
#include "editions/classic/greedy_policy.hpp"
#include "editions/classic/lanes/lanes.hpp"
#include "editions/classic/legality.hpp"
#include "editions/classic/observation.hpp"
#include "editions/classic/parse.hpp"
#include "editions/classic/random_policy.hpp"
#include "editions/classic/skilled_policy.hpp"
#include "editions/classic/solver/value.hpp"
#include "editions/classic/state.hpp"
#include "editions/classic/view.hpp"
// IWYU pragma: end_exports
#include "game/concepts.hpp"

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
  static constexpr int kFewestPlayers = 2;
  static constexpr int kMostPlayers = 4;
  static constexpr auto kOutcomes = letters_of<Palette>();
  static constexpr auto* kReadPosition = &read_position;
  static constexpr auto* kReadDict = &read_dict;
  static constexpr auto* kDictOfText = &dict_of_text;
  static constexpr const auto& kHeadings = classic::kHeadings;
  static constexpr const auto& kMoveHelp = classic::kMoveHelp;
  static constexpr std::string_view kTieBreak = "complete rows";
  static constexpr std::array<NamedModel<State>, 2> kModels = {
      {{"network", &network_model}, {"linear", &linear_model}}};
};

AZUL_ASSERT_EDITION(Edition);

}  // namespace azul::classic
