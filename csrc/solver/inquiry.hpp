// One solve: the probes that narrow a position's bounds, and then those that trace its line.
#pragma once

#include <vector>

#include "search/report.hpp"
#include "solver/oracle.hpp"

namespace azul {

// kVerdict is the outcome without a line. kWin asks only whether the hero can force a win.
enum class Goal : u8 { kMargin, kOutcome, kVerdict, kWin };

struct Proof {
  std::optional<int> lower;
  std::optional<int> upper;
  Outcome outcome = Outcome::kUnknown;
  // Never empty. The hero never walks into a proven loss that it could avoid, and short of that
  // secures `lower`.
  std::vector<Action> line;
  i64 nodes = 0;
  double seconds = 0;
  bool complete = false;
};

template <class State>
class Inquiry {
 public:
  Inquiry(Oracle<State>& oracle, const State& root, int hero, std::optional<Action> first)
      : oracle_(oracle),
        hero_(hero),
        start_(root),
        bound_to_first_(first.has_value()),
        line_{first.value_or(likely_actions(root)[0].action)} {
    if (first) start_.play(*first);
    last_ = oracle.sure_to_end(start_);
  }

  void run(Goal goal, const Workforce& workforce) {
    workforce_ = &workforce;
    try {
      if (goal == Goal::kMargin) find_margin();
      if (goal == Goal::kOutcome || goal == Goal::kVerdict) find_outcome();
      if (goal == Goal::kWin ? reaches(Bound::kLower, 1) : goal != Goal::kVerdict) find_line();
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
            .seconds = std::chrono::duration<double>(Clock::now() - began_).count(),
            .complete = complete_};
  }

 private:
  // What is known of one bound's value.
  struct Range {
    int low = -kEndless;
    int high = kEndless;
  };

  struct OutOfBudget : std::exception {};

  // Best first, by the greedy policy's ratings.
  static auto likely_actions(const State& state) {
    auto actions = rate_actions(state);
    std::ranges::stable_sort(actions, std::greater(), &RatedAction::rating);
    return actions;
  }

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
    if (answer.value >= beta && answer.move != kNoAction && !bound_to_first_) {
      if (bound == Bound::kLower) securing_ = answer.move;
      // A move that is no proven loss is preferred to one that only secures a losing margin.
      const bool escapes = answer.value >= 0 && worst_.low < 0;
      if (last_ || escapes || bound == Bound::kLower) line_ = {answer.move};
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
    const int lead = start_.score(hero_) - start_.score((hero_ + 1) % start_.players());
    const int guess = may_end(start_) ? oracle_.guess(start_, Bound::kLower, meter) : -kEndless;
    narrow(Bound::kLower, guess == -kEndless ? lead - kFarthestGuess : guess);
    narrow(Bound::kUpper, worst_.low == -kEndless ? lead : worst_.low + 1);
  }

  void find_outcome() {
    if (!reaches(Bound::kLower, 1) && reaches(Bound::kUpper, 0) && reaches(Bound::kLower, 0)) {
      reaches(Bound::kUpper, 1);
    }
  }

  // Both sides keep the value within what is known of it. Where there is no lower bound to secure,
  // or securing it would lose a game that need not be lost, the line shows the best case instead.
  void find_line() {
    const bool escapes = worst_.low < 0 && best_.low >= 0;
    const Bound bound = worst_.low > -kEndless && !escapes ? Bound::kLower : Bound::kUpper;
    Range kept = range(bound);
    State state = start_;
    bool replace = !bound_to_first_;
    if (escapes && securing_ != kNoAction) {
      // One move may both secure the lower bound and leave the way out open.
      State next = state;
      next.play(securing_);
      if (const int value = ask(next, bound, 0).value; value >= 0) {
        kept.low = std::min(kept.low, value);
        line_ = {securing_};
        state = next;
        replace = false;
      }
    }
    for (; state.has_mover(); replace = false) {
      const Action action = keeping_move(state, bound, kept);
      if (replace) line_.clear();
      line_.push_back(action);
      state.play(action);
    }
  }

  Action keeping_move(const State& state, Bound bound, Range known) {
    const bool hero = state.to_move() == hero_;
    const int beta = hero ? known.low : known.high + 1;
    const auto actions = likely_actions(state);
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

  Oracle<State>& oracle_;
  const Workforce* workforce_ = nullptr;
  Clock::time_point began_ = Clock::now();
  int hero_;
  State start_;
  bool bound_to_first_;
  bool last_;
  std::vector<Action> line_;
  Action securing_ = kNoAction;  // The move that proved worst_.low.
  Range worst_;
  Range best_;
  bool complete_ = false;
};

}  // namespace azul
