// What the binding files share.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "base/error.hpp"
#include "batch/policy.hpp"
#include "bind/editions.hpp"
#include "bind/gil.hpp"

namespace azul::bind {

void bind_state(py::module_& module);
void bind_views(const py::module_& module, py::handle base);
void bind_batch(py::module_& module);
void bind_environment(py::module_& module);
void bind_evaluation(py::module_& module);
void bind_solver(py::module_& module);
void bind_player(py::module_& module);
void bind_guided_search(py::module_& module);
void bind_training(py::module_& module);

// Raises the Python class of the error's fault.
void set_python_error(const Error& error);

// A string's UTF-8 bytes, valid while the string lives. Anything else is a notation error.
std::string_view text_of(py::handle object, std::string_view what);

// A policy's name, or the capsule of a compiled one.
Policy policy_of(py::handle object);

inline py::object python_name(const char* module, const char* name) {
  return py::module_::import(module).attr(name);
}

template <class State>
void check_players(int players, const State& state) {
  if (state.players() != players) {
    refuse(Fault::kArgument, "this is for ", players, " players, and the position has ",
           state.players());
  }
}

template <class Item>
py::tuple tuple_of(int size, Item item) {
  py::tuple tuple(size);
  for (int index = 0; index < size; ++index) tuple[index] = item(index);
  return tuple;
}

template <class Names>
py::tuple names_of(const Names& names) {
  return tuple_of(static_cast<int>(names.size()), [&names](int index) { return names[index]; });
}

template <class Edition>
py::tuple variants_of() {
  return tuple_of(Edition::kVariants.size(),
                  [](int index) { return Edition::kVariants[index].name; });
}

}  // namespace azul::bind
