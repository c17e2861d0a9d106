// The editions, and a Python state of any of them.
#pragma once

#include "bind/boxed.hpp"
#include "classic/edition.hpp"
#include "pavilion/edition.hpp"

namespace azul::bind {

template <class First, class... Rest>
struct EditionList {
  // Calls visit(Edition{}) for each.
  template <class Visit>
  static void each(Visit visit) {
    visit(First{});
    (visit(Rest{}), ...);
  }

  static bool holds(PyObject* object) {
    return (Boxed<typename First::State>::holds(object) || ... ||
            Boxed<typename Rest::State>::holds(object));
  }

  // Returns visit(state), for an object that the list holds().
  template <class Visit>
  static auto visit(PyObject* object, Visit visitor) {
    using Box = Boxed<typename First::State>;
    if constexpr (sizeof...(Rest) > 0) {
      if (!Box::holds(object)) return EditionList<Rest...>::visit(object, visitor);
    }
    return visitor(std::as_const(Box::value(object)));
  }
};

// A new edition joins this list, and bind/views.cpp.
using Editions = EditionList<classic::Edition, pavilion::Edition>;

// As an argument, any azul_fast.State. It lives as long as its object does.
class AnyState {
 public:
  AnyState() = default;
  explicit AnyState(PyObject* object) : object_(object) {}

  template <class Visit>
  auto visit(Visit visitor) const {
    return Editions::visit(object_, visitor);
  }

  // The state itself, which must be played by the same rules as `like`.
  template <class State>
  const State& as(const State& like) const {
    const auto rules_of = [](const auto& state) {
      return concat(state.variant().name, " with ", state.players(), " players");
    };
    if (Boxed<State>::holds(object_)) {
      const State& state = Boxed<State>::value(object_);
      if (&state.variant() == &like.variant() && state.players() == like.players()) return state;
    }
    refuse(Fault::kArgument, "this is for ", rules_of(like), ", and a position is for ",
           visit(rules_of));
  }

 private:
  PyObject* object_ = nullptr;
};

template <class State>
std::vector<State> all_like(const State& like, const std::vector<AnyState>& given) {
  std::vector<State> states;
  states.reserve(given.size());
  for (const AnyState state : given) states.push_back(state.as(like));
  return states;
}

}  // namespace azul::bind

template <class State>
  requires requires { State::kMaxLegalActions; }
class pybind11::detail::type_caster<State> : public azul::bind::BoxedCaster<State> {};

template <>
class pybind11::detail::type_caster<azul::bind::AnyState> {
 public:
  PYBIND11_TYPE_CASTER(azul::bind::AnyState, const_name("State"));

  bool load(handle source, bool /*convert*/) {
    value = azul::bind::AnyState(source.ptr());
    return azul::bind::Editions::holds(source.ptr());
  }
};
