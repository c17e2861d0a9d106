// Games of an evaluation against itself, with a training target for every position.
#pragma once

#include "game/knowledge.hpp"
#include "learn/games.hpp"
#include "search/alpha_beta.hpp"
#include "search/tree_search.hpp"
#include "solver/solver.hpp"

namespace azul {

struct SelfPlayOptions {
  i64 nodes;         // A move. With 0, the move is the likely one whose position evaluates best.
  i64 ending_nodes;  // No fewer. In a round that may end the game, while that is close.
  float horizon;     // How many moves a target looks ahead, on average.
};

template <class State>
class SelfPlay {
 public:
  SelfPlay(const std::shared_ptr<const Evaluation<State>>& evaluation,
           const SelfPlayOptions& options)
      : evaluator_(evaluation->make_evaluator()), options_(options) {
    const std::size_t size =
        static_cast<std::size_t>(std::clamp<i64>(options.ending_nodes, 256, 65536));
    if (options.ending_nodes == 0) return;
    if (evaluation->players() == 2 && !DealsOften<State>) {
      alpha_beta_.emplace(evaluation, 1, 32 * size);
    } else {
      tree_search_.emplace(LeafMethod<State>{.evaluation = evaluation}, std::nullopt, 1,
                           4096 * size);
    }
  }

  // A position's target blends its search's value with the next position's target, as in TD(λ).
  std::vector<Step> play(State state, GameKey key, Team& team) {
    const u64 seed = mix(std::bit_cast<u64>(key));
    if (alpha_beta_) alpha_beta_->reset(seed);
    if (tree_search_) tree_search_->reset(seed);
    std::vector<Step> steps;
    std::vector<Link> links;
    Draws draws = Draws::for_moves(GameKey::of(seed, 0), 0);
    while (!state.is_over() && !team.stopped()) {
      const State before = state;
      if (state.needs_deal()) {
        state.deal(sample_deal(state, key));
        steps.push_back({kNoAction, {bad_luck(before, state, seed), kNoAction}});
        links.push_back({.value = evaluator_->prospects(before), .kind = Link::kDealt});
        continue;
      }
      const Candidate best = think(known_to_mover(state), draws, team);
      // Once the solver has the end of the game, every position on the way there is exact.
      for (const Action action : solved_line(state, best)) {
        steps.push_back({action, {{}, action}});
        links.push_back({.value = best.prospects, .kind = Link::kDealt});
        state.play(action);
      }
      if (state.is_over()) break;
      const Action action = explored(state, draws).value_or(best.line[0]);
      steps.push_back({action, {{}, best.line[0]}});
      links.push_back({best.prospects, action == best.line[0] ? Link::kWanted : Link::kExplored});
      state.play(action);
    }
    carry_back(steps, links, state);
    return steps;
  }

 private:
  static constexpr int kOtherDeals = 8;
  static constexpr int kSolvedPlies = 7;
  static constexpr i64 kSolverNodes = 8000;
  static constexpr int kLikelyGap = 4 * kRatingPerLogit;
  static constexpr int kFullLookEvery = 8;

  // A position's own value, and how the next position follows from it.
  struct Link {
    enum Kind : u8 { kWanted, kExplored, kDealt };  // A solved move counts as a deal without luck.

    Prospects value;
    Kind kind;
  };

  void carry_back(std::vector<Step>& steps, const std::vector<Link>& links,
                  const State& end) const {
    const float lambda = 1 - 1 / options_.horizon;
    Prospects target = result_of(end).prospects(end.players());
    Prospects value = target;
    for (std::size_t index = steps.size(); index-- > 0;) {
      const Link& link = links[index];
      Prospects& own = steps[index].target.prospects;
      if (link.kind == Link::kDealt) {
        own.add(target, 1);
      } else {
        // After a move that the search did not want, only the surprise in what follows carries
        // back.
        own.add(link.value, 1);
        own.add(target, lambda);
        own.add(link.kind == Link::kWanted ? link.value : value, -lambda);
      }
      target = own;
      value = link.value;
    }
  }

  bool is_close_ending(const State& state) {
    constexpr float kClosePoints = 9;
    if (!worth_solving(state)) return false;
    const Prospects prospects = evaluator_->prospects(state);
    return *std::max_element(prospects.margin.begin(), prospects.margin.begin() + state.players()) <
           kClosePoints;
  }

  Candidate think(const State& state, Draws& draws, Team& team) {
    Limit limit = {.seconds = std::nullopt, .nodes = options_.nodes};
    if (options_.ending_nodes > options_.nodes && is_close_ending(state)) {
      limit.nodes = options_.ending_nodes;
    }
    if (limit.nodes != 0) {
      if (alpha_beta_) return alpha_beta_->search(state, limit, {.top = 1}, team).moves[0];
      if (tree_search_) return tree_search_->search(state, limit, {.top = 1}, team).moves[0];
    }
    return best_by_estimate(state, draws.below(kFullLookEvery) == 0);
  }

