// The network for two players. Its scales are in layers.hpp.
//
//   each seat:   its features' rows + the table's + lead * lead row -> a tower
//   both towers: in turn order -> kHidden units
//   the stage:   -> two logits, then two changes of margin
#pragma once

#include "editions/classic/eval/features.hpp"
#include "editions/classic/eval/layers.hpp"
#include "editions/classic/eval/projecting.hpp"

namespace azul::classic {

class Network final : public Evaluation<State> {
 public:
  using Inputs = PairInputs;
  using Sum = Row<kTower>;
  using Sums = std::array<const Sum*, kMaxPlayers>;

  // As trained, each matrix with a row for each input.
  struct Arrays {
    std::span<const i16> features;     // feature::kEnd x kTower
    std::span<const i16> lead;         // kTower
    std::span<const i16> hidden;       // (2 * kTower) x kHidden
    std::span<const int> hidden_bias;  // kHidden
    std::span<const i16> output;       // kStages x kHidden x kOutputs
    std::span<const int> output_bias;  // kStages x kOutputs
  };

  struct Weights {
    std::array<Row<kTower>, feature::kEnd> features;
    LeadRows leads;
    Dense<2 * kTower, kHidden> hidden;
    std::array<OutputLayer, kStages> output;
  };

  // One instruction set's code.
  struct Kernels {
    Sum (*sum)(const Weights&, const BoardFeatures&);
    Estimate (*forward)(const Weights&, const Inputs::Situation&, const Sums&,
                        const std::array<int, kMaxPlayers>&);
  };
  static Kernels kernels_for(Cpu cpu);

  Network(const Arrays& arrays, Cpu cpu);

  int players() const override { return 2; }
  std::unique_ptr<Evaluator<State>> make_evaluator() const override;

  Sum sum(const BoardFeatures& features) const { return kernels_.sum(weights_, features); }
  Estimate forward(const Inputs::Situation& situation, const Sums& sums,
                   const std::array<int, kMaxPlayers>& lead) const {
    return kernels_.forward(weights_, situation, sums, lead);
  }

 private:
  Weights weights_{};
  Kernels kernels_;
};

}  // namespace azul::classic
