// Counting and iterating over the bits of a mask.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace azul {

// std::popcount is a library call on baseline x86-64.
constexpr int count_bits(std::uint64_t word) {
  word -= (word >> 1) & 0x5555555555555555;
  word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
  return static_cast<int>((((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
}

inline constexpr auto kSpread = [] {
  std::array<std::uint64_t, 256> words{};
  for (std::size_t bits = 1; bits < words.size(); ++bits)
    words[bits] = (words[bits / 2] << 8) | (bits & 1);
  return words;
}();

// Bit n of the lowest eight goes to byte n.
constexpr std::uint64_t spread(std::uint64_t bits) { return kSpread[bits & 0xff]; }

// The index of the set bit that has `rank` others below it.
constexpr int select_bit(std::uint64_t word, int rank) {
  for (; rank > 0; --rank) word &= word - 1;
  return std::countr_zero(word);
}

// for (int index : Bits(mask)) visits the set bits from the lowest.
template <class Word>
class Bits {
 public:
  constexpr explicit Bits(Word word) : word_(word) {}
  constexpr Bits begin() const { return *this; }
  constexpr Bits end() const { return Bits(0); }
  constexpr int operator*() const { return std::countr_zero(word_); }
  constexpr void operator++() { word_ &= word_ - 1; }
  constexpr bool operator==(const Bits&) const = default;

 private:
  Word word_;
};

// These two are count_bits() and select_bit() for masks of up to ten bits, by looking up.
inline constexpr auto kBitCounts = [] {
  std::array<std::uint8_t, 1024> counts{};
  for (std::size_t bits = 1; bits < counts.size(); ++bits)
    counts[bits] = counts[bits / 2] + (bits & 1);
  return counts;
}();

inline int nth_bit(std::uint32_t mask, std::uint32_t rank) {
  static constexpr auto kOfByte = [] {
    std::array<std::array<std::uint8_t, 8>, 256> found{};
    for (std::uint32_t bits = 1; bits < found.size(); ++bits) {
      for (int n = 0; const int bit : Bits(bits)) found[bits][n++] = static_cast<std::uint8_t>(bit);
    }
    return found;
  }();
  const std::uint32_t low = kBitCounts[mask & 0xff];
  return rank < low ? kOfByte[mask & 0xff][rank] : 8 + kOfByte[mask >> 8][rank - low];
}

}  // namespace azul
