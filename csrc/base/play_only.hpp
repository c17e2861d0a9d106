// WebAssembly has no face for simulation, environments or training, and is smaller without them.
#pragma once

#include "base/error.hpp"

namespace azul {

#ifdef __EMSCRIPTEN__
constexpr bool kPlayOnly = true;
#else
constexpr bool kPlayOnly = false;
#endif

[[noreturn]] inline void left_out() { refuse(Fault::kArgument, "this build only plays"); }

}  // namespace azul
