// Ending a search from another thread, with what it has found so far.
#pragma once

#include <pybind11/pybind11.h>

#include <memory>

#include "search/budget.hpp"

namespace azul::bind {

class StopFlag {
 public:
  // Only an earlier time replaces one that is set.
  void set(double delay) {
    const std::chrono::duration<double> seconds(std::clamp(delay, 0.0, 1e9));
    const Clock::time_point at =
        Clock::now() + std::chrono::duration_cast<Clock::duration>(seconds);
    at_ = std::min(at_.load(), at);  // Callers hold the GIL.
  }
  bool is_due() {
    if (Clock::now() >= at_.load()) heeded_ = true;
    return heeded_;
  }
  bool heeded() const { return heeded_; }

 private:
  std::atomic<Clock::time_point> at_ = Clock::time_point::max();
  std::atomic<bool> heeded_ = false;
};

inline pybind11::handle stop_variable() {
  static const pybind11::handle variable = PyContextVar_New("stop", Py_None);
  return variable;
}

// The flag in that context variable, if it has one, for the length of a search.
class ContextStop {
 public:
  ContextStop() {
    const pybind11::object given = stop_variable().attr("get")();
    if (given.is_none()) return;
    stop_ = [flag = given.cast<std::shared_ptr<StopFlag>>()] { return flag->is_due(); };
  }

  Limit limit(std::optional<double> seconds, std::optional<i64> nodes) const {
    return {.seconds = seconds, .nodes = nodes, .stop = stop_ ? &stop_ : nullptr};
  }

 private:
  Stop stop_;
};

}  // namespace azul::bind
