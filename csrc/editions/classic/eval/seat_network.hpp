// The network for three or four players. Every seat runs through the same weights, so that every
// seat's games teach them. Its scales are in layers.hpp.
//
//   each seat:            its board's rows + its own + lead * lead row -> a tower
//   each seat and color:  the first half of its cells' rows + the second half of every seat's
//                         + the color's rows -> kColorUnits units, which are summed over the colors
//   each seat, by stage:  its tower and color units, and the sum of every seat's over 4
//                         -> kHidden units -> the SeatOutputs
#pragma once

#include "editions/classic/eval/layers.hpp"
#include "editions/classic/eval/projecting.hpp"
#include "editions/classic/eval/seat_features.hpp"

namespace azul::classic {

constexpr int kColorUnits = 32;
constexpr int kColorTop = 3;  // Five colors of four seats then fit 16 bits.
constexpr int kSeatUnits = kTower + kColorUnits;

enum SeatOutput : u8 {
  kScoreChange,   // Only its differences between seats mean anything. They give the edges.
  kMarginChange,  // From the lead in those scores.
  kLogitSlope,    // Less 1, for kMarginScale points of edge.
  kLogitOffset,
};

// As trained, each matrix with a row for each input.
template <class Weight, class Bias>
struct SeatArrays {
  std::span<Weight> boards;
  std::span<Weight> seats;
  std::span<Weight> lead;
  std::span<Weight> tower_bias;
  std::span<Weight> cells;
  std::span<Weight> colors;
  std::span<Weight> color_bias;
  std::span<Weight> hidden;
  std::span<Bias> hidden_bias;
  std::span<Weight> output;
  std::span<Bias> output_bias;

  // Calls visit(span, name, shape) for each.
  template <class Visit>
  void for_each(Visit visit) {
    visit(boards, "boards", {kBoardCopies, feature::kBoardEnd, kTower});
    visit(seats, "seats", {seat_feature::kEnd, kTower});
    visit(lead, "lead", {kTower});
    visit(tower_bias, "tower_bias", {kTower});
    visit(cells, "cells", {kCellCopies, cell_feature::kEnd, i64{2} * kColorUnits});
    visit(colors, "colors", {color_feature::kEnd, kColorUnits});
    visit(color_bias, "color_bias", {kColorUnits});
    visit(hidden, "hidden", {kStages, i64{2} * kSeatUnits, kHidden});
    visit(hidden_bias, "hidden_bias", {kStages, kHidden});
    visit(output, "output", {kStages, kHidden, kOutputs});
    visit(output_bias, "output_bias", {kStages, kOutputs});
  }
};

constexpr int kBoardRows = kBoardCopies * feature::kBoardEnd;
constexpr int kCellRows = kCellCopies * cell_feature::kEnd;

class SeatNetwork final : public Evaluation<State> {
 public:
  using Inputs = SeatInputs;
  using Arrays = SeatArrays<const i16, const int>;

  struct Sum {
    Row<kTower> tower;
    std::array<std::array<Row<kColorUnits>, 2>, kColors> colors;  // For itself, and for all.
  };
  using Sums = std::array<const Sum*, kMaxPlayers>;

  struct Weights {
    std::array<Row<kTower>, kBoardRows> boards;
    std::array<Row<kTower>, seat_feature::kEnd> seats;
    LeadRows leads;
    Row<kTower> tower_bias;
    std::array<Row<2 * kColorUnits>, kCellRows> cells;
    std::array<Row<kColorUnits>, color_feature::kEnd> colors;
    Row<kColorUnits> color_bias;
    std::array<Dense<2 * kSeatUnits, kHidden>, kStages> hidden;
    std::array<OutputLayer, kStages> output;
    int players;
  };

  // One instruction set's code.
  struct Kernels {
    Sum (*sum)(const Weights&, const Inputs::Features&);
    Estimate (*forward)(const Weights&, const Inputs::Situation&, const Sums&,
                        const std::array<int, kMaxPlayers>&);
  };
  static Kernels kernels_for(Cpu cpu);

  SeatNetwork(int players, const Arrays& arrays, Cpu cpu);

  int players() const override { return weights_.players; }
  std::unique_ptr<Evaluator<State>> make_evaluator() const override;

  Sum sum(const Inputs::Features& features) const { return kernels_.sum(weights_, features); }
  Estimate forward(const Inputs::Situation& situation, const Sums& sums,
                   const std::array<int, kMaxPlayers>& lead) const {
    return kernels_.forward(weights_, situation, sums, lead);
  }

 private:
  Weights weights_{};
  Kernels kernels_;
};

}  // namespace azul::classic
