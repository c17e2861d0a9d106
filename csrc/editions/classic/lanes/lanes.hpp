// Games of the quick policies, one game to a byte lane of a vector register.
#pragma once

#include <limits>

#include "base/cpu.hpp"
#include "batch/games.hpp"
#include "batch/policy.hpp"
#include "editions/classic/state.hpp"

namespace azul::classic {

inline bool fits_lanes(const State& start, PolicyKind policy) {
  return policy <= PolicyKind::kSkilled && !start.is_over();
}

// Each of these gives exactly the results of play_one_by_one.
namespace baseline {
void play_on_lanes(const State& start, const Policy& policy, const Games& games);
}
namespace avx2 {
void play_on_lanes(const State& start, const Policy& policy, const Games& games);
}
namespace avx512 {
void play_on_lanes(const State& start, const Policy& policy, const Games& games);
}

inline void play_on_lanes(const State& start, const Policy& policy, const Games& games,
                          [[maybe_unused]] Cpu cpu) {
  auto* kernel = &baseline::play_on_lanes;
#ifdef __x86_64__
  if (cpu == Cpu::kAvx2) kernel = &avx2::play_on_lanes;
  if (cpu == Cpu::kAvx512) kernel = &avx512::play_on_lanes;
#endif
  kernel(start, policy, games);
}

}  // namespace azul::classic
