// The network's arithmetic, compiled once for each instruction set.
#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <cstring>

#include "eval/network.hpp"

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
#include "eval/network_kernels.inc"

Totals add_products(Totals totals, Totals a, Totals b) { return totals + products(a, b); }

}  // namespace
const NetworkKernels kNetworkKernels = {.sum = &sum, .for_two = &for_two, .for_more = &for_more};
}  // namespace azul::classic::baseline

#ifdef __x86_64__
AZUL_TARGET_BEGIN(AZUL_AVX2)
namespace azul::classic::avx2 {
namespace {

constexpr int kBytes = 32;
#include "eval/network_kernels.inc"  // NOLINT(readability-duplicate-include)

Totals add_products(Totals totals, Totals a, Totals b) {
  return totals + Totals(_mm256_madd_epi16(__m256i(a), __m256i(b)));
}

}  // namespace
const NetworkKernels kNetworkKernels = {.sum = &sum, .for_two = &for_two, .for_more = &for_more};
}  // namespace azul::classic::avx2
AZUL_TARGET_END

AZUL_TARGET_BEGIN(AZUL_AVX512)
namespace azul::classic::avx512 {
namespace {

constexpr int kBytes = 64;
#include "eval/network_kernels.inc"  // NOLINT(readability-duplicate-include)

Totals add_products(Totals totals, Totals a, Totals b) {
  return Totals(_mm512_dpwssd_epi32(__m512i(totals), __m512i(a), __m512i(b)));
}

}  // namespace
const NetworkKernels kNetworkKernels = {.sum = &sum, .for_two = &for_two, .for_more = &for_more};
}  // namespace azul::classic::avx512
AZUL_TARGET_END
#endif
