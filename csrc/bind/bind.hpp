// What the binding files share.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "base/error.hpp"
#include "bind/boxed.hpp"
#include "bind/gil.hpp"
#include "classic/edition.hpp"

template <>
class pybind11::detail::type_caster<azul::classic::State>
    : public azul::bind::BoxedCaster<azul::classic::State> {};

namespace azul::bind {

void bind_state(py::module_& module);
void bind_batch(py::module_& module);
void bind_evaluation(py::module_& module);
void bind_solver(py::module_& module);
void bind_search(py::module_& module);
void bind_training(py::module_& module);

// Raises the Python class of the error's fault.
void set_python_error(const Error& error);

// A string's UTF-8 bytes, valid while the string lives. Anything else is a notation error.
std::string_view text_of(py::handle object, std::string_view what);

inline void check_players(int players, const classic::State& state) {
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

}  // namespace azul::bind
