// One player's board, on bitboards.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>

#include "base/random.hpp"
#include "editions/classic/action.hpp"
#include "editions/classic/entries.hpp"

namespace azul::classic {

class Board {
 public:
  int score() const { return score_; }
  int floor() const { return floor_; }

  // The wall, as (row, column).
  Grid wall() const { return wall_; }
  Grid wall(int color) const { return wall_by_color_[color]; }
  bool row_has(int row, int color) const { return (row_colors_ & cell(row, color)) != 0; }
  u32 rows_with(int color) const { return column_bits(row_colors_, color); }
  u32 colors_lacked(int row) const { return row_bits(~row_colors_, row); }
  int wall_count(int color) const { return count_in_column(row_colors_, color); }
  int complete_row_count() const { return count_in_column(complete_rows(wall_), 0); }

  // The pattern lines. An empty line has no color.
  int line_count(int row) const { return count_in_row(row_bits(lines_, row)); }
  int line_color(int row) const { return std::countr_zero(row_bits(line_colors_, row)); }
  Tiles line(int row) const {
    // A line fills from space 0, so adding one leaves the bit of its count.
    return Tiles::of_each(row_bits(line_colors_, row), std::countr_zero(row_bits(lines_, row) + 1));
  }
  Grid line_colors() const { return line_colors_; }       // As (row, color).
  Grid full_lines() const { return lines_ & kDiagonal; }  // Bit 6 * row.
  int top_full_line() const { return std::countr_zero(full_lines()) / 6; }
  Grid lines_full_of(int color) const { return ((line_colors_ & ~open_) >> color) & kLeftColumn; }

  // Which lines take which colors, as (row, color).
  Grid open_lines() const { return open_; }

  // Bit t is set where target t takes this color. The floor always does.
  u32 targets(int color) const { return column_bits(open_, color) | (1U << kFloor); }

  // Bit c is set where column c of this wall row may take this color.
  u32 spaces(const Variant& variant, int row, int color) const {
    return row_bits(variant.spaces[color] & ~wall_, row) & ~used_columns(wall(color));
  }

  // The tiles that would complete a wall row, as (row, color).
  Grid row_finishers(const Variant& variant) const {
    Grid finishers = 0;
    for (int row = 0; row < kRows; ++row) {
      const u32 lacking = row_bits(~row_colors_, row);
      if (std::has_single_bit(lacking) && spaces(variant, row, std::countr_zero(lacking)) != 0) {
        finishers |= lacking << (5 * row);
      }
    }
    return finishers;
  }

  // Whether the colors that a wall row lacks can still be matched with its empty spaces.
  bool can_complete(const Variant& variant, int row) const {
    // Bit s of `sets` says that the colors so far can fill exactly the columns in s.
    constexpr std::array<u32, kRows> kWithout = {0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff,
                                                 0x0000ffff};
    u32 sets = 1;
    for (int color = 0; color < kColors; ++color) {
      const u32 columns = spaces(variant, row, color);
      u32 grown = 0;
      for (int column = 0; column < kRows; ++column) {
        grown |= ((sets & kWithout[column]) << (1 << column)) * ((columns >> column) & 1);
      }
      sets = row_has(row, color) ? sets : grown;
    }
    return sets != 0;
  }

  // The tiles on the wall and the pattern lines.
  Tiles tiles() const {
    Tiles held;
    for (int row = 0; row < kRows; ++row)
      held += Tiles::of_each(row_bits(row_colors_, row)) + line(row);
    return held;
  }

  template <class Sink = NoSink>
  int end_bonus(const Variant& variant, Sink sink = {}) const {
    const auto bonus = [sink](const char* reason, int count, int each) {
      return sink.note(count * each, bonus_entry, reason, count, each);
    };
    int points = bonus("rows", complete_row_count(), variant.row_bonus);
    points += bonus("columns", count_in_row(complete_columns(wall_)), variant.column_bonus);
    points += bonus("colors", count_in_row(complete_columns(row_colors_)), variant.color_bonus);
    return points;
  }

  template <class Sink = NoSink>
  void add_points(int points, Sink sink = {}) {
    const int sum = score_ + points;
    score_ = static_cast<i16>(stopped_at(std::min(sum, kMaxScore), sum, sink));
  }
  void add_to_floor(int count) { floor_ = static_cast<u8>(std::min(floor_ + count, kFloorSpaces)); }

  // Puts drafted tiles on a target that takes them. Those that do not fit fall to the floor.
  void receive(int color, int count, int target) {
    assert(((targets(color) >> target) & 1) != 0);
    // The floor acts as a line with no room, which spares an unpredictable branch.
    const int capacity = target == kFloor ? 0 : target + 1;
    const int offered = line_count(target) + count;
    const int kept = std::min(offered, capacity);
    const Grid color_bit = cell(target, color) & kWholeGrid;
    lines_ |= ((Grid{1} << kept) - 1) << (5 * target);
    line_colors_ |= color_bit;
    open_ = (open_ & ~row_cells(target)) | (kept < capacity ? color_bit : 0);
    add_to_floor(offered - kept);
  }

  // Moves a full line's tile to the wall, and scores it.
  template <class Sink = NoSink>
  void tile(const Variant& variant, int row, int column, Sink sink = {}) {
    const int points = tile_points(variant, wall_, row, column);
    sink.note(points, wall_entry, variant, wall_, row, column, line_color(row));
    add_points(points, sink);
    put_on_wall(row, column, line_color(row));
  }

  // A full line with no space on the wall falls to the floor.
  template <class Sink = NoSink>
  void drop_line(int row, Sink sink = {}) {
    sink.remark(fell_entry, row, line_color(row));
    add_to_floor(row + 1);
    clear_line(row);
  }

  template <class Sink = NoSink>
  void pay_for_floor(const Variant& variant, Sink sink = {}) {
    const int cost = variant.floor_cost[floor_];
    const int rest = score_ + sink.note(-cost, floor_entry, floor_, cost);
    score_ = static_cast<i16>(stopped_at(std::max(rest, 0), rest, sink));
    clear_floor();
  }
  void clear_floor() { floor_ = 0; }

  // Sets a wall tile without scoring it, and empties its row's line.
  void put_on_wall(int row, int column, int color) {
    wall_ |= cell(row, column);
    wall_by_color_[color] |= cell(row, column);
    row_colors_ |= cell(row, color);
    clear_line(row);
  }

  // A hash of the wall and the lines. Four colors and the wall imply the fifth.
  u64 layout_hash() const {
    const auto pair = [](Grid low, Grid high) { return low | (u64{high} << 32); };
    return fold(pair(lines_, line_colors_), pair(wall_, row_colors_), 0) +
           fold(pair(wall(0), wall(1)), pair(wall(2), wall(3)), 1);
  }

  bool operator==(const Board&) const = default;

 private:
  void clear_line(int row) {
    const Grid cells = row_cells(row);
    lines_ &= ~cells;
    line_colors_ &= ~cells;
    open_ = (open_ & ~cells) | (cells & ~row_colors_);
  }

  Grid wall_ = 0;                              // (row, column)
  std::array<Grid, kColors> wall_by_color_{};  // (row, column)
  Grid row_colors_ = 0;                        // (row, color): the wall row has the color
  Grid lines_ = 0;                             // (row, space): each line fills from space 0
  Grid line_colors_ = 0;                       // (row, color): the line holds the color
  Grid open_ = kWholeGrid;                     // (row, color): the line takes the color
  i16 score_ = 0;
  u8 floor_ = 0;
};

}  // namespace azul::classic
