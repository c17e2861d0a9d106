// Threads that work on one long call, and the way to interrupt them.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>

namespace azul {

using Clock = std::chrono::steady_clock;

// Called now and then on the caller's thread during a long call. It interrupts by throwing.
using Poll = std::function<void()>;

class Team {
 public:
  Team(int size, Poll poll);

  int size() const { return size_; }

  // Runs work(member) for every member, member 0 on this thread, and waits for them all. An
  // exception in one stops the others and is then rethrown.
  void run(const std::function<void(int)>& work);

  // Members ask this every millisecond or so, and return when it says no.
  bool keep_going(int member);

  // For a long call that a member makes: where keep_going() says no, it ends that member's work.
  Poll poll_for(int member);

  void stop() { stopped_.store(true, std::memory_order_relaxed); }
  bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

 private:
  int size_;
  Poll poll_;
  Clock::time_point next_poll_;
  std::atomic<bool> stopped_ = false;
};

}  // namespace azul
