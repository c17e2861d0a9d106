// Which instruction sets this machine has. The module itself is built for the baseline.
#pragma once

#include "base/types.hpp"

namespace azul {

// Each level includes those before it.
enum class Cpu : u8 { kBaseline, kAvx2, kAvx512 };
constexpr std::array<std::string_view, 3> kCpuNames = {"baseline", "avx2", "avx512"};

Cpu best_cpu();

// The named level, or the machine's best if that is lower.
Cpu cpu_up_to(std::string_view name);

// The machine's best, capped by AZUL_FAST_CPU.
Cpu chosen_cpu();

}  // namespace azul

#define AZUL_AVX2 "avx2"
#define AZUL_AVX512 "avx512f,avx512bw,avx512bitalg,avx512vnni"

// Before a loop over registers.
#define AZUL_UNROLL _Pragma("GCC unroll 64")

// Functions defined between these two are compiled for the given features. Include every other
// header first: its inline functions then stay baseline code, and are safe for the linker to share.
#define AZUL_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define AZUL_TARGET_BEGIN(features) \
  AZUL_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define AZUL_TARGET_END AZUL_PRAGMA(clang attribute pop)
#else
#define AZUL_TARGET_BEGIN(features) AZUL_PRAGMA(GCC push_options) AZUL_PRAGMA(GCC target(features))
#define AZUL_TARGET_END AZUL_PRAGMA(GCC pop_options)
#endif
