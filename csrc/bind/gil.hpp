// Long calls release the GIL, and take it back now and then to answer Ctrl-C.
#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <exception>
#include <thread>

#include "base/team.hpp"

namespace azul::bind {

// When Python exits, it ends any daemon thread that asks for the GIL by unwinding its stack, which
// aborts the process at the first destructor or catch-all. pybind11's guards let that happen; this
// one parks the thread instead.
class ReleasedGil {
 public:
  ReleasedGil() : thread_(PyEval_SaveThread()) {}
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() { take_back(); }

  // Runs Python's signal handlers and then `work`, holding the GIL. Only for the releasing thread.
  template <class Work>
  void visit_python(Work work) {
    take_back();
    try {
      if (PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
      work();
    } catch (const std::exception&) {
      thread_ = PyEval_SaveThread();
      throw;
    } catch (...) {
      park();
    }
    thread_ = PyEval_SaveThread();
  }

 private:
  [[noreturn]] static void park() {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }

  void take_back() noexcept {
    try {
      PyEval_RestoreThread(thread_);
    } catch (...) {
      park();
    }
  }

  PyThreadState* thread_;
};

// Returns work(team), run with the GIL released and Ctrl-C answered.
template <class Work>
auto without_gil(int threads, Work work) {
  ReleasedGil released;
  Team team(threads, [&released] { released.visit_python([] {}); });
  return work(team);
}

}  // namespace azul::bind
