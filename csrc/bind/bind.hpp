// What the binding files share.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "any/catalog.hpp"
#include "bind/boxed.hpp"
#include "bind/gil.hpp"
#include "editions/list.hpp"

#define AZUL_DECLARE_BINDING(name)              \
  namespace azul::name {                        \
  void bind_edition(pybind11::module_& module); \
  }
AZUL_EDITIONS(AZUL_DECLARE_BINDING)

namespace azul::bind {

PlainType bind_state(py::module_& module);  // To be sealed once the editions have their subclasses.
void bind_showing(py::module_& module, PlainType& state);
void bind_batch(py::module_& module);
void bind_environment(py::module_& module);
void bind_solver(py::module_& module);
void bind_player(const py::module_& module);
void bind_coach(py::module_& module);
void bind_learning(py::module_& module);

// Raises the Python class of the error's fault.
void set_python_error(const Error& error);

// A string's UTF-8 bytes, valid while the string lives. Anything else is a notation error.
std::string_view text_of(py::handle object, std::string_view what);

// A move, given as text or as an action number, that exists under the state's rules.
Action action_of(const AnyState& state, py::handle move);

// A policy's name, the capsule of a compiled one, or a tuple: name, weights (skilled's bytes, or an
// evaluation), level and nodes.
Policy policy_of(py::handle object);

inline py::object python_name(const char* module, const char* name) {
  return py::module_::import(module).attr(name);
}

// The game that a seed names. None draws a seed.
GameKey key_of(const py::object& seed);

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

inline py::tuple by_seat(const std::array<float, kMaxPlayers>& numbers, int players) {
  return tuple_of(players, [&](int seat) { return numbers[seat]; });
}

}  // namespace azul::bind
