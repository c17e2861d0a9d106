// Iterating over a bit mask.
#pragma once

#include <bit>

namespace azul {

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

}  // namespace azul
