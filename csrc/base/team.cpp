#include "base/team.hpp"

#include <exception>
#include <future>
#include <mutex>
#include <utility>
#include <vector>

namespace azul {
namespace {

// A poll may have to wait for the interpreter's lock, so it is kept rare.
constexpr auto kPollInterval = std::chrono::milliseconds(50);

struct Stopped : std::exception {};

}  // namespace

Team::Team(int size, Poll poll)
    : size_(size), poll_(std::move(poll)), next_poll_(Clock::now() + kPollInterval) {}

void Team::run(const std::function<void(int)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&](const auto& task) {
    try {
      task();
    } catch (const Stopped&) {
      stop();
    } catch (...) {
      stop();
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };

  std::vector<std::future<void>> others;
  guarded([&] {
    for (int member = 1; member < size_; ++member) {
      others.push_back(
          std::async(std::launch::async, [&, member] { guarded([&] { work(member); }); }));
    }
    work(0);
    // The others may have long to go, and only this thread can poll.
    for (const std::future<void>& other : others) {
      while (other.wait_for(kPollInterval) == std::future_status::timeout) keep_going(0);
    }
  });
  others.clear();  // Each waits for its thread.
  if (failure) std::rethrow_exception(failure);
}

Poll Team::poll_for(int member) {
  return [this, member] {
    if (!keep_going(member)) throw Stopped();
  };
}

bool Team::keep_going(int member) {
  if (member == 0 && poll_ && Clock::now() >= next_poll_) {
    poll_();
    next_poll_ = Clock::now() + kPollInterval;
  }
  return !stopped();
}

}  // namespace azul
