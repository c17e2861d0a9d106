// What the greedy policy values, in rating units. Fitted by playing variations against each other.
#pragma once

#include "editions/pavilion/state.hpp"

namespace azul::pavilion {

struct Weights {
  // Of a tile for the hand. The arrays are by the tiles on its color's best unfinished star, by the
  // tiles of that color in hand already, and by color.
  std::array<int, kStarSize> progress;
  std::array<int, 8> held;
  std::array<int, kColors> color;
  int no_star;       // No star of one color takes it.
  int center_needs;  // The center star takes it.
  int wild;
  int next_wild;
  int marker;

  // Of a placement, besides its points. Shares are 32nds of a bonus, by the spaces still missing.
  std::array<int, kMaxCost> cost;
  std::array<int, kStarSize> star_share;
  std::array<int, 7> cost_share;
  std::array<int, 4> bonus_tile;  // For each tile of a decoration, by the spaces still missing.
  int mixed_star;
  int wild_spent;
  int next_wild_spent;
  int last_of_color;  // It uses up the hand's tiles of its color.
  int run_later;      // For each point of its run.

  int pass;
  int discard;  // For each tile.
};

// For rounds 1 and 2, 3 and 4, 5, and 6.
constexpr std::array<int, kLastRound> kStageOfRound = {0, 0, 1, 1, 2, 3};
using SideWeights = std::array<Weights, 4>;

// clang-format off
constexpr std::array<SideWeights, kVariants.size()> kWeights = {{
  {{
    {{72, 67, 62, 46, 30, 60}, {32, 24, 25, 18, 22, -13, -16, -7},
     {-9, 2, 2, 10, 15, 35}, -31, 49, 105, 3, 219,
     {-159, 147, 12, -166, -218, -174}, {34, 3, 5, -3, 1, -5}, {-3, -10, 3, 5, 2, 14, 3},
     {41, 9, -1, 4}, -306, -25, -34, 4, 20, 94, -217},
    {{65, 60, 52, 40, 2, 41}, {34, 29, 26, 31, 13, 5, 14, -32},
     {-3, 3, 1, 13, 22, 47}, -15, 46, 114, 3, 209,
     {-119, 55, 107, 26, -229, -198}, {23, 4, 5, 1, 0, 0}, {5, 10, 9, 8, 3, 2, -1},
     {82, -1, 32, -5}, -378, -51, -22, -1, 17, 148, -260},
    {{57, 69, 66, 60, 33, 57}, {18, 19, 27, 31, -8, 1, -11, 10},
     {6, 9, 10, 8, -4, 12}, -25, 8, 125, 42, 214,
     {-52, 58, 61, -38, -165, -131}, {16, 4, 12, 2, -4, -1}, {20, 16, 11, 8, 6, 1, -3},
     {50, -43, 48, 22}, -351, -22, -68, 15, -5, 15, -212},
    {{13, 63, 69, 67, 23, 97}, {17, 34, 36, 40, -21, -16, -16, -7},
     {9, 11, 13, 11, 15, 6}, -51, 19, 173, 14, -97,
     {93, 52, 11, -38, -189, -94}, {13, -3, 11, 9, 2, 0}, {25, 22, 3, -3, -5, 4, 5},
     {95, 13, 19, -19}, -217, -48, -1, 29, -3, 86, -128},
  }},
  {{
    {{76, 49, 36, 20, 1, 31}, {28, 10, 15, 24, 12, -7, 3, -8},
     {-1, -7, 5, 7, -1, -7}, -10, 60, 104, 2, 230,
     {8, -202, -222, 58, -61, -172}, {24, 3, 2, 6, 2, -3}, {25, 17, 8, -2, 5, 7, -7},
     {65, 12, -7, -31}, 132, -22, -28, 25, -4, 153, -289},
    {{55, 48, 69, 49, 42, 34}, {27, 24, 22, 25, 3, 24, -40, -35},
     {-1, 9, 9, 1, 0, -7}, -26, 37, 140, 11, 217,
     {12, -74, -147, -15, -208, -79}, {25, 27, 1, -7, -12, -3}, {28, 2, 5, 4, 10, -1, 0},
     {35, -7, 10, -22}, 143, -12, -87, 32, 19, 190, -330},
    {{53, 43, 58, 25, 50, 38}, {19, 10, 11, -13, 17, -4, -3, -13},
     {1, 10, 5, 2, 6, 15}, -52, 27, 122, -1, 189,
     {81, -160, -180, 2, -252, -180}, {44, 5, 0, 2, -6, 1}, {-8, 10, 12, 11, 2, 10, -9},
     {77, 18, 10, -34}, 126, -33, -85, 18, -13, 127, -238},
    {{39, 25, 60, 26, 47, 41}, {7, 30, 29, 24, -7, 13, 5, 8},
     {10, 14, 18, 18, 15, 4}, -56, 38, 155, 10, -10,
     {-34, 1, -113, 19, -117, -169}, {34, 3, 16, 4, -4, 4}, {31, 20, 3, 3, -7, 5, 6},
     {143, -12, -19, -50}, 94, -42, -38, 13, 19, -128, -42},
  }},
}};
// clang-format on

}  // namespace azul::pavilion
