// Eight small numbers at once: features are worked out for every color, or every line, together.
// Sixteen-byte vectors need no more than the baseline instruction set.
#pragma once

#include <bit>
#include <cstring>

#include "nn/inputs.hpp"

namespace azul::nn {

// A comparison gives -1 where it holds, and 0 elsewhere.
using Eight [[gnu::vector_size(16)]] = i16;

constexpr Eight kIndexes = {0, 1, 2, 3, 4, 5, 6, 7};

inline Eight all(int number) { return Eight{} + static_cast<i16>(number); }
inline Eight least(Eight a, Eight b) { return a < b ? a : b; }
inline Eight most(Eight a, Eight b) { return a > b ? a : b; }
inline Eight least(Eight a, int b) { return least(a, all(b)); }
inline Eight most(Eight a, int b) { return most(a, all(b)); }
inline Eight within(Eight a, int low, int high) { return least(most(a, low), high); }

// Byte n goes to element n.
inline Eight of_bytes(u64 bytes) {
  using Bytes [[gnu::vector_size(8)]] = u8;
  return __builtin_convertvector(std::bit_cast<Bytes>(bytes), Eight);
}

// True where bit n is set.
inline Eight of_bits(u32 bits) {
  return (all(static_cast<int>(bits)) & Eight{1, 2, 4, 8, 16, 32, 64, 128}) != 0;
}

inline int sum_of(Eight numbers) {
  const auto halves = std::bit_cast<std::array<u64, 2>>(numbers);
  return static_cast<int>(((halves[0] + halves[1]) * 0x0001000100010001) >> 48);
}

inline ByColor features_of(Eight numbers) { return std::bit_cast<ByColor>(numbers); }

// Writes all eight, of which `count` are kept. Returns the end of those.
inline Feature* append(Feature* out, Eight features, int count) {
  std::memcpy(out, &features, sizeof features);
  return out + count;
}

}  // namespace azul::nn
