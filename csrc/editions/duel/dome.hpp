// The dome: nine slots for plates, and so six rows of six spaces. Bit 6 * row + column is a space.
#pragma once

#include <algorithm>

#include "editions/duel/components.hpp"

namespace azul::duel {

using Spaces = u64;
constexpr int kLines = 6;
constexpr int kSpaces = kLines * kLines;
constexpr int kSlots = 9;

constexpr Spaces bit(int space) { return Spaces{1} << space; }
constexpr Spaces row_spaces(int row) { return Spaces{63} << (kLines * row); }
constexpr Spaces column_spaces(int column) { return Spaces{0x41041041} << column; }
constexpr std::array<Spaces, 2> kDiagonalSpaces = {0x810204081, 0x42108420};
constexpr Spaces kBorderSpaces =
    row_spaces(0) | row_spaces(5) | column_spaces(0) | column_spaces(5);

constexpr int slot_of(int space) { return space / (2 * kLines) * 3 + space % kLines / 2; }
constexpr int first_space(int slot) { return slot / 3 * 2 * kLines + slot % 3 * 2; }
constexpr Spaces slot_spaces(int slot) { return Spaces{0b11000011} << first_space(slot); }

// A slot's corners go clockwise from its top left.
constexpr std::array<int, 4> kCornerOffsets = {0, 1, kLines + 1, kLines};
constexpr int corner_of(int space) { return space / kLines % 2 == 0 ? space % 2 : 3 - space % 2; }
constexpr int clockwise(int space, int steps) {
  return first_space(slot_of(space)) + kCornerOffsets[(corner_of(space) + steps) % 4];
}

// By a row's bits and a place in it: the run through that place once it is filled; 0 if alone.
inline constexpr auto kRuns = [] {
  std::array<std::array<u8, 8>, 64> runs{};
  for (u32 bits = 0; bits < runs.size(); ++bits) {
    for (int at = 0; at < kLines; ++at) {
      const int others =
          std::countr_one(bits >> (at + 1)) + std::countl_one(bits << 1 << (31 - at));
      runs[bits][at] = static_cast<u8>(others == 0 ? 0 : others + 1);
    }
  }
  return runs;
}();

struct Dome {
  static constexpr u8 kNoPlate = 0xff;

  std::array<Spaces, kColors> printed{};
  Spaces wilds = 0;
  Spaces specials = 0;
  Spaces filled = 0;
  Spaces by_column = 0;  // `filled`, with bit 6 * column + row.
  std::array<u8, kSlots> plates = {kNoPlate, kNoPlate, kNoPlate, kNoPlate, kNoPlate,
                                   kNoPlate, kNoPlate, kNoPlate, kNoPlate};
  std::array<u8, kSlots> on_wilds{};    // The color of the tile there.
  std::array<u8, kLines> row_colors{};  // A bit for each color that is tiled.
  u16 slots = 0;                        // Those that hold a plate.
  u8 plate_count = 0;
  std::array<u8, 5> padding{};

  bool operator==(const Dome&) const = default;

  bool has_gap(int row) const { return ((slots >> (row / 2 * 3)) & 7) != 7; }
  Spaces open(int row, int color) const {
    return (printed[color] | wilds) & ~filled & row_spaces(row);
  }

  // Of its wild or special space.
  int first_space_of(int slot) const {
    return std::countr_zero((wilds | specials) & slot_spaces(slot));
  }

  // That is printed there, or that a wild space holds.
  int color_at(int space) const {
    for (int color = 0; color < kColors; ++color) {
      if ((printed[color] & bit(space)) != 0) return color;
    }
    return on_wilds[slot_of(space)];
  }
  Tiles tiles() const {
    Tiles tiles;
    for (const int space : Bits(filled & ~specials)) tiles += Tiles::of(color_at(space), 1);
    return tiles;
  }

  int run_points(int space) const {
    const int row = space / kLines;
    const int column = space % kLines;
    const int runs = kRuns[(filled >> (kLines * row)) & 63][column] +
                     kRuns[(by_column >> (kLines * column)) & 63][row];
    return std::max(runs, 1);
  }

  void set(int plate, int space) {
    plates[slot_of(space)] = static_cast<u8>(plate);
    ++plate_count;
    slots |= static_cast<u16>(1 << slot_of(space));
    (kPlates[plate][0] == 'W' ? wilds : specials) |= bit(space);
    for (int at = 0; at < 3; ++at)
      printed[kPlateColors[plate][at]] |= bit(clockwise(space, at + 1));
  }

  // Returns the row, from 1, of the special tile that it brings, or 0.
  int put(int space, int color) {
    fill(space);
    row_colors[space / kLines] |= static_cast<u8>(1 << color);
    if ((wilds & bit(space)) != 0) on_wilds[slot_of(space)] = static_cast<u8>(color);
    const Spaces empty = slot_spaces(slot_of(space)) & ~filled;
    if (empty == 0 || (empty & ~specials) != 0) return 0;
    fill(std::countr_zero(empty));
    return std::countr_zero(empty) / kLines + 1;
  }

  struct Reward {
    int count = 0;
    int points = 0;
  };
  Reward reward(Tablet tablet) const;

 private:
  void fill(int space) {
    filled |= bit(space);
    by_column |= bit(space % kLines * kLines + space / kLines);
  }
};

// The sets of spaces that a tablet rewards once they are full.
struct Goal {
  Tablet tablet;
  Spaces spaces;
  int points;
};

inline constexpr auto kGoals = [] {
  std::array<Goal, 18> goals = {{{kDiagonals, kDiagonalSpaces[0], 10},
                                 {kDiagonals, kDiagonalSpaces[1], 10},
                                 {kCorners, slot_spaces(0), 3},
                                 {kCorners, slot_spaces(2), 3},
                                 {kCorners, slot_spaces(6), 8},
                                 {kCorners, slot_spaces(8), 8}}};
  for (int line = 0; line < kLines; ++line) {
    goals[6 + line] = {kRows, row_spaces(line), 3};
    goals[12 + line] = {kColumns, column_spaces(line), 7};
  }
  return goals;
}();

inline Dome::Reward Dome::reward(Tablet tablet) const {
  const auto each = [](int count, int points) { return Reward{count, count * points}; };
  if (tablet == kFiveColors) return each(static_cast<int>(std::ranges::count(row_colors, 31)), 4);
  if (tablet == kBorder) return each(count_bits(filled & kBorderSpaces), 1);
  if (tablet == kWilds) return each((wilds & ~filled) == 0 ? count_bits(wilds) : 0, 2);
  if (tablet == kSpecials) return each(count_bits(specials & ~filled), -3);
  Reward sum;
  for (const Goal& goal : kGoals) {
    if (goal.tablet != tablet || (goal.spaces & ~filled) != 0) continue;
    ++sum.count;
    sum.points += goal.points;
  }
  return sum;
}

}  // namespace azul::duel
