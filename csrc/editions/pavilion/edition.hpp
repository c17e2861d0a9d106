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
#include "solver/plain_model.hpp"

namespace azul::pavilion {

// The same move from the first of equal factories.
inline Action first_twin(const State& state, Action action) {
  if (action >= kFirstPlacement) return action;
  const int source = source_of(action);
  return static_cast<Action>(action - (source - first_equal_source(state, source)) * kColors);
}

inline Action mirrored(const State& /*root*/, Action move, Action first, Action twin) {
  return move >= kFirstPlacement ? move : with_sources_swapped(move, first, twin, kColors);
}

// Any bonus brings a refill, so the solver seldom has an answer until the last few placements.
inline bool may_end(const State& state) { return state.round() == kLastRound; }
inline bool worth_solving(const State& /*state*/) { return false; }
inline bool no_chance_remains(const State& state) { return state.is_over(); }
inline int moves_left(const State& state) { return state.mover().hand().size(); }
inline std::unique_ptr<Oracle<State>> make_oracle(const State& root, const SolverOptions& options) {
  return make_plain_oracle(root, options);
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

AZUL_ASSERT_EDITION(Edition);

}  // namespace azul::pavilion
