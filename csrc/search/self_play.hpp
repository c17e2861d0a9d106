// Games of an evaluation against itself, turned into positions with training targets.
#pragma once

#include "search/alpha_beta.hpp"
#include "search/tree_search.hpp"

namespace azul {

template <class State>
struct Sample {
  State state;
  Prospects target;
};

template <class State>
class SelfPlay {
 public:
  // With `nodes` of 0, each move is the one whose position evaluates best.
  SelfPlay(const std::shared_ptr<const Evaluation<State>>& evaluation, i64 nodes)
      : evaluator_(evaluation->make_evaluator()), limit_{.seconds = std::nullopt, .nodes = nodes} {
    const std::size_t bytes = static_cast<std::size_t>(std::clamp<i64>(nodes, 1024, 65536));
    if (nodes == 0) return;
    if (evaluation->players() == 2) {
      alpha_beta_.emplace(evaluation, 1, 32 * bytes);
    } else {
      tree_search_.emplace(LeafMethod<State>{.evaluation = evaluation}, std::nullopt, 1,
                           4096 * bytes);
    }
  }

  // A position's target blends its search's value with the next position's target, as in TD(λ).
  std::vector<Sample<State>> play(State state, u64 seed, u64 game, Team& team) {
    if (alpha_beta_) alpha_beta_->reset(seed);
    if (tree_search_) tree_search_->reset(seed);
    const GameKey key = GameKey::of(seed, game);
    std::vector<Sample<State>> samples;
    // More players bring more noise, so their targets reach less far.
    const float lambda = state.players() == 2 ? 0.92F : 0.85F;
    std::vector<float> carried;  // How much of the next target each sample takes.
    while (!state.is_over() && !team.stopped()) {
      if (state.needs_deal()) {
        const State before = state;
        deal_on(state, key);
        samples.push_back({.state = before, .target = bad_luck(before, state, mix(seed + game))});
        carried.push_back(1);
      }
      for (Draws draws = Draws::for_moves(key, state.stream()); state.has_mover();) {
        const Candidate best = think(state, team);
        const Action action =
            draws.below(100) < kExploredPercent ? explore(state, draws) : best.line[0];
        samples.push_back({.state = state, .target = best.prospects});
        carried.push_back(lambda);
        state.play(action);
        // After a move that the search did not want, only the surprise in what follows carries
        // back.
        const bool wanted = action == best.line[0];
        samples.back().target.add(
            wanted ? best.prospects : evaluator_->estimate(state).prospects(state.players()),
            -lambda);
      }
    }
    Prospects next = result_of(state).prospects(state.players());
    for (std::size_t index = samples.size(); index-- > 0;) {
      samples[index].target.add(next, carried[index]);
      next = samples[index].target;
    }
    return samples;
  }

 private:
  static constexpr int kExploredPercent = 7;
  static constexpr int kOtherDeals = 12;
  // A large table has many moves. Those rated this far below the top are not worth an estimate.
  static constexpr int kPlausiblePoints = 6;

  Candidate think(const State& state, Team& team) {
    if (alpha_beta_) return alpha_beta_->search(state, limit_, 1, team).moves[0];
    if (tree_search_) return tree_search_->search(state, limit_, 1, team).moves[0];
    return best_by_estimate(state);
  }

  Candidate best_by_estimate(const State& state) {
    const auto moves = rate_actions(state);
    const int top = std::ranges::max(moves, {}, &RatedAction::rating).rating;
    Action best = kNoAction;
    Estimate best_estimate;
    int best_merit = std::numeric_limits<int>::min();
    for (const auto [action, rating] : moves) {
      if (state.players() > 2 && rating < top - kPlausiblePoints * kRatingPerPoint) continue;
      State next = state;
      next.play_untiled(action);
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
    if (players == 2) return estimate.utility(seat, players) * 32;
    const Prospects prospects = estimate.prospects(players);
    return static_cast<int>(reward_of(prospects.win[seat], prospects.edge[seat]) * 25 * 1024);
  }

  // A search evaluates poor moves too, so the training has to meet some.
  static Action explore(const State& state, Draws& draws) {
    return draws.below(2) == 0 ? random_action(state, draws) : greedy_action(state, draws);
  }

  // How much better other deals look than this one. It averages zero, so adding it to a target
  // removes noise and adds no bias.
  Prospects bad_luck(const State& before, const State& dealt, u64 seed) {
    Prospects luck;
    luck.add(evaluator_->estimate(dealt).prospects(before.players()), -1);
    for (int other = 0; other < kOtherDeals; ++other) {
      State next = before;
      deal_on(next, GameKey::of(seed, other));
      luck.add(evaluator_->estimate(next).prospects(before.players()), 1.0F / kOtherDeals);
    }
    return luck;
  }

  std::unique_ptr<Evaluator<State>> evaluator_;
  Limit limit_;
  std::optional<AlphaBeta<State>> alpha_beta_;
  std::optional<TreeSearch<State>> tree_search_;
};

struct TrainingGames {
  i64 games;
  i64 nodes;
  u64 seed;
  u64 first;  // Game n starts from starts[n % their number].
};

// take(index, sample) is called on the team's threads, and for each game on one alone.
template <class State>
void play_for_training(const std::shared_ptr<const Evaluation<State>>& evaluation,
                       const std::vector<State>& starts, const TrainingGames& run, Team& team,
                       const std::function<void(i64, const Sample<State>&)>& take) {
  std::atomic<i64> next = 0;
  team.run([&](int member) {
    SelfPlay<State> player(evaluation, run.nodes);
    // Each search has a team of its own, whose poll passes on this one's.
    Team alone(1, [&] {
      if (!team.keep_going(member)) alone.stop();
    });
    for (i64 index = next++; index < run.games && team.keep_going(member); index = next++) {
      const u64 game = run.first + static_cast<u64>(index);
      for (const auto& sample : player.play(starts[game % starts.size()], run.seed, game, alone)) {
        take(index, sample);
      }
    }
  });
}

}  // namespace azul
