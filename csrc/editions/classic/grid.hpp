// Bitboards of five rows of five.
#pragma once

#include "base/types.hpp"

namespace azul::classic {

constexpr int kRows = 5;

// Bit 5 * row + x, where x is a column, a color or a pattern line's space:
//
//    0  1  2  3  4
//    5  6  7  8  9
//   10 11 12 13 14
//   15 16 17 18 19
//   20 21 22 23 24
using Grid = u32;

constexpr Grid kTopRow = 0b11111;
constexpr Grid kLeftColumn = 0x108421;
constexpr Grid kDiagonal = 0x1041041;
constexpr Grid kWholeGrid = kTopRow * kLeftColumn;

constexpr Grid cell(int row, int x) { return Grid{1} << (5 * row + x); }
constexpr Grid row_cells(int row) { return kTopRow << (5 * row); }

constexpr u32 row_bits(Grid grid, int row) { return (grid >> (5 * row)) & kTopRow; }

// The multiplication moves bit 5 * row to bit 16 + row, and no two partial products meet.
constexpr u32 column_bits(Grid grid, int x) {
  return ((((grid >> x) & kLeftColumn) * 0x11111) >> 16) & kTopRow;
}

// These two counts avoid std::popcount, which is a library call on baseline x86-64.
constexpr int count_in_row(u32 bits) {
  return static_cast<int>(((0x4332322132212110 >> (4 * (bits & 15))) & 15) + (bits >> 4));
}
constexpr int count_in_column(Grid grid, int x) {
  return static_cast<int>(((((grid >> x) & kLeftColumn) * kLeftColumn) >> 20) & kTopRow);
}

// The left cell of every complete row.
constexpr Grid complete_rows(Grid grid) {
  return grid & (grid >> 1) & (grid >> 2) & (grid >> 3) & (grid >> 4) & kLeftColumn;
}

// The top cell of every complete column.
constexpr Grid complete_columns(Grid grid) {
  return grid & (grid >> 5) & (grid >> 10) & (grid >> 15) & (grid >> 20);
}

// The top cell of every column that holds anything.
constexpr Grid used_columns(Grid grid) {
  return (grid | (grid >> 5) | (grid >> 10) | (grid >> 15) | (grid >> 20)) & kTopRow;
}

// kRuns[bits][x]: the length of the run through x, once x is filled; 0 for a tile on its own.
inline constexpr auto kRuns = [] {
  std::array<std::array<u8, 8>, 32> runs{};
  for (int bits = 0; bits < 32; ++bits) {
    for (int x = 0; x < 5; ++x) {
      int first = x;
      int last = x;
      while (first > 0 && ((bits >> (first - 1)) & 1) != 0) --first;
      while (((bits >> (last + 1)) & 1) != 0) ++last;
      runs[bits][x] = static_cast<u8>(first == last ? 0 : last - first + 1);
    }
  }
  return runs;
}();

// What a tile placed at (row, column) scores for its neighbors.
constexpr int adjacency_points(Grid wall, int row, int column) {
  const int runs = kRuns[row_bits(wall, row)][column] + kRuns[column_bits(wall, column)][row];
  return runs + (runs == 0 ? 1 : 0);
}

}  // namespace azul::classic
