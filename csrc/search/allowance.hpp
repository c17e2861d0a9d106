// One limit, shared among the searches and solves that make one decision.
#pragma once

#include <utility>

#include "search/budget.hpp"

namespace azul {

// Its clock starts when it is made.
class Allowance {
 public:
  Allowance(const Limit& limit, Poll poll)
      : limit_(limit), pacer_(1, poll), poll_(std::move(poll)) {}

  const Poll& poll() const { return poll_; }
  i64 nodes_spent() const { return spent_; }
  void spend(i64 nodes) { spent_ += nodes; }

  // A share of what remains. It polls too, since each part may be too short to do so itself.
  Limit left(double share = 1) {
    pacer_.keep_going(0);
    if (limit_.is_stopped()) return {.seconds = 0, .nodes = 0, .stop = limit_.stop};
    Limit part = limit_;
    if (limit_.seconds) {
      const std::chrono::duration<double> used = Clock::now() - began_;
      part.seconds = std::max(*limit_.seconds - used.count(), 0.0) * share;
    }
    if (limit_.nodes) {
      const i64 nodes = std::max<i64>(*limit_.nodes - spent_, 0);
      part.nodes = share == 1 ? nodes : static_cast<i64>(static_cast<double>(nodes) * share);
    }
    return part;
  }

  bool exhausted() {
    const Limit rest = left();
    return rest.seconds == 0.0 || rest.nodes == 0;
  }

 private:
  Limit limit_;
  Team pacer_;
  Poll poll_;
  Clock::time_point began_ = Clock::now();
  i64 spent_ = 0;
};

}  // namespace azul
