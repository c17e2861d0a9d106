// Stained Glass of Sintra, as the shared layers see it.
#pragma once

#include "batch/skilled_by_features.hpp"
#include "editions/sintra/features.hpp"
#include "editions/sintra/solver.hpp"
#include "editions/sintra/text.hpp"
#include "editions/sintra/view.hpp"
#include "game/concepts.hpp"

namespace azul::sintra {

// The same move from the first of equal factories.
inline Action first_twin(const State& state, Action action) {
  if (!is_draft(action)) return action;
  return draft(first_equal_source(state, source_of(action)), color_of(action), target_of(action));
}
inline Action mirrored(const State& /*root*/, Action move, Action first, Action twin) {
  return is_draft(move) ? with_sources_swapped(move, first, twin, kPerSource) : move;
}

inline void write_mask(const State& state, u8* mask) { plainly::write_mask(state, mask); }

AZUL_SKILLED_BY(SkilledByFeatures<Features>)

struct Edition : ReadByForm<kForm, sintra::kVariants, &build_state> {
  using State = sintra::State;
  static constexpr std::string_view kName = "sintra";
  static constexpr std::string_view kTitle = "Stained Glass of Sintra";
  static constexpr const auto& kVariants = sintra::kVariants;
  static constexpr int kFewestPlayers = 2;
  static constexpr int kMostPlayers = 4;
  static constexpr auto kOutcomes = one_after_another(letters_of<Palette>(), kSets, kFaces);
  static constexpr const auto& kHeadings = sintra::kHeadings;
  static constexpr const auto& kMoveHelp = sintra::kMoveHelp;
  static constexpr std::string_view kTieBreak = "less broken glass";
  static constexpr std::array<NamedModel<State>, 1> kModels = {{{"network", &network_model}}};
};

AZUL_ASSERT_EDITION(Edition);

}  // namespace azul::sintra
