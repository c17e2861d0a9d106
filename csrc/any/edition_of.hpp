// Instantiates the shared layers for an edition. Only that edition's edition.cpp includes this.
#pragma once

#include "any/edition.hpp"
#include "any/model_of.hpp"
#include "any/services_of.hpp"
#include "batch/perft.hpp"
#include "player/lineup.hpp"

namespace azul {

template <class Edition>
class EditionOf final : public AnyEdition {
 public:
  using State = typename Edition::State;

  const EditionInfo& info() const override { return info_; }

  std::unique_ptr<AnyState> initial_state(int variant, int players) const override {
    if (players < Edition::kFewestPlayers || players > Edition::kMostPlayers) {
      refuse(Fault::kArgument, "players must be from ", Edition::kFewestPlayers, " to ",
             Edition::kMostPlayers);
    }
    return std::make_unique<StateOf<Edition>>(State(variant, players));
  }
  std::unique_ptr<AnyState> read_position(
      int variant, const std::vector<std::string_view>& fields) const override {
    return std::make_unique<StateOf<Edition>>(Edition::kReadPosition(variant, fields));
  }
  Data dict_of_text(int variant, const std::vector<std::string_view>& fields) const override {
    return Edition::kDictOfText(variant, fields);
  }
  std::unique_ptr<AnyState> read_dict(int variant, const DataField& dict) const override {
    return std::make_unique<StateOf<Edition>>(Edition::kReadDict(variant, dict));
  }

  u64 perft(const AnyState& state, int depth, Team& team) const override {
    if constexpr (kPlayOnly) left_out();
    return azul::perft(own(state), depth, team);
  }
  bool plays_on_lanes(const AnyState& start, PolicyKind policy) const override {
    return azul::plays_on_lanes(own(start), policy);
  }
  Tally simulate(const AnyState& start, std::span<const Policy> policies, const Games& games,
                 std::optional<Cpu> cpu, Team& team) const override {
    if (policies.size() != 1 && std::ssize(policies) != start.players()) {
      refuse(Fault::kArgument, "expected one policy, or one for each of ", start.players(),
             " seats");
    }
    for (const Policy& policy : policies) check_fits(policy, start);
    if constexpr (kPlayOnly) left_out();
    return azul::simulate(own(start), policies, games, cpu, team);
  }
  std::vector<i8> prior_of(const AnyState& like) const override { return skilled_prior(own(like)); }
  std::vector<MoveTerms> terms_of(const AnyState& state) const override {
    if constexpr (kPlayOnly) left_out();
    check_has_mover(state);
    return skilled_terms(own(state));
  }
  const AnyModel& model(std::string_view kind) const override {
    const auto found = std::ranges::find(info_.kinds, kind);
    if (found == info_.kinds.end()) {
      refuse(Fault::kArgument, Edition::kTitle, " has no ", kind, " evaluation");
    }
    return models_[found - info_.kinds.begin()];
  }
  void evaluate(States states, const AnyEvaluation& evaluation, float* wins, float* margins,
                Team& team) const override {
    if constexpr (kPlayOnly) left_out();
    const Gate<Edition> gate(*states[0]);
    const auto evaluator = fitting<Edition>(evaluation, *states[0]).make_light_evaluator();
    const int players = evaluation.players();
    // Most weights serve one round, so a batch goes round by round to keep them in the cache.
    constexpr std::size_t kBatch = 2048;
    std::array<std::vector<std::size_t>, 8> by_round;
    for (std::size_t first = 0; first < states.size() && team.keep_going(0); first += kBatch) {
      for (std::size_t index = first; index < std::min(first + kBatch, states.size()); ++index) {
        by_round[gate(*states[index]).round() % by_round.size()].push_back(index);
      }
      for (std::vector<std::size_t>& indexes : by_round) {
        for (const std::size_t index : indexes) {
          const Prospects prospects = evaluator->prospects(own(*states[index]));
          std::copy_n(prospects.win.begin(), players, wins + index * players);
          std::copy_n(prospects.margin.begin(), players, margins + index * players);
        }
        indexes.clear();
      }
    }
  }

  std::vector<Proof> solve(const AnyState& state, const SolveRequest& request,
                           const ProofsReport& report) const override {
    check_has_mover(state);
    Solver<State> solver(own(state), {.hero = state.to_move(),
                                      .threads = std::max(request.threads, 1),
                                      .table_bytes = request.bytes});
    if (request.every_move) return EveryMove(solver, request.goal).solve(request.limit, report);
    return {solver.solve(request.limit, request.goal, std::nullopt,
                         [&report](const Proof& so_far) { report({so_far}); })};
  }

