// The lanes on AVX2: 32 games a register.
#ifdef __x86_64__
#include <immintrin.h>

#include "editions/classic/lanes/needs.hpp"

AZUL_TARGET_BEGIN(AZUL_AVX2)
namespace azul::classic::avx2 {
namespace {

constexpr int kLanes = 32;
#include "editions/classic/lanes/vectors.inc"

using Raw = __m256i;
using Mask = Bytes;

Mask equal(Bytes a, Bytes b) { return Mask(a == b); }
Mask less(Bytes a, Bytes b) { return Mask(SignedBytes(a) < SignedBytes(b)); }
Mask disjoint(Bytes a, Bytes b) { return Mask((a & b) == 0); }
u64 lanes_of(Mask mask) { return static_cast<u32>(_mm256_movemask_epi8(Raw(mask))); }

Bytes select(Mask mask, Bytes yes, Bytes no) {
  return Bytes(_mm256_blendv_epi8(Raw(no), Raw(yes), Raw(mask)));
}
Bytes keep(Mask mask, Bytes a) { return a & mask; }
Bytes drop(Mask mask, Bytes a) { return a & ~mask; }
Bytes decrement(Mask mask, Bytes a) { return a + mask; }
Bytes increment(Mask mask, Bytes a) { return a - mask; }

Bytes minus_or_zero(Bytes a, Bytes b) { return Bytes(_mm256_subs_epu8(Raw(a), Raw(b))); }
Bytes add_saturating(Bytes a, Bytes b) { return Bytes(_mm256_adds_epi8(Raw(a), Raw(b))); }
Halves multiply_high(Halves a, Halves b) { return Halves(_mm256_mulhi_epu16(Raw(a), Raw(b))); }

Bytes look_up(const Table& table, Bytes index) {
  const Raw entries = _mm256_broadcastsi128_si256(std::bit_cast<__m128i>(table));
  return Bytes(_mm256_shuffle_epi8(entries, Raw(index)));
}
Bytes count_bits(Bytes bits, int more = 0) {
  constexpr Table kCounts = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  const auto counts =
      Bytes(_mm256_broadcastsi128_si256(std::bit_cast<__m128i>(kCounts))) + all(more);
  return increment(less(all(15), bits), Bytes(_mm256_shuffle_epi8(Raw(counts), Raw(bits))));
}

#include "editions/classic/lanes/kernel.inc"

}  // namespace

void play_on_lanes(const State& start, const Policy& policy, const Games& games) {
  run_kernel(start, policy, games);
}

}  // namespace azul::classic::avx2
AZUL_TARGET_END
#endif
