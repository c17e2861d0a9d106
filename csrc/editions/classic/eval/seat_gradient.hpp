// The loss of the network for three or four players, and its gradient, in floating point.
//
// A sample touches hundreds of rows and few other weights, which PyTorch's own gradient
// is slow at. The tests hold the two together.
#pragma once

#include "editions/classic/eval/seat_network.hpp"

namespace azul::classic {

// A position with its targets, in turn order.
struct SeatSample {
  int players;
  int board_width;
  int stage;
  float weight;
  const Feature* boards;  // players x board_width
  const Feature* cells;   // players x kColors x CellFeatures
  const Feature* seats;   // players x SeatFeatures
  const Feature* colors;  // kColors x ColorFeatures
  const Feature* picks;   // This and the rest: one for each player.
  const i16* totals;
  const float* wins;
  const float* margins;
  const float* edges;
};

// Returns the weighted sum of the samples' losses, and adds its gradient to `gradient`. A loss is
// the win's cross-entropy plus the seats' mean Huber losses of the edge and of the margin.
double add_seat_gradient(const SeatArrays<const float, const float>& weights,
                         std::span<const SeatSample> samples,
                         const SeatArrays<float, float>& gradient, Cpu cpu);

}  // namespace azul::classic
