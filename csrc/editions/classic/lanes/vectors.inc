// Vector types of kLanes bytes. Each instruction set includes this inside its own namespace, then
// defines Mask and these operations for kernel.inc:
//
//   equal, less (signed), disjoint (no common bit)   compare, giving a Mask
//   lanes_of                                         a Mask as one bit a lane
//   select, keep, drop, increment, decrement         act where a Mask holds
//   minus_or_zero, add_saturating (signed), multiply_high   arithmetic
//   look_up (indexes below 16), count_bits (values below 32; a constant may be added)

using Bytes [[gnu::vector_size(kLanes)]] = u8;
using SignedBytes [[gnu::vector_size(kLanes)]] = i8;
using Halves [[gnu::vector_size(kLanes)]] = u16;
using SignedHalves [[gnu::vector_size(kLanes)]] = i16;
using Words [[gnu::vector_size(kLanes)]] = u32;

using Table = std::array<u8, 16>;

Bytes all(int value) { return Bytes{} + static_cast<u8>(value); }
Bytes least(Bytes a, Bytes b) { return a < b ? a : b; }
Bytes most(Bytes a, Bytes b) { return a > b ? a : b; }

// Products must fit a byte. No processor multiplies bytes, so even and odd lanes go separately.
Bytes times(Bytes a, Bytes b) {
  const Halves even = (Halves(a) * Halves(b)) & 0xff;
  const Halves odd = (Halves(a) & 0xff00) * (Halves(b) >> 8);
  return Bytes(even | odd);
}
