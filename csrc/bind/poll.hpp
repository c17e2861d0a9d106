// Interrupting a search from Python.
#pragma once

#include "bind/gil.hpp"

namespace azul::bind {

// Signals reach only the main thread. A search on another one is interrupted by the function in
// this context variable, which it calls whenever it looks for a signal.
inline pybind11::handle poll_variable() {
  static const pybind11::handle variable = PyContextVar_New("poll", Py_None);
  return variable;
}

// Returns work(poll, released), run with the GIL released.
template <class Work>
auto with_poll(Work work) {
  ReleasedGil released;
  const Poll poll = [&released] {
    released.visit_python([] {
      if (const pybind11::object given = poll_variable().attr("get")(); !given.is_none()) given();
    });
  };
  return work(poll, released);
}

}  // namespace azul::bind
