// Queen's Garden, as the shared layers see it.
#pragma once

#include "batch/skilled_by_features.hpp"
#include "editions/garden/features.hpp"
#include "editions/garden/policies.hpp"
#include "editions/garden/text.hpp"
#include "editions/garden/view.hpp"
#include "game/concepts.hpp"
#include "solver/plain_model.hpp"

namespace azul::garden {

inline Action first_twin(const State& /*state*/, Action action) { return action; }
inline void write_mask(const State& state, u8* mask) { plainly::write_mask(state, mask); }

inline bool may_end(const State& state) { return state.round() == kLastRound; }
inline bool no_chance_remains(const State& state) {
  return may_end(state) && std::ranges::all_of(state.places(), [](const Expansion& place) {
           return place.lie == Expansion::kGone || place.lie == Expansion::kFaceUp;
         });
}
inline int moves_left(const State& state) { return state.mover().tile_count; }
inline bool worth_solving(const State& /*state*/) { return false; }
inline std::unique_ptr<Oracle<State>> make_oracle(const State& root, const SolverOptions& options) {
  return make_plain_oracle(root, options);
}

AZUL_SKILLED_BY(SkilledByFeatures<Features>)

struct Edition : ReadByForm<kForm, garden::kVariants, &build_state> {
  using State = garden::State;
  static constexpr std::string_view kName = "garden";
  static constexpr std::string_view kTitle = "Queen's Garden";
  static constexpr const auto& kVariants = garden::kVariants;
  static constexpr int kFewestPlayers = 2;
  static constexpr int kMostPlayers = 4;
  static constexpr auto kOutcomes = kHexagonNames;
  static constexpr const auto& kHeadings = garden::kHeadings;
  static constexpr const auto& kMoveHelp = garden::kMoveHelp;
  static constexpr std::string_view kTieBreak{};  // A tie is shared.
  static constexpr std::array<NamedModel<State>, 1> kModels = {{{"network", &network_model}}};
};

AZUL_ASSERT_EDITION(Edition);

}  // namespace azul::garden
