// The networks' arithmetic, compiled once for each instruction set.
#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <cstring>

#include "editions/classic/eval/network.hpp"
#include "editions/classic/eval/seat_network.hpp"

namespace azul::classic::baseline {
namespace {

using Four [[gnu::vector_size(16)]] = u32;

// For each element, the sum of the products of its two signed halves.
Four products(Four a, Four b) {
#ifdef __x86_64__
  return Four(_mm_madd_epi16(__m128i(a), __m128i(b)));
#else
  using Ints [[gnu::vector_size(16)]] = int;
  const auto high = [](Four both) { return Four(Ints(both) >> 16); };
  return high(a) * high(b) + high(a << 16) * high(b << 16);
#endif
}

constexpr int kBytes = 16;
#include "editions/classic/eval/network_kernels.inc"

Totals add_products(Totals totals, Totals a, Totals b) { return totals + products(a, b); }

}  // namespace
}  // namespace azul::classic::baseline

#ifdef __x86_64__
AZUL_TARGET_BEGIN(AZUL_AVX2)
namespace azul::classic::avx2 {
namespace {

constexpr int kBytes = 32;
#include "editions/classic/eval/network_kernels.inc"  // NOLINT(readability-duplicate-include)

Totals add_products(Totals totals, Totals a, Totals b) {
  return totals + Totals(_mm256_madd_epi16(__m256i(a), __m256i(b)));
}

}  // namespace
}  // namespace azul::classic::avx2
AZUL_TARGET_END

AZUL_TARGET_BEGIN(AZUL_AVX512)
namespace azul::classic::avx512 {
namespace {

constexpr int kBytes = 64;
#include "editions/classic/eval/network_kernels.inc"  // NOLINT(readability-duplicate-include)

Totals add_products(Totals totals, Totals a, Totals b) {
  return Totals(_mm512_dpwssd_epi32(__m512i(totals), __m512i(a), __m512i(b)));
}

}  // namespace
}  // namespace azul::classic::avx512
AZUL_TARGET_END
#endif

namespace azul::classic {

Network::Kernels Network::kernels_for([[maybe_unused]] Cpu cpu) {
#ifdef __x86_64__
  if (cpu == Cpu::kAvx512) return avx512::kPairKernels;
  if (cpu == Cpu::kAvx2) return avx2::kPairKernels;
#endif
  return baseline::kPairKernels;
}

SeatNetwork::Kernels SeatNetwork::kernels_for([[maybe_unused]] Cpu cpu) {
#ifdef __x86_64__
  if (cpu == Cpu::kAvx512) return avx512::kSeatKernels;
  if (cpu == Cpu::kAvx2) return avx2::kSeatKernels;
#endif
  return baseline::kSeatKernels;
}

}  // namespace azul::classic
