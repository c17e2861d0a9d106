// The caller's NumPy arrays, checked before the core reads or writes their memory.
#pragma once

#include "bind/bind.hpp"

namespace azul::bind {

template <class Number>
using Array = py::array_t<Number, py::array::c_style>;

using Shape = std::initializer_list<i64>;

inline std::size_t size_of(Shape shape) {
  std::size_t size = 1;
  for (const i64 length : shape) size *= length;
  return size;
}

template <class Number>
const Number* readable(py::handle object, std::string_view name, Shape shape) {
  if (Array<Number>::check_(object)) {
    const auto array = py::reinterpret_borrow<Array<Number>>(object);
    const bool aligned = (array.flags() & py::detail::npy_api::NPY_ARRAY_ALIGNED_) != 0;
    if (aligned && std::ranges::equal(shape, std::span(array.shape(), array.ndim())))
      return array.data();
  }
  std::string sizes;
  for (const i64 length : shape) sizes += concat(sizes.empty() ? "" : "x", length);
  refuse(Fault::kArgument, name, " must be a contiguous, aligned NumPy array of ",
         std::string(py::str(py::dtype::of<Number>())), " with the shape ", sizes);
}

template <class Number>
Number* writable(py::handle object, std::string_view name, Shape shape) {
  readable<Number>(object, name, shape);
  auto array = py::reinterpret_borrow<Array<Number>>(object);
  if (!array.writeable()) refuse(Fault::kArgument, name, " is read-only");
  return array.mutable_data();
}

inline u8* writable_flags(py::handle object, std::string_view name, Shape shape) {
  return reinterpret_cast<u8*>(writable<bool>(object, name, shape));
}

}  // namespace azul::bind
