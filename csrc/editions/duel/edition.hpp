// Azul Duel, as the shared layers see it.
#pragma once

#include "batch/skilled_by_features.hpp"
#include "editions/duel/features.hpp"
#include "editions/duel/policies.hpp"
#include "editions/duel/text.hpp"
#include "editions/duel/view.hpp"
#include "game/concepts.hpp"
#include "game/knowledge.hpp"
#include "solver/plain_model.hpp"

namespace azul::duel {

inline Action first_twin(const State& /*state*/, Action action) { return action; }
inline void write_mask(const State& state, u8* mask) { plainly::write_mask(state, mask); }

// The last round has no plates, and the last chip is the one that is left.
inline bool may_end(const State& state) { return state.round() == kLastRound; }
inline bool no_chance_remains(const State& state) {
  return may_end(state) && state.unturned().size() <= 1;
}
inline int moves_left(const State& state) { return state.table().size(); }
inline bool worth_solving(const State& state) {
  return no_chance_remains(state) && state.phase() == Phase::kTile;
}
inline std::unique_ptr<Oracle<State>> make_oracle(const State& root, const SolverOptions& options) {
  return make_plain_oracle(root, options);
}

AZUL_SKILLED_BY(SkilledByFeatures<Features>)

struct Edition : ReadByForm<kForm, duel::kVariants, &build_state> {
  using State = duel::State;
  static constexpr std::string_view kName = "duel";
  static constexpr std::string_view kTitle = "Azul Duel";
  static constexpr const auto& kVariants = duel::kVariants;
  static constexpr int kFewestPlayers = kSeats;
  static constexpr int kMostPlayers = kSeats;
  static constexpr auto kOutcomes =
      one_after_another(letters_of<Palette>(), kBacks, kTablets, kChips, kPlates);
  static constexpr const auto& kHeadings = duel::kHeadings;
  static constexpr const auto& kMoveHelp = duel::kMoveHelp;
  static constexpr std::string_view kTieBreak = "the last marker";
  static constexpr std::array<NamedModel<State>, 1> kModels = {{{"network", &network_model}}};
};

AZUL_ASSERT_EDITION(Edition);
static_assert(Hiding<State>);

}  // namespace azul::duel
