#include "solver/solver.hpp"

#include "classic/greedy_policy.hpp"

namespace azul::classic {
namespace {

// What is known of one bound's value.
struct Range {
  int low = -kEndless;
  int high = kEndless;
};

struct OutOfBudget : std::exception {};

// Best first, by the greedy policy's ratings.
RatedActions likely_actions(const State& state) {
  RatedActions actions = rate_actions(state);
  std::ranges::stable_sort(actions, std::greater(), &RatedAction::rating);
  return actions;
}

// One call of Solver::solve.
class Inquiry {
 public:
  Inquiry(Oracle& oracle, const State& root, std::optional<Action> first)
      : oracle_(oracle),
        hero_(root.to_move()),
        start_(root),
        bound_to_first_(first.has_value()),
        line_{first.value_or(likely_actions(root)[0].action)} {
    if (first) start_.play(*first);
    last_ = oracle.sure_to_end(start_);
  }

  void run(Goal goal, const Workforce& workforce) {
    workforce_ = &workforce;
    try {
      if (goal == Goal::kMargin) {
        find_margin();
      } else {
        find_outcome();
      }
      find_line();
      complete_ = true;
    } catch (const OutOfBudget&) {
      complete_ = false;
    }
  }

  Proof proof(i64 nodes) const {
    const int low = worst_.low;
    const int high = best_.high;
    Outcome outcome = Outcome::kUnknown;
    if (low > 0) outcome = Outcome::kWin;
    if (high < 0) outcome = Outcome::kLoss;
    if (low == 0 && high == 0) outcome = Outcome::kDraw;
    return {.lower = margin_of(low),
            .upper = margin_of(high),
            .outcome = outcome,
            .line = line_,
            .nodes = nodes,
            .complete = complete_};
  }

 private:
  Range& range(Bound bound) { return bound == Bound::kLower ? worst_ : best_; }

  Answer ask(const State& state, Bound bound, int beta) {
    const std::optional<Answer> answer = oracle_.probe(state, bound, beta, *workforce_);
    if (!answer) throw OutOfBudget();
    return *answer;
  }

  // Whether the start's value is at least `beta`.
  bool reaches(Bound bound, int beta) {
    Range& known = range(bound);
    if (known.low >= beta || known.high < beta) return known.low >= beta;
    const Answer answer = ask(start_, bound, beta);
    (answer.value >= beta ? known.low : known.high) = answer.value;
    if (answer.value >= beta && (bound == Bound::kLower || last_) && !bound_to_first_ &&
        answer.move != kNoAction) {
      line_ = {answer.move};
    }
    // The worst case is never above the best, and in a last round they are the same.
    best_.low = std::max(best_.low, worst_.low);
    worst_.high = std::min(worst_.high, best_.high);
    if (last_) worst_ = best_ = {.low = best_.low, .high = worst_.high};
    return answer.value >= beta;
  }

  // Probes are dearest near the value, so this steps toward it from a guess, in growing strides.
  void narrow(Bound bound, int beta) {
    const Range& known = range(bound);
    for (int probes = 0; known.low < known.high; ++probes) {
      const int stride = probes < 3 ? 0 : (1 << std::min(probes - 2, 11)) - 1;
      const bool rose = reaches(bound, std::clamp(beta, known.low + 1, known.high));
      const bool bracketed = known.low > -kEndless && known.high < kEndless;
      const int step = bracketed ? std::min(stride, (known.high - known.low) / 2) : stride;
      beta = rose ? known.low + 1 + step : known.high - step;
    }
  }

  void find_margin() {
    constexpr int kFarthestGuess = 60;
    Meter& meter = workforce_->meters[0];
    const int lead = start_.score(hero_) - start_.score(start_.seat_after(hero_));
    const int guess = may_end(start_) ? oracle_.guess(start_, Bound::kLower, meter) : -kEndless;
    narrow(Bound::kLower, guess == -kEndless ? lead - kFarthestGuess : guess);
    narrow(Bound::kUpper, worst_.low == -kEndless ? lead : worst_.low + 1);
  }

  void find_outcome() {
    if (!reaches(Bound::kLower, 1) && reaches(Bound::kUpper, 0) && reaches(Bound::kLower, 0)) {
      reaches(Bound::kUpper, 1);
    }
  }

  // Both sides keep the value within what is known of it. Without a lower bound to secure, the line
  // shows the best case instead.
  void find_line() {
    const Bound bound = worst_.low > -kEndless ? Bound::kLower : Bound::kUpper;
    State state = start_;
    for (bool replace = !bound_to_first_; state.has_mover(); replace = false) {
      const Action action = keeping_move(state, bound);
      if (replace) line_.clear();
      line_.push_back(action);
      state.play(action);
    }
  }

  Action keeping_move(const State& state, Bound bound) {
    const Range& known = range(bound);
    const bool hero = state.to_move() == hero_;
    const int beta = hero ? known.low : known.high + 1;
    const RatedActions actions = likely_actions(state);
    if (beta <= -kEndless || beta > kEndless) return actions[0].action;
    if (const Action move = ask(state, bound, beta).move; move != kNoAction) return move;
    // Tiling decisions, and rounds that cannot end the game, are answered without a move.
    return std::ranges::find_if(actions.begin(), actions.end() - 1,
                                [&](RatedAction rated) {
                                  State next = state;
                                  next.play(rated.action);
                                  return (ask(next, bound, beta).value >= beta) == hero;
                                })
        ->action;
  }

  Oracle& oracle_;
  const Workforce* workforce_ = nullptr;
  int hero_;
  State start_;
  bool bound_to_first_;
  bool last_;
  std::vector<Action> line_;
  Range worst_;
  Range best_;
  bool complete_ = false;
};

}  // namespace

Proof Solver::solve(const Limit& limit, Goal goal, std::optional<Action> first,
                    const std::function<void(const Proof&)>& report) {
  constexpr int kNodesPerCheck = 1024;
  Inquiry inquiry(*oracle_, root_, first);
  std::optional<Budget> budget;
  Team team(threads_, [&] { report(inquiry.proof(budget->claimed())); });
  budget.emplace(limit, team);
  std::vector<Meter> meters;
  meters.reserve(threads_);
  for (int member = 0; member < threads_; ++member)
    meters.emplace_back(*budget, member, kNodesPerCheck);

  inquiry.run(goal, {.team = team, .meters = meters});
  i64 nodes = 0;
  for (const Meter& meter : meters) nodes += meter.nodes();
  return inquiry.proof(nodes);
}

}  // namespace azul::classic
