// The network as an evaluation of one edition's positions.
#pragma once

#include "game/knowledge.hpp"
#include "nn/board_cache.hpp"
#include "nn/network.hpp"

namespace azul::nn {

// From turn order into the order of the seats, and within an estimate's limits.
template <class State>
Estimate by_seat(const State& state, const Estimate& by_turn) {
  Estimate estimate;
  int turn = 0;
  in_turn_order(state, state.to_move(), [&](int seat) {
    constexpr int kLogit = Estimate::kMaxLogit;
    constexpr int kMargin = Estimate::kMaxMargin;
    estimate.logit[seat] = std::clamp(by_turn.logit[turn], -kLogit, kLogit);
    estimate.margin[seat] = std::clamp(by_turn.margin[turn], -kMargin, kMargin);
    estimate.edge[seat] = std::clamp(by_turn.edge[turn++], -kMargin, kMargin);
  });
  return estimate;
}

// Of totals and winners in turn order.
template <class State>
Estimate result_by_seat(const State& state, const std::array<int, kMaxPlayers>& totals,
                        u32 winners) {
  std::array<int, kMaxPlayers> scores{};
  u32 seats = 0;
  int turn = 0;
  in_turn_order(state, state.to_move(), [&](int seat) {
    seats |= ((winners >> turn) & 1) << seat;
    scores[seat] = totals[turn++ % kMaxPlayers];
  });
  return Estimate::of_result(scores, seats, state.players());
}

// The network sees a position with its turn finished by `greedy`, so it need not learn what every
// kind of step leads to.
template <class State>
decltype(auto) as_evaluated(const State& state) {
  if constexpr (Stepped<State>) {
    State finished = state.is_mid_turn() ? known_to_mover(state) : state;
    while (finished.is_mid_turn()) {
      finished.play(std::ranges::max(rate_actions(finished), {}, &RatedAction::rating).action);
    }
    return finished;
  } else {
    return state;
  }
}

template <Described Features>
class NetworkEvaluator final : public Evaluator<typename Features::State> {
 public:
  using State = typename Features::State;
  using Ratings = typename Evaluator<State>::Ratings;

  NetworkEvaluator(const Network& network, const Kernels& kernels, int players, u32 cached)
      : network_(network), kernels_(kernels), cache_(players, cached) {}

  Estimate estimate(const State& given, Insight& insight) override {
    const State& state = as_evaluated(given);
    if (state.is_over()) {
      if (!given.is_over()) insight = {};
      return result_of(state);
    }
    std::array<const typename Features::View*, kMaxPlayers> views{};
    BoardSums sums{};
    int turn = 0;
    in_turn_order(state, state.to_move(), [&](int seat) {
      const Board& found = board(state, seat);
      views[turn] = &found.view;
      sums[turn++] = &found.sum;
    });
    Situation situation;  // NOLINT(*-member-init): describe() fills what is read.
    Features::describe(state, views, situation);
    if (situation.winners != 0) return result_by_seat(state, situation.totals, situation.winners);
    return by_seat(state, kernels_.forward(network_, situation, sums, insight));
  }

  Ratings rate(const State& state, const Insight& insight) override {
    constexpr int kWidest = 128 * kRatingPerLogit;
    constexpr int kPerGreedy = kPerWeight * kMarginScale * kRatingPerPoint / kRatingPerLogit;
    MoveList<State> moves;
    const int stage = Features::list_moves(state, board(state, state.to_move()).view, moves);
    std::array<int, State::kMaxLegalActions> logits;  // NOLINT(*-member-init)
    kernels_.rate(network_, insight, {moves.begin(), moves.end()}, logits.data());
    int top = std::numeric_limits<int>::min();
    for (int index = 0; index < moves.size(); ++index) {
      logits[index] +=
          static_cast<int>(i64{moves[index].greedy.rating} * network_.greedy[stage] / kPerGreedy);
      top = std::max(top, logits[index]);
    }
    // Only their differences are trained, so the logits themselves may be of any size.
    Ratings ratings;
    for (int index = 0; index < moves.size(); ++index) {
      const int rating = std::max(logits[index] - top, -kWidest);
      ratings.push({moves[index].greedy.action, static_cast<i16>(rating)});
    }
    return ratings;
  }

 private:
  struct Board {
    typename Features::View view;
    BoardSum sum;
  };

  const Board& board(const State& state, int seat) {
    return cache_.find(seat, Features::key(state, seat), [&](Board& board) {
      BoardInputs inputs{};
      board.view = Features::view(state, seat, inputs);
      kernels_.sum(network_, inputs, board.sum);
    });
  }

  const Network& network_;
  Kernels kernels_;
  BoardCache<Board> cache_;
};

template <Described Features>
class NetworkEvaluation final : public Evaluation<typename Features::State> {
 public:
  NetworkEvaluation(int players, const Arrays<const int>& weights, Cpu cpu)
      : network_(Features::kShape, weights),
        kernels_(kernels_for(cpu, players)),
        players_(players) {}

  int players() const override { return players_; }
  bool has_policy() const override { return network_.has_policy; }

 private:
  std::unique_ptr<Evaluator<typename Features::State>> make_with_cache(u32 boards) const override {
    return std::make_unique<NetworkEvaluator<Features>>(network_, kernels_, players_, boards);
  }

  Network network_;
  Kernels kernels_;
  int players_;
};

}  // namespace azul::nn