  // Empty unless a search's line ends the game soon, and the solver then proves the margin.
  std::vector<Action> solved_line(State state, const Candidate& best) const {
    if (!alpha_beta_ || best.line.size() > kSolvedPlies || !worth_solving(state)) return {};
    const State root = state;
    for (const Action action : best.line) state.play(action);
    if (!state.is_over()) return {};
    Solver<State> solver(root, {.hero = root.to_move(), .threads = 1, .table_bytes = 1 << 15});
    const Proof proof = solver.solve({.seconds = std::nullopt, .nodes = kSolverNodes},
                                     Goal::kMargin, std::nullopt, [](const Proof& /*so_far*/) {});
    if (!proof.complete || !proof.lower || proof.lower != proof.upper) return {};
    state = root;
    for (const Action action : proof.line) state.play(action);
    return state.is_over() ? proof.line : std::vector<Action>();
  }

  // A policy that chose the only moves looked at would learn to repeat itself, right or wrong. So
  // no count limits them, and now and then every move is looked at.
  Candidate best_by_estimate(const State& state, bool every_move) {
    const auto moves = evaluator_->rate(state);
    const int top = std::ranges::max(moves, {}, &RatedAction::rating).rating;
    Action best = kNoAction;
    Estimate best_estimate;
    int best_merit = std::numeric_limits<int>::min();
    for (const auto [action, rating] : moves) {
      if (!every_move && top - rating > kLikelyGap) continue;
      State next = state;
      next.play(action);
      const Estimate estimate = evaluator_->estimate(next);
      // The rating breaks ties, which an untrained evaluation has many of.
      const int merit = merit_of(estimate, state.to_move(), state.players()) + rating / 4;
      if (merit <= best_merit) continue;
      best = action;
      best_estimate = estimate;
      best_merit = merit;
    }
    return {.line = {best}, .prospects = best_estimate.prospects(state.players())};
  }

  // What the search for so many players maximises, scaled so that a point is worth 1,000 or so.
  static int merit_of(const Estimate& estimate, int seat, int players) {
    if (players == 2) return estimate.utility(seat, players) * 16 + estimate.margin[seat];
    const Prospects prospects = estimate.prospects(players);
    return static_cast<int>(reward_of(prospects.win[seat], prospects.edge[seat]) * 25 * 1024);
  }

  // A search evaluates lesser moves too, so training has to meet some: mostly those that the policy
  // finds likely, drawn with half its confidence.
  std::optional<Action> explored(const State& state, Draws& draws) {
    constexpr int kRandomPercent = 1;
    constexpr int kExploredPercent = 12;
    const int percent = draws.below(100);
    if (percent >= kExploredPercent) return std::nullopt;
    if (percent < kRandomPercent) return random_action(state, draws);
    const auto moves = evaluator_->rate(state);
    const int top = std::ranges::max(moves, {}, &RatedAction::rating).rating;
    return drawn_by_weight(moves, draws,
                           [top](RatedAction move) {
                             return exp_of_negative(static_cast<float>(move.rating - top) /
                                                    (2 * kRatingPerLogit));
                           })
        .action;
  }

  // How much better other deals look than this one. It averages zero, so adding it to a target
  // removes noise and adds no bias.
  Prospects bad_luck(const State& before, const State& dealt, u64 seed) {
    Prospects luck;
    luck.add(evaluator_->prospects(dealt), -1);
    for (int other = 1; other <= kOtherDeals; ++other) {
      State next = before;
      next.deal(sample_deal(before, GameKey::of(seed, other)));
      luck.add(evaluator_->prospects(next), 1.0F / kOtherDeals);
    }
    return luck;
  }

  std::unique_ptr<Evaluator<State>> evaluator_;
  SelfPlayOptions options_;
  std::optional<AlphaBeta<State>> alpha_beta_;
  std::optional<TreeSearch<State>> tree_search_;
};

struct SelfPlayRun {
  i64 games;
  SelfPlayOptions options;
  u64 seed;
  u64 first;  // Game n starts from starts[n % their number].
};

template <class State>
std::vector<TrainingGame> play_for_training(
    const std::shared_ptr<const Evaluation<State>>& evaluation, const std::vector<State>& starts,
    const SelfPlayRun& run, Team& team) {
  std::vector<TrainingGame> games(run.games);
  std::atomic<i64> next = 0;
  team.run([&](int member) {
    SelfPlay<State> player(evaluation, run.options);
    // Each search has a team of its own, whose poll passes on this one's.
    Team alone(1, [&] {
      if (!team.keep_going(member)) alone.stop();
    });
    for (i64 index = next++; index < run.games && team.keep_going(member); index = next++) {
      const u64 number = run.first + static_cast<u64>(index);
      const GameKey key = GameKey::of(run.seed, number);
      const auto start = static_cast<int>(number % starts.size());
      games[index] = {.key = key, .start = start, .steps = player.play(starts[start], key, alone)};
    }
  });
  return games;
}

}  // namespace azul
