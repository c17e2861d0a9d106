// The one network design. Every seat runs through the same weights, so every seat's games teach
// them, and so does every color.
//
//   each seat:            its boards and seats rows, and its lead         -> a tower
//   each seat and color:  the first half of its cells and wants rows, the second half of every
//                         seat's, and the color's own rows                -> kColorUnits units
//   each seat, by stage:  its tower and its units summed over the colors, beside the rival's, or
//                         with more players a quarter of all seats'       -> kHidden units
//                                                                         -> the Outputs
//   each move:            see MoveInputs, and a multiple of its greedy rating
#pragma once

#include "nn/inputs.hpp"
#include "nn/model.hpp"

namespace azul::nn {

constexpr int kTower = 64;
constexpr int kColorUnits = 32;
constexpr int kSeatUnits = kTower + kColorUnits;
constexpr int kHidden = 32;
constexpr int kOutputs = 4;

// Units are clipped to between 0 and these. Six colors of four seats then fit 16 bits.
constexpr int kTowerTop = 4;
constexpr int kColorTop = 3;
constexpr int kHiddenTop = 16;

constexpr int kMaxLead = 63;  // A greater lead looks like this one to the towers.

// In integers, units and the rows that are summed into them are in the first, and the weights that
// multiply units in the second.
constexpr int kPerUnit = 512;
constexpr int kPerWeight = 1024;

enum Output : u8 {
  kScoreChange,   // Only its differences between seats mean anything. They give the edges.
  kMarginChange,  // From the lead in those scores.
  kLogitSlope,    // Less 1, for kMarginScale points of edge.
  kLogitOffset,
};

// The arrays, in order.
enum Part : u8 {
  kBoards,
  kSeats,
  kLead,
  kTowerBias,
  kCells,
  kWants,
  kColorRows,
  kColorBias,
  kHiddenLayer,
  kHiddenBias,
  kOutputLayer,
  kOutputBias,
  kMoves,
  kGreedy,
};

// Each stage has one copy of the output layer for the first seat in turn, and one for the others.
constexpr int output_copy(int stage, int turn) { return 2 * stage + static_cast<int>(turn > 0); }

inline std::vector<ArraySpec> specs_of(const Shape& shape) {
  const auto table = [](std::string_view name, Table size, int width, int unit = kPerUnit) {
    return ArraySpec{name, size.copies, size.rows, width, unit};
  };
  const int stages = shape.stages;
  return {table("boards", shape.boards, kTower),
          table("seats", shape.seats, kTower),
          table("lead", {1, 1}, kTower),
          table("tower_bias", {1, 1}, kTower),
          table("cells", shape.cells, 2 * kColorUnits),
          table("wants", shape.wants, 2 * kColorUnits),
          table("colors", shape.colors_table, kColorUnits),
          table("color_bias", {1, 1}, kColorUnits),
          table("hidden", {stages, 2 * kSeatUnits}, kHidden, kPerWeight),
          table("hidden_bias", {stages, 1}, kHidden, kPerUnit * kPerWeight),
          table("output", {2 * stages, kHidden}, kOutputs, kPerWeight),
          table("output_bias", {2 * stages, 1}, kOutputs, kPerUnit * kPerWeight),
          table("moves", shape.moves, kColorUnits, kPerWeight),
          table("greedy", {stages, 1}, 1, kPerWeight)};  // In logits for kMarginScale points.
}

}  // namespace azul::nn
