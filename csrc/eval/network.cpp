#include "eval/network.hpp"

namespace azul::classic {
namespace {

NetworkKernels kernels_for([[maybe_unused]] Cpu cpu) {
#ifdef __x86_64__
  if (cpu == Cpu::kAvx512) return avx512::kNetworkKernels;
  if (cpu == Cpu::kAvx2) return avx2::kNetworkKernels;
#endif
  return baseline::kNetworkKernels;
}

}  // namespace

Network::Network(int players, const NetworkArrays& arrays, Cpu cpu) : kernels_(kernels_for(cpu)) {
  weights_.players = players;
  for (int unit = 0; unit < kTower; ++unit) {
    for (int row = feature::kNone + 1; row < features_for(players); ++row) {
      weights_.features[row].values[unit] = static_cast<u16>(arrays.features[row * kTower + unit]);
    }
    for (int lead = -kMaxLead; lead <= kMaxLead; ++lead) {
      weights_.leads[lead + kMaxLead].values[unit] =
          static_cast<u16>((lead * arrays.lead[unit] + 4) >> 3);
    }
  }
  for (int unit = 0; unit < kHidden; ++unit) {
    weights_.hidden_bias[unit] = arrays.hidden_bias[unit];
    for (int input = 0; input < 2 * kTower; ++input) {
      weights_.hidden[input / 2][unit][input % 2] = arrays.hidden[input * kHidden + unit];
    }
  }
  for (int stage = 0; stage < kStages; ++stage) {
    for (int output = 0; output < kOutputs; ++output) {
      weights_.output_bias[stage][output] = arrays.output_bias[stage * kOutputs + output];
      for (int unit = 0; unit < kHidden; ++unit) {
        weights_.output[stage][unit / 2][output][unit % 2] =
            arrays.output[(stage * kHidden + unit) * kOutputs + output];
      }
    }
  }
}

std::unique_ptr<Evaluator<State>> Network::make_evaluator() const {
  return std::make_unique<ProjectingEvaluator<Network>>(*this);
}

}  // namespace azul::classic
