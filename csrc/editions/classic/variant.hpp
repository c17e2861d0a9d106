// The player boards. Everything in which the variants differ is data here.
#pragma once

#include <optional>

#include "editions/classic/grid.hpp"
#include "editions/classic/tiles.hpp"

namespace azul::classic {

constexpr int kFloorSpaces = 7;

struct Variant {
  std::string_view name;
  std::string_view weights;          // The variant whose shipped weights serve this one.
  bool colored;                      // Every space is printed, so tiling needs no decisions.
  std::array<Grid, kColors> spaces;  // Where each color may go.
  Grid doubled;                      // Spaces that score twice.
  std::array<u8, kFloorSpaces + 1> floor_cost;  // The total, by filled spaces.
  int row_bonus;
  int column_bonus;
  int color_bonus;
};

// Reads a picture of a wall, in which a letter is a printed space and a dot a gray one.
consteval std::array<Grid, kColors> spaces_of(std::string_view picture) {
  std::array<Grid, kColors> spaces{};
  for (int color = 0; color < kColors; ++color) {
    for (int index = 0; index < kRows * kRows; ++index) {
      const char space = picture[index + index / kRows];
      if (space == '.' || space == Palette::kLetters[color]) spaces[color] |= Grid{1} << index;
    }
  }
  return spaces;
}

inline constexpr std::array<Variant, 4> kVariants = {{
    {.name = "classic",
     .weights = "classic",
     .colored = true,
     .spaces = spaces_of("BYRKW WBYRK KWBYR RKWBY YRKWB"),
     .doubled = 0,
     .floor_cost = {0, 1, 2, 4, 6, 8, 11, 14},
     .row_bonus = 2,
     .column_bonus = 7,
     .color_bonus = 10},
    {.name = "gray",
     .weights = "gray",
     .colored = false,
     .spaces = spaces_of("..... ..... ..... ..... ....."),
     .doubled = 0,
     .floor_cost = {0, 1, 2, 4, 6, 8, 11, 14},
     .row_bonus = 2,
     .column_bonus = 7,
     .color_bonus = 10},
    {.name = "mosaic-1",
     .weights = "gray",
     .colored = false,
     .spaces = spaces_of("...K. W.... ..Y.. ....B .R..."),
     .doubled = cell(0, 3) | cell(1, 0) | cell(2, 2) | cell(3, 4) | cell(4, 1),
     .floor_cost = {0, 1, 1, 2, 4, 5, 7, 10},
     .row_bonus = 2,
     .column_bonus = 7,
     .color_bonus = 10},
    {.name = "mosaic-2",
     .weights = "gray",
     .colored = false,
     .spaces = spaces_of("..... .B.R. ..W.. .K.Y. ....."),
     .doubled = 0,
     .floor_cost = {0, 1, 1, 2, 4, 5, 7, 10},
     .row_bonus = 3,
     .column_bonus = 10,
     .color_bonus = 12},
}};

inline constexpr const Variant& kClassic = kVariants[0];

// None for a gray space, which takes every color.
constexpr std::optional<int> printed_color(const Variant& variant, int row, int column) {
  std::optional<int> printed;
  for (int color = 0; color < kColors; ++color) {
    if ((variant.spaces[color] & cell(row, column)) == 0) continue;
    if (printed) return std::nullopt;
    printed = color;
  }
  return printed;
}

// What a tile scores when it joins `wall` at (row, column).
constexpr int tile_points(const Variant& variant, Grid wall, int row, int column) {
  return adjacency_points(wall, row, column) << ((variant.doubled >> (5 * row + column)) & 1);
}

}  // namespace azul::classic
