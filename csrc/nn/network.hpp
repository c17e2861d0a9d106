// The network in integers. Arithmetic wraps, so no weights can make it undefined, and every
// instruction set gives the same output.
#pragma once

#include "nn/layers.hpp"

namespace azul::nn {

template <int Width>
struct alignas(64) Row {
  std::array<u16, Width> values;
};

// As the kernels want it: the weights of two neighbouring inputs share a 32-bit word.
template <int Inputs, int Units>
struct Dense {
  alignas(64) std::array<std::array<std::array<i16, 2>, Units>, Inputs / 2> pairs;
  alignas(64) std::array<int, Units> bias;
};

// The summed rows of a board's inputs.
struct BoardSum {
  Row<kTower> tower;
  std::array<Row<2 * kColorUnits>, kMaxColors> colors;  // For its own seat, and then for all.
};
using BoardSums = std::array<const BoardSum*, kMaxPlayers>;

struct Network {
  Network(const Shape& shape, const Arrays<const int>& arrays);

  Shape shape;
  std::vector<Row<kTower>> boards;
  std::vector<Row<kTower>> seats;
  std::vector<Row<kTower>> leads;  // From -kMaxLead.
  std::vector<Row<kTower>> tower_bias;
  std::vector<Row<2 * kColorUnits>> cells;
  std::vector<Row<2 * kColorUnits>> wants;
  std::vector<Row<kColorUnits>> colors;
  std::vector<Row<kColorUnits>> color_bias;
  std::vector<Dense<2 * kSeatUnits, kHidden>> hidden;
  std::vector<Dense<kHidden, kOutputs>> output;
  std::vector<Row<kColorUnits>> moves;
  std::vector<int> greedy;
  bool has_policy;
};

// One instruction set's code, for one number of players.
struct Kernels {
  void (*sum)(const Network&, const BoardInputs&, BoardSum&);
  Estimate (*forward)(const Network&, const Situation&, const BoardSums&, Insight&);  // By turn.
  // The sum of each move's terms, in kRatingPerLogit.
  void (*rate)(const Network&, const Insight&, std::span<const MoveInputs>, int* logits);
};

Kernels kernels_for(Cpu cpu, int players);

}  // namespace azul::nn
