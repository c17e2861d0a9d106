// Limits on a search, and keeping to them across threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <limits>
#include <optional>

#include "base/team.hpp"
#include "base/types.hpp"

namespace azul {

// Whether to end a search now, with what it has found. Any of its threads may ask, and once the
// answer is yes it stays so.
using Stop = std::function<bool()>;

struct Limit {
  std::optional<double> seconds;
  std::optional<i64> nodes;
  const Stop* stop = nullptr;

  bool is_stopped() const { return stop != nullptr && (*stop)(); }
};

// What is left of a limit. Its clock starts when it is made.
class Budget {
 public:
  Budget(const Limit& limit, Team& team)
      : team_(team), limit_(limit), nodes_(limit.nodes.value_or(std::numeric_limits<i64>::max())) {
    if (!limit.seconds) return;
    const std::chrono::duration<double> allowed(std::clamp(*limit.seconds, 0.0, 1e9));
    deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(allowed);
  }

  // Grants a team member up to `nodes` more, or none once the search must stop.
  i64 claim(int member, i64 nodes) {
    if (!keep_going(member) || (deadline_ && Clock::now() >= *deadline_)) return 0;
    return std::clamp(nodes_ - claimed_.fetch_add(nodes, std::memory_order_relaxed), i64{0}, nodes);
  }

  bool keep_going(int member) { return team_.keep_going(member) && !limit_.is_stopped(); }
  i64 claimed() const { return std::min(claimed_.load(std::memory_order_relaxed), nodes_); }
  bool has_time(Clock::duration needed) const {
    return !deadline_ || Clock::now() + needed < *deadline_;
  }

 private:
  Team& team_;
  Limit limit_;
  i64 nodes_;
  std::atomic<i64> claimed_ = 0;
  std::optional<Clock::time_point> deadline_;
};

// One thread's count of nodes. It looks at the shared budget once in `stride` nodes.
class alignas(64) Meter {
 public:
  Meter(Budget& budget, int member, i64 stride)
      : budget_(budget), member_(member), stride_(stride) {}

  // Counts a node.
  void tick() {
    if (++nodes_ > granted_ && !exhausted_) [[unlikely]] {
      granted_ += budget_.claim(member_, stride_);
      exhausted_ = nodes_ > granted_;
    }
  }

  bool exhausted() const { return exhausted_; }
  bool keep_going() { return budget_.keep_going(member_); }
  bool has_time(Clock::duration needed) const { return budget_.has_time(needed); }
  i64 nodes() const { return nodes_; }

 private:
  Budget& budget_;
  int member_;
  i64 stride_;
  i64 nodes_ = 0;
  i64 granted_ = 0;
  bool exhausted_ = false;
};

}  // namespace azul
