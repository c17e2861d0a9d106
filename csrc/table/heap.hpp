// Heaps of tiles, in any edition's colors.
#pragma once

#include <bit>
#include <numeric>

#include "base/bits.hpp"
#include "base/types.hpp"

namespace azul {

constexpr int kTilesPerFactory = 4;
constexpr int kMaxFactories = 9;
constexpr int kMaxSources = kMaxFactories + 1;
constexpr int kCenter = 0;  // A source. The factories are sources 1 to 9.

constexpr int factories_for(int players) { return 2 * players + 1; }

// A factory, a hand, the bag or the lid. Byte c counts color c.
//
// A Palette has kLetters and kNames, by color; kTilesPerColor; kHint, which lists the letters for
// a message; and kLid, the rulebook's name for the discards.
template <class ThePalette>
class Heap {
 public:
  using Palette = ThePalette;
  static constexpr int kColors = Palette::kLetters.size();

  static constexpr int kOutcomes = kColors;  // As an urn: see game/chance.hpp.

  // Counts by color, as read from text, and so possibly too large for a heap.
  using Counts = std::array<int, kColors>;

  constexpr Heap() = default;
  constexpr explicit Heap(const Counts& counts) {
    for (int color = 0; color < kColors; ++color) *this += of(color, counts[color]);
  }
  static constexpr Heap of(int color, int count) {
    return Heap(static_cast<u64>(count) << (8 * color));
  }
  // So many of each color whose bit is set.
  static constexpr Heap of_each(u32 colors, int count = 1) {
    return Heap(spread(colors) * static_cast<u64>(count));
  }
  static constexpr Heap all() { return Heap(Palette::kTilesPerColor * kOnes); }

  constexpr int operator[](int color) const {
    return static_cast<int>((counts_ >> (8 * color)) & 0xff);
  }
  constexpr bool empty() const { return counts_ == 0; }
  constexpr int size() const { return static_cast<int>(((counts_ * kOnes) >> (8 * kLast)) & 0xff); }
  constexpr u64 bits() const { return counts_; }

  // Bit c is set where there are at least so many tiles of color c.
  constexpr u32 colors(int at_least = 1) const {
    constexpr u64 kGather = ((u64{1} << (7 * kColors)) - 1) / 0x7f;
    const u64 present = ((counts_ + static_cast<u64>(0x80 - at_least) * kOnes) >> 7) & kOnes;
    return static_cast<u32>((present * kGather) >> (7 * kLast)) & ((1U << kColors) - 1);
  }

  // The color of tile `index`, with the tiles lined up by color.
  constexpr int outcome_at(int index) const {
    // A running count must fit seven bits, so the last color is what is past all the others.
    static_assert(kLast * Palette::kTilesPerColor < 0x80);
    if constexpr (kColors * Palette::kTilesPerColor > 0x80) index = index < 0x7f ? index : 0x7f;
    const u64 past = (counts_ * kOnes + static_cast<u64>(0x7f - index) * kOnes) & (0x80 * kOnes);
    return std::countr_zero(past | (u64{0x80} << (8 * kLast))) / 8;
  }

  constexpr Heap operator+(Heap other) const { return Heap(counts_ + other.counts_); }
  constexpr Heap operator-(Heap other) const { return Heap(counts_ - other.counts_); }
  constexpr void operator+=(Heap other) { counts_ += other.counts_; }
  constexpr void operator-=(Heap other) { counts_ -= other.counts_; }
  constexpr bool operator==(const Heap&) const = default;

 private:
  static constexpr int kLast = kColors - 1;
  static constexpr u64 kOnes = ((u64{1} << (8 * kColors)) - 1) / 0xff;
  constexpr explicit Heap(u64 counts) : counts_(counts) {}

  u64 counts_ = 0;
};

// Each color's letter.
template <class Palette>
constexpr auto letters_of() {
  std::array<std::string_view, Palette::kLetters.size()> letters;
  for (std::size_t color = 0; color < letters.size(); ++color) {
    letters[color] = Palette::kLetters.substr(color, 1);
  }
  return letters;
}

template <std::size_t Colors>
int size_of(const std::array<int, Colors>& counts) {
  return std::reduce(counts.begin(), counts.end());
}

// The first factory that equals a source, or else the source itself.
template <class State>
int first_equal_source(const State& state, int source) {
  for (int earlier = 1; earlier < source; ++earlier) {
    if (state.source(earlier) == state.source(source)) return earlier;
  }
  return source;
}

// Of drafts that are numbered by source, with so many for each. `first` and `twin` differ in
// nothing but their sources.
constexpr Action with_sources_swapped(Action draft, Action first, Action twin, int per_source) {
  if (draft / per_source == first / per_source) return static_cast<Action>(draft + twin - first);
  return draft / per_source == twin / per_source ? static_cast<Action>(draft + first - twin)
                                                 : draft;
}

// Bit s is set where source s is a factory that equals an earlier one.
template <class State>
u32 repeated_factories(const State& state) {
  u32 sources = 0;
  for (int source = 2; source <= state.factories(); ++source) {
    bool repeated = false;
    for (int earlier = 1; earlier < source; ++earlier) {
      repeated |= state.source(earlier) == state.source(source);
    }
    sources |= static_cast<u32>(repeated) << source;
  }
  return sources;
}

}  // namespace azul
