// One player's palace, strips and glazier. A mask has a bit for each window, from the left.
#pragma once

#include <algorithm>

#include "editions/sintra/components.hpp"

namespace azul::sintra {

inline constexpr auto kValueOfWindows = [] {
  std::array<u8, 1 << kWindows> values{};
  for (std::size_t mask = 1; mask < values.size(); ++mask) {
    values[mask] = values[mask & (mask - 1)] + kWindowValues[std::countr_zero(mask)];
  }
  return values;
}();

struct Board {
  std::array<Nibbles, kWindows> free{};  // Each strip's empty spaces.
  Nibbles on_jokers = 0;                 // The panes there. Only one face has such spaces.
  std::array<u8, kWindows> faces = {kNoFace, kNoFace, kNoFace, kNoFace,
                                    kNoFace, kNoFace, kNoFace, kNoFace};
  std::array<u8, kWindows> frames{};  // Colors from 1: the upper frame's, and the lower's * 8.
  i16 score = 0;
  std::array<u8, kColors> open{};  // The strips with a space for each color.
  u8 glazed = 0;                   // The windows that hold a pane,
  u8 finished = 0;                 // and those that hold two.
  u8 glass = 0;                    // Steps on the track, in all.
  u8 glazier = 0;
  u8 set = kNoSet;

  bool operator==(const Board&) const = default;

  u32 strips() const { return finished ^ 0xffU; }
  u32 in_reach() const { return 0xffU << glazier; }
  u32 targets(int color) const { return open[color] & in_reach(); }
  int leftmost() const { return std::countr_zero(strips()); }
  bool can_go_back() const { return strips() != 0 && glazier != leftmost(); }

  int room(int window, int color) const {
    return count_of(free[window], color) + count_of(free[window], kJoker);
  }
  int lacks(int window) const { return total_of(free[window]); }
  int filled_frames(int window) const {
    return ((glazed >> window) & 1) + ((finished >> window) & 1);
  }

  // On spaces of their own color, and then on joker spaces too.
  Nibbles matched(int window) const {
    return (kSpacesOf[faces[window]] - free[window]) & (one_of(kJoker) - 1);
  }
  Nibbles panes(int window) const {
    return matched(window) + (count_of(kSpacesOf[faces[window]], kJoker) > 0 ? on_jokers : 0);
  }
  int panes_on_strips() const {
    int empty = 0;
    for (int window = 0; window < kWindows; ++window) empty += lacks(window);
    return set == kNoSet ? 0 : kBitCounts[strips()] * kStripSpaces - empty;
  }

  Tiles palace() const {
    Tiles tiles;
    for (const int window : Bits(u32{glazed})) tiles += Tiles::of((frames[window] & 7) - 1, 1);
    for (const int window : Bits(u32{finished})) tiles += Tiles::of((frames[window] >> 3) - 1, 1);
    return tiles;
  }
  Tiles tiles() const {
    Tiles tiles = palace();
    for (int window = 0; window < kWindows; ++window) {
      const Nibbles here = panes(window);
      for (int color = 0; color < kColors; ++color)
        tiles += Tiles::of(color, count_of(here, color));
    }
    return tiles;
  }

  // Of a strip that is finished there now.
  int window_points(int window) const {
    return kValueOfWindows[(glazed | 1U << window) & (0xffU << window) & 0xff];
  }
  int ornament_frames(int ornament) const {
    return filled_frames(2 * ornament) + filled_frames(2 * ornament + 1);
  }
  int most_of_a_color() const {
    const Tiles tiles = palace();
    return std::max({tiles[0], tiles[1], tiles[2], tiles[3], tiles[4]});
  }
  int palace_points(const Variant& variant) const {
    if (variant.side_b) return kBitCounts[finished] * most_of_a_color();
    int points = 0;
    for (int ornament = 0; ornament < kWindows / 2; ++ornament) {
      points += kOrnamentPoints[ornament_frames(ornament)];
    }
    return points;
  }

  void lay(int window, int face) {
    faces[window] = static_cast<u8>(face);
    set_free(window, kSpacesOf[face]);
  }

  void put(int window, int color, int matching, int jokers) {
    on_jokers += one_of(color) * jokers;
    set_free(window, free[window] - one_of(color) * matching - one_of(kJoker) * jokers);
  }

  void glaze(int window, int color) {
    const int filled = filled_frames(window);
    frames[window] |= static_cast<u8>((color + 1) << (3 * filled));
    (filled == 0 ? glazed : finished) |= static_cast<u8>(1 << window);
  }

  // Keeps a pane of a finished strip, which is then turned over or leaves the game.
  void resolve(int window, int color) {
    if (faces[window] >= kFirstJokerFace) on_jokers = 0;
    glaze(window, color);
    lay(window, filled_frames(window) == 1 ? kReverse[set][faces[window]] : kNoFace);
  }

 private:
  void set_free(int window, Nibbles spaces) {
    free[window] = spaces;
    for (int color = 0; color < kColors; ++color) {
      const auto takes = static_cast<u32>((spaces & (one_of(color) + one_of(kJoker)) * 15) != 0);
      open[color] = static_cast<u8>((open[color] & ~(1U << window)) | takes << window);
    }
  }
};

}  // namespace azul::sintra
