// The portable lanes: 16 games a register, in the compiler's generic vectors. They become SSE2 on
// x86-64 and NEON on Arm.
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "editions/classic/greedy_policy.hpp"
#include "editions/classic/lanes/needs.hpp"
#include "editions/classic/skilled_policy.hpp"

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

Bytes add_saturating(Bytes a, Bytes b) {
#ifdef __SSE2__
  return Bytes(_mm_adds_epi8(__m128i(a), __m128i(b)));
#else
  const Bytes sum = a + b;
  return select(less((a ^ sum) & (b ^ sum), Bytes{}), less(a, Bytes{}) ^ 127, sum);
#endif
}

Halves multiply_high(Halves a, Halves b) {
#ifdef __SSE2__
  return Halves(_mm_mulhi_epu16(__m128i(a), __m128i(b)));
#else
  const Words low = (Words(a) & 0xffff) * (Words(b) & 0xffff);
  const Words high = (Words(a) >> 16) * (Words(b) >> 16);
  return Halves((low >> 16) | (high & 0xffff0000));
#endif
}

Bytes shuffled(Bytes entries, Bytes index) {
#ifdef __clang__
  return __builtin_shufflevector(entries, index);
#else
  return __builtin_shuffle(entries, index);
#endif
}

#ifdef __SSE2__
// SSE2 has no shuffle of bytes. Nearly every processor has SSSE3's, and the branch is free.
const bool kHasSsse3 = (__builtin_cpu_init(), __builtin_cpu_supports("ssse3"));

[[gnu::noinline, gnu::cold]] Bytes shuffled_slowly(Bytes entries, Bytes index) {
  return shuffled(entries, index);
}

Bytes look_up(const Table& table, Bytes index) {
  auto entries = std::bit_cast<Bytes>(table);  // NOLINT(misc-const-correctness)
  if (!kHasSsse3) return shuffled_slowly(entries, index);
  asm volatile("pshufb %1, %0" : "+x"(entries) : "x"(index));  // NOLINT(portability-no-assembler)
  return entries;
}
#else
Bytes look_up(const Table& table, Bytes index) {
  return shuffled(std::bit_cast<Bytes>(table), index);
}
#endif

Bytes count_bits(Bytes bits, int more = 0) {
  const Bytes pairs = bits - (Bytes(Halves(bits) >> 1) & 5);
  return (pairs & 3) + (Bytes(Halves(pairs) >> 2) & 3) - less(all(15), bits) + all(more);
}

#include "editions/classic/lanes/kernel.inc"
#include "editions/classic/lanes/skilled_alone.inc"

}  // namespace

void play_on_lanes(const State& start, const Policy& policy, const Games& games) {
  run_kernel(start, policy, games);
}

}  // namespace azul::classic::baseline

namespace azul::classic {

std::vector<i8> skilled_prior(const State& /*state*/) {
  return std::vector<i8>(std::size_t{16} * baseline::skilled::kTables);
}

Action skilled_action(const State& state, SkilledWeights weights, Draws& draws) {
  if (state.phase() == Phase::kTiling) return greedy_action(state, draws);
  return baseline::skilled_draft(state, weights, draws.word());
}

std::vector<MoveTerms> skilled_terms(const State& state) {
  return state.phase() == Phase::kDraft ? baseline::list_drafts(state) : std::vector<MoveTerms>();
}

}  // namespace azul::classic
