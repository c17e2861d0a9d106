// Summer Pavilion's colors, in the order in which they are wild.
#pragma once

#include "table/heap.hpp"

namespace azul::pavilion {

struct Palette {
  static constexpr std::string_view kLetters = "PGOYBR";
  static constexpr std::array<std::string_view, 6> kNames = {"purple", "green", "orange",
                                                             "yellow", "blue",  "red"};
  static constexpr std::string_view kHint = "the colors are P, G, O, Y, B and R";
  static constexpr std::string_view kLid = "tower";
  static constexpr int kTilesPerColor = 22;
};

using Tiles = Heap<Palette>;
using Counts = Tiles::Counts;
constexpr int kColors = Tiles::kColors;

}  // namespace azul::pavilion
