// The original game's evaluations and their training, in Python.
#pragma once

#include "bind/bind.hpp"
#include "editions/classic/edition.hpp"

namespace azul::bind {

void bind_evaluation(py::module_& module);
void bind_training(py::module_& module);

}  // namespace azul::bind
