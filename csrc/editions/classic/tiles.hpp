// The original game's colors.
#pragma once

#include "table/heap.hpp"

namespace azul::classic {

struct Palette {
  static constexpr std::string_view kLetters = "BYRKW";
  static constexpr std::array<std::string_view, 5> kNames = {"blue", "yellow", "red", "black",
                                                             "white"};
  static constexpr std::string_view kHint = "the colors are B, Y, R, K (black) and W";
  static constexpr std::string_view kLid = "lid";
  static constexpr int kTilesPerColor = 20;
};

using Tiles = Heap<Palette>;
using Counts = Tiles::Counts;
constexpr int kColors = Tiles::kColors;

}  // namespace azul::classic
