#include "base/cpu.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"

namespace azul {

Cpu best_cpu() {
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2")) return Cpu::kBaseline;
  // BITALG also rules out the first AVX-512 processors, which slow down when it is used.
  if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512bitalg") ||
      !__builtin_cpu_supports("avx512vnni")) {
    return Cpu::kAvx2;
  }
  return Cpu::kAvx512;
#else
  return Cpu::kBaseline;
#endif
}

Cpu cpu_up_to(std::string_view name) {
  const auto found = std::ranges::find(kCpuNames, lower(name));
  if (found == kCpuNames.end()) {
    refuse(Fault::kArgument, "AZUL_FAST_CPU must be baseline, avx2 or avx512, not ", quote(name));
  }
  return std::min(static_cast<Cpu>(found - kCpuNames.begin()), best_cpu());
}

Cpu chosen_cpu() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here sets a variable.
  const char* cap = std::getenv("AZUL_FAST_CPU");
  return cap == nullptr || *cap == '\0' ? best_cpu() : cpu_up_to(cap);
}

}  // namespace azul
