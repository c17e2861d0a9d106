// What the solver asks of an edition: probes of one round's value for one seat, the hero, against
// all the rest.
#pragma once

#include <memory>
#include <numeric>
#include <optional>
#include <span>

#include "game/chance.hpp"
#include "search/budget.hpp"

namespace azul {

// A finished game's value orders margins and breaks their tie:
//
//   ... -3 -2 | -1    0    1  | 2  3 ...      value
//   ... -2 -1 |  0    0    0  | 1  2 ...      margin
//             | loss draw win |
//
// A game that goes on to another deal has the value kEndless or -kEndless.
constexpr int kEndless = kMaxScore + 2;

// Which of the two: the lower bound assumes the worst, and the upper bound the best.
enum class Bound : u8 { kLower, kUpper };
constexpr int endless_value(Bound bound) { return bound == Bound::kLower ? -kEndless : kEndless; }

constexpr std::optional<int> margin_of(int value) {
  if (value == kEndless || value == -kEndless) return std::nullopt;
  return value - static_cast<int>(value > 0) + static_cast<int>(value < 0);
}

// The value is at least `value` where that is at least the probe's beta, and else at most `value`.
struct Answer {
  int value;
  Action move;  // Where the mover's side succeeded, a move by which it does; else maybe kNoAction.
};

// The threads of one solve, each with its meter.
struct Workforce {
  Team& team;
  std::span<Meter> meters;
};

struct SolverOptions {
  int hero;
  int threads;
  std::size_t table_bytes;
};

// Answers probes about any state of one round, on as many threads as pay.
template <class State>
class Oracle {
 public:
  virtual ~Oracle() = default;

  // Is the value at least `beta`? No answer means that the budget ran out.
  virtual std::optional<Answer> probe(const State& state, Bound bound, int beta,
                                      const Workforce& workforce) = 0;

  // A quick estimate of the value.
  virtual int guess(const State& state, Bound bound, Meter& meter) = 0;

  // The two bounds are known to be equal.
  virtual bool sure_to_end(const State& state) = 0;
};

template <class State>
concept Solvable = requires(const State& state, const SolverOptions& options) {
  // False where no play can end the game in the round that is under way, or awaits its deal.
  { may_end(state) } -> std::same_as<bool>;
  // Whether a player should spend some of its limit on the solver.
  { worth_solving(state) } -> std::same_as<bool>;
  { make_oracle(state, options) } -> std::same_as<std::unique_ptr<Oracle<State>>>;
};

// The outcomes of a deal that is one draw, unless chance follows any of them at once.
template <class State,
          class Deals = std::vector<WeightedDeal<decltype(sample_deal(std::declval<State>(), {}))>>>
std::optional<Deals> single_draws(const State& state) {
  ScriptedDealer first({});
  state.draw_deal(first);
  const std::vector<int>& weights = first.next_weights();
  const double total = std::reduce(weights.begin(), weights.end());
  Deals deals;
  for (int outcome = 0; outcome < std::ssize(weights); ++outcome) {
    if (weights[outcome] == 0) continue;
    ScriptedDealer dealer({&outcome, 1});
    deals.push_back({state.draw_deal(dealer), weights[outcome] / total});
    State dealt = state;
    dealt.deal(deals.back().deal);
    play_certain_deals(dealt);
    if (!dealer.next_weights().empty() || dealt.needs_deal()) return std::nullopt;
  }
  return deals.empty() ? std::nullopt : std::optional(deals);
}

// The distinct deals that may come, unless listing them takes more than so many steps. An edition
// may have every_deal() for that.
template <class State>
auto listed_deals(const State& state, [[maybe_unused]] i64 steps) {
  if constexpr (requires { every_deal(state, steps); }) {
    return every_deal(state, steps);
  } else {
    return single_draws(state);
  }
}

// A move of a line, had the line begun with `twin` in place of `first`. An edition with twins has
// mirrored().
template <class State>
Action after_twin(const State& root, Action move, Action first, Action twin) {
  if constexpr (requires { mirrored(root, move, first, twin); }) {
    return mirrored(root, move, first, twin);
  }
  return move;
}

}  // namespace azul
