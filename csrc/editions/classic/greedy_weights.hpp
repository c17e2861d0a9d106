// What `greedy` plays by, one game at a time and on the lanes.
#pragma once

#include "editions/classic/grid.hpp"

namespace azul::classic::greedy {

// In rating units, fitted by playing variations against each other.
struct Weights {
  // What a wall tile is worth besides its points.
  std::array<int, kRows> row;
  std::array<int, kRows> column;
  std::array<int, kRows> tiles_in_column;
  std::array<int, kRows> tiles_of_color;
  // By the tiles that a started line lacks: the 16ths of that worth that it has, and what it costs
  // that the line takes no other color.
  std::array<int, kRows> share;
  std::array<int, kRows> burden;
  int kept_tile;
  int marker;
};

// The second set is for round 5 on, when the game is likely to end.
constexpr std::array<Weights, 2> kWeights = {{
    {.row = {-37, -9, 24, 51, 38},
     .column = {-36, 102, 25, -17, -60},
     .tiles_in_column = {0, -5, -25, -15, 5},
     .tiles_of_color = {0, 22, 39, 63, 326},
     .share = {16, 11, 11, 10, 7},
     .burden = {0, 129, 139, 158, 124},
     .kept_tile = 54,
     .marker = 128},
    {.row = {-9, 62, 29, 11, 15},
     .column = {-8, 5, 9, -34, 11},
     .tiles_in_column = {0, -11, -13, 23, 182},
     .tiles_of_color = {0, -23, -9, 26, 345},
     .share = {16, 6, 3, -1, -1},
     .burden = {0, 18, 22, 12, 23},
     .kept_tile = -3,
     .marker = -15},
}};
constexpr int kLateRound = 5;
constexpr int kDeadRowCost = 75;  // For each of the top four wall rows that cannot be completed.
constexpr int kCounts = 8;        // A draft of more tiles is rated as one of so many.
constexpr int kMaxWorth = 1400;   // Keeps 16 times a rating within 16 bits.

}  // namespace azul::classic::greedy
