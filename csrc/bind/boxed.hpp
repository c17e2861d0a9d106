// A position in Python: an object of its edition's type, with the AnyState inline.
#pragma once

#include "any/state.hpp"
#include "bind/plain_type.hpp"

namespace azul::bind {

// A subclass of azul_fast.State for an edition's positions. `name` must outlive it.
PlainType define_state_type(const AnyEdition& edition, const char* name, const char* doc);

bool is_state(PyObject* object);

inline AnyState& unboxed(PyObject* object) {
  return *std::launder(reinterpret_cast<AnyState*>(object + 1));
}

// A copy.
py::object boxed(const AnyState& state);

// They live as long as the tuple does. There must be at least one.
std::vector<const AnyState*> states_in(const py::tuple& objects);

}  // namespace azul::bind

template <>
class pybind11::detail::type_caster<azul::AnyState> {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): pybind11 looks for this name.
  static constexpr auto name = const_name("State");
  template <class>
  using cast_op_type = const azul::AnyState&;

  bool load(handle source, bool /*convert*/) {
    object_ = source.ptr();
    return azul::bind::is_state(object_);
  }
  explicit operator const azul::AnyState&() const { return azul::bind::unboxed(object_); }

  static handle cast(const azul::AnyState& state, return_value_policy /*policy*/,
                     handle /*parent*/) {
    return azul::bind::boxed(state).release();
  }

 private:
  PyObject* object_ = nullptr;
};
