// The portable lanes: 16 games a register, in the compiler's generic vectors. They become SSE2 on
// x86-64 and NEON on Arm.
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "editions/classic/format.hpp"
#include "editions/classic/lanes/lanes.hpp"

namespace azul::classic::baseline {
namespace {

constexpr int kLanes = 16;
#include "editions/classic/lanes/vectors.inc"

using Mask = Bytes;

Mask equal(Bytes a, Bytes b) { return Mask(a == b); }
Mask less(Bytes a, Bytes b) { return Mask(SignedBytes(a) < SignedBytes(b)); }
Mask disjoint(Bytes a, Bytes b) { return Mask((a & b) == 0); }

// The multiplication gathers the top bits of eight bytes.
u64 lanes_of(Mask mask) {
  const auto gather = [](u64 half) {
    return ((half & 0x8080808080808080) * 0x2040810204081) >> 56;
  };
  const auto [low, high] = std::bit_cast<std::array<u64, 2>>(mask);
  return gather(low) | (gather(high) << 8);
}

Bytes keep(Mask mask, Bytes a) { return a & mask; }
Bytes drop(Mask mask, Bytes a) { return a & ~mask; }
Bytes select(Mask mask, Bytes yes, Bytes no) { return keep(mask, yes) | drop(mask, no); }
Bytes decrement(Mask mask, Bytes a) { return a + mask; }
Bytes increment(Mask mask, Bytes a) { return a - mask; }

Bytes minus_or_zero(Bytes a, Bytes b) { return a - least(a, b); }

Halves multiply_high(Halves a, Halves b) {
#ifdef __SSE2__
  return Halves(_mm_mulhi_epu16(__m128i(a), __m128i(b)));
#else
  const Words low = (Words(a) & 0xffff) * (Words(b) & 0xffff);
  const Words high = (Words(a) >> 16) * (Words(b) >> 16);
  return Halves((low >> 16) | (high & 0xffff0000));
#endif
}

Bytes look_up(const Table& table, Bytes index) {
  Bytes found{};
  AZUL_UNROLL for (int entry = 0; entry < std::ssize(table); ++entry) {
    found |= keep(equal(index, all(entry)), all(table[entry]));
  }
  return found;
}

Bytes count_bits(Bytes bits) {
  const Bytes pairs = bits - (Bytes(Halves(bits) >> 1) & 5);
  return (pairs & 3) + (Bytes(Halves(pairs) >> 2) & 3) - less(all(15), bits);
}

#include "editions/classic/lanes/kernel.inc"

}  // namespace

void play_on_lanes(const State& start, const Games& games) { run_kernel(start, games); }

}  // namespace azul::classic::baseline
