// The lanes on AVX-512: 64 games a register, with conditions in mask registers.
#ifdef __x86_64__
#include <immintrin.h>

#include "editions/classic/lanes/needs.hpp"

AZUL_TARGET_BEGIN(AZUL_AVX512)
namespace azul::classic::avx512 {
namespace {

constexpr int kLanes = 64;
#include "editions/classic/lanes/vectors.inc"

using Raw = __m512i;
using Mask = __mmask64;

Mask equal(Bytes a, Bytes b) { return _mm512_cmpeq_epi8_mask(Raw(a), Raw(b)); }
Mask less(Bytes a, Bytes b) { return _mm512_cmplt_epi8_mask(Raw(a), Raw(b)); }
Mask disjoint(Bytes a, Bytes b) { return _mm512_testn_epi8_mask(Raw(a), Raw(b)); }
u64 lanes_of(Mask mask) { return mask; }

Bytes select(Mask mask, Bytes yes, Bytes no) {
  return Bytes(_mm512_mask_blend_epi8(mask, Raw(no), Raw(yes)));
}
Bytes keep(Mask mask, Bytes a) { return Bytes(_mm512_maskz_mov_epi8(mask, Raw(a))); }
Bytes drop(Mask mask, Bytes a) { return select(mask, Bytes{}, a); }
Bytes decrement(Mask mask, Bytes a) {
  return Bytes(_mm512_mask_sub_epi8(Raw(a), mask, Raw(a), Raw(all(1))));
}
Bytes increment(Mask mask, Bytes a) {
  return Bytes(_mm512_mask_add_epi8(Raw(a), mask, Raw(a), Raw(all(1))));
}

Bytes minus_or_zero(Bytes a, Bytes b) { return Bytes(_mm512_subs_epu8(Raw(a), Raw(b))); }
Bytes add_saturating(Bytes a, Bytes b) { return Bytes(_mm512_adds_epi8(Raw(a), Raw(b))); }
Halves multiply_high(Halves a, Halves b) { return Halves(_mm512_mulhi_epu16(Raw(a), Raw(b))); }

Bytes look_up(const Table& table, Bytes index) {
  const Raw entries = _mm512_maskz_broadcast_i32x4(0xffff, std::bit_cast<__m128i>(table));
  return Bytes(_mm512_shuffle_epi8(entries, Raw(index)));
}
Bytes count_bits(Bytes bits, int more = 0) {
  return Bytes(_mm512_popcnt_epi8(Raw(bits))) + all(more);
}

#include "editions/classic/lanes/kernel.inc"

}  // namespace

void play_on_lanes(const State& start, const Policy& policy, const Games& games) {
  run_kernel(start, policy, games);
}

}  // namespace azul::classic::avx512
AZUL_TARGET_END
#endif