  DealOdds solve_deals(const AnyState& state, const DealsRequest& request,
                       const OddsReport& report) const override {
    check_may_end(state);
    PlayerRequest player;
    player.evaluation = request.evaluation;
    const PlayerOptions<State> options = {.leaves = leaves_of(state, player),
                                          .threads = std::max(request.threads, 1),
                                          .bytes = request.bytes};
    return DealSolver<State>(own(state), options, request.seed).solve(request.limit, report);
  }

  std::unique_ptr<AnyChooser> make_chooser(const AnyState& like,
                                           const Policy& policy) const override {
    if constexpr (kPlayOnly) left_out();
    check_fits(policy, like);
    return std::make_unique<ChooserOf<Edition>>(like, policy);
  }
  std::unique_ptr<AnyPlayer> make_player(const AnyState& like,
                                         const PlayerRequest& request) const override {
    PlayerOptions<State> options = {.engine = request.engine,
                                    .leaves = leaves_of(like, request),
                                    .exploration = request.exploration,
                                    .threads = std::max(request.threads, 1),
                                    .bytes = request.bytes};
    if (request.level > 0) options.set_level(request.level);
    if (options.engine == Engine::kAlphaBeta && !options.uses_alpha_beta()) {
      refuse(Fault::kArgument, "alphabeta plays two-player games only, not ", like.players(),
             "; use best or mcts");
    }
    return std::make_unique<PlayerOf<Edition>>(like, options);
  }
  std::unique_ptr<AnyEnvironment> make_environment(States starts, i64 size,
                                                   Reward reward) const override {
    if constexpr (kPlayOnly) left_out();
    return std::make_unique<EnvironmentOf<Edition>>(starts, size, reward);
  }
  std::unique_ptr<AnyGuidedSearch> make_guided_search(States roots,
                                                      const GuidedRequest& request) const override {
    if constexpr (kPlayOnly) left_out();
    return std::make_unique<GuidedSearchOf<Edition>>(roots, request);
  }

 private:
  static const State& own(const AnyState& state) { return StateOf<Edition>::own(state); }

  static void check_fits(const Policy& policy, const AnyState& like) {
    if (policy.kind == PolicyKind::kSkilled &&
        policy.weights.size() != skilled_prior(own(like)).size()) {
      refuse(Fault::kArgument, "these weights of skilled are not for ", Edition::kTitle);
    }
    if (policy.kind != PolicyKind::kNetwork && policy.kind != PolicyKind::kSearch) return;
    if (!policy.evaluation) refuse(Fault::kArgument, "this policy needs an evaluation");
    fitting<Edition>(*policy.evaluation, like);
  }

  static EditionInfo describe() {
    EditionInfo info = {.name = Edition::kName,
                        .title = Edition::kTitle,
                        .variants = {},
                        .outcomes = {Edition::kOutcomes.begin(), Edition::kOutcomes.end()},
                        .headings = {Edition::kHeadings.begin(), Edition::kHeadings.end()},
                        .move_help = {Edition::kMoveHelp.begin(), Edition::kMoveHelp.end()},
                        .tie_break = Edition::kTieBreak,
                        .kinds = {},
                        .fewest_players = Edition::kFewestPlayers,
                        .most_players = Edition::kMostPlayers,
                        .lowest_score = State::kLowestScore,
                        .hides = Hiding<State>,
                        .state_bytes = sizeof(StateOf<Edition>)};
    for (const auto& variant : Edition::kVariants) {
      info.variants.push_back({.name = variant.name, .weights = variant.weights});
    }
    for (const auto& model : Edition::kModels) info.kinds.push_back(model.kind);
    return info;
  }

  static LeafMethod<State> leaves_of(const AnyState& like, const PlayerRequest& request) {
    if (request.evaluation) {
      return {.evaluation = {request.evaluation, &fitting<Edition>(*request.evaluation, like)},
              .cpu = chosen_cpu()};
    }
    constexpr int kBatch = 32;  // On the lanes, they take little longer than a single one.
    const Policy& policy = request.policy;
    check_fits(policy, like);
    const bool batched = policy.kind == PolicyKind::kRandom ||
                         (policy.kind == PolicyKind::kSkilled && HasLanes<State>);
    const int count = request.rollouts.value_or(batched ? kBatch : 1);
    if (count < 1 || count > LeafMethod<State>::kMaxRollouts) {
      refuse(Fault::kArgument, "rollouts must be from 1 to ", LeafMethod<State>::kMaxRollouts);
    }
    return {.evaluation = nullptr, .policy = policy, .rollouts = count, .cpu = chosen_cpu()};
  }

  EditionInfo info_ = describe();
  std::vector<ModelOf<Edition>> models_{Edition::kModels.begin(), Edition::kModels.end()};
};

template <class Edition>
const AnyEdition& any_edition() {
  static const EditionOf<Edition> edition;
  return edition;
}

}  // namespace azul
