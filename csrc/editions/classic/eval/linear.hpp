// A linear evaluation for two players: one weight for each feature at each stage.
#pragma once

#include <span>

#include "editions/classic/eval/features.hpp"
#include "editions/classic/eval/projecting.hpp"

namespace azul::classic {

class Linear final : public Evaluation<State> {
 public:
  using Inputs = PairInputs;
  using Sum = std::array<int, kStages>;

  // `weights` is features x kStages, in 256ths of a point. `slopes` turns a margin into a logit
  // at each stage, in 4096ths.
  Linear(std::span<const i16> weights, std::span<const i16> slopes)
      : weights_(weights.begin(), weights.end()), slopes_(slopes.begin(), slopes.end()) {}

  int players() const override { return 2; }
  std::unique_ptr<Evaluator<State>> make_evaluator() const override;

  Sum sum(const BoardFeatures& features) const {
    Sum sums{};
    for (const Feature feature : features) {
      for (int stage = 0; stage < kStages; ++stage) sums[stage] += weight(feature, stage);
    }
    return sums;
  }

  // The table's features are the same for both seats, so they cancel.
  Estimate forward(const Inputs::Situation& situation,
                   const std::array<const Sum*, kMaxPlayers>& sums,
                   const std::array<int, kMaxPlayers>& lead) const {
    const int stage = situation.stage;
    int change = (*sums[0])[stage] - (*sums[1])[stage];
    for (const Feature feature : situation.seats[0]) change += weight(feature, stage);
    for (const Feature feature : situation.seats[1]) change -= weight(feature, stage);
    const i64 margin = lead[0] * Estimate::kUnit + change;
    const auto logit = static_cast<int>(margin * slopes_[stage] / 8192);
    return {.logit = {logit, -logit}, .margin = {change, -change}};
  }

 private:
  int weight(Feature feature, int stage) const { return weights_[feature * kStages + stage]; }

  std::vector<i16> weights_;
  std::vector<i16> slopes_;
};

}  // namespace azul::classic
