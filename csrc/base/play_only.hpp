// WebAssembly leaves out what the C interface cannot reach, such as simulation, environments,
// training, reviews and views, since virtual calls would keep it all in the download.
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
