// WebAssembly leaves out what it cannot reach, since virtual calls would keep it all in the
// download: simulation, environments and training, and in the npm package views and reviews too.
#pragma once

#include "base/error.hpp"

namespace azul {

#ifdef __EMSCRIPTEN__
constexpr bool kPlayOnly = true;
#else
constexpr bool kPlayOnly = false;
#endif

#ifdef AZUL_SITE
constexpr bool kCoaches = true;
#else
constexpr bool kCoaches = !kPlayOnly;
#endif

[[noreturn]] inline void left_out() { refuse(Fault::kArgument, "this build only plays"); }

}  // namespace azul
