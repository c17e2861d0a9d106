// Plain data between the core and Python.
#pragma once

#include <pybind11/pybind11.h>

#include "base/data.hpp"

namespace azul::bind {

pybind11::object to_python(const Data& data);

// Takes None, bools, whole numbers, text, lists, tuples and dicts, up to a size that no position
// reaches. Anything else is a notation error that names its field.
Data from_python(pybind11::handle object);

// Likewise for what is no position: it may have fractions, and any size.
Data any_from_python(pybind11::handle object);

}  // namespace azul::bind
