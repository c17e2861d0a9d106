// Colors, and heaps of tiles.
#pragma once

#include <bit>

#include "base/types.hpp"

namespace azul::classic {

constexpr int kColors = 5;
constexpr int kTilesPerColor = 20;
constexpr int kTilesPerFactory = 4;
constexpr std::string_view kColorLetters = "BYRKW";
constexpr std::array<std::string_view, kColors> kColorNames = {"blue", "yellow", "red", "black",
                                                               "white"};

// A factory, the center, the bag or the lid. Byte c counts color c; a heap has at most 127 tiles.
class Tiles {
 public:
  constexpr Tiles() = default;
  static constexpr Tiles of(int color, int count) {
    return Tiles(static_cast<u64>(count) << (8 * color));
  }
  static constexpr Tiles all() { return Tiles(kTilesPerColor * kOnes); }

  constexpr int operator[](int color) const {
    return static_cast<int>((counts_ >> (8 * color)) & 0xff);
  }
  constexpr bool empty() const { return counts_ == 0; }
  constexpr int size() const { return static_cast<int>(((counts_ * kOnes) >> 32) & 0xff); }
  constexpr u64 bits() const { return counts_; }

  // Bit c is set where there are at least so many tiles of color c.
  constexpr u32 colors(int at_least = 1) const {
    const u64 present = ((counts_ + static_cast<u64>(0x80 - at_least) * kOnes) >> 7) & kOnes;
    return static_cast<u32>((present * 0x10204081) >> 28) & 31;
  }

  // The color of tile `index`, with the tiles lined up by color.
  constexpr int color_at(int index) const {
    const u64 past = (counts_ * kOnes + static_cast<u64>(0x7f - index) * kOnes) & (0x80 * kOnes);
    return std::countr_zero(past) / 8;
  }

  constexpr Tiles operator+(Tiles other) const { return Tiles(counts_ + other.counts_); }
  constexpr Tiles operator-(Tiles other) const { return Tiles(counts_ - other.counts_); }
  constexpr void operator+=(Tiles other) { counts_ += other.counts_; }
  constexpr void operator-=(Tiles other) { counts_ -= other.counts_; }
  constexpr bool operator==(const Tiles&) const = default;

 private:
  static constexpr u64 kOnes = 0x0101010101;
  constexpr explicit Tiles(u64 counts) : counts_(counts) {}

  u64 counts_ = 0;
};

}  // namespace azul::classic
