#include "editions/classic/eval/network.hpp"

namespace azul::classic {

Network::Network(const Arrays& arrays, Cpu cpu) : kernels_(kernels_for(cpu)) {
  copy_rows(arrays.features, weights_.features);
  weights_.leads.set(arrays.lead);
  weights_.hidden.set(arrays.hidden, arrays.hidden_bias, 0);
  for (int stage = 0; stage < kStages; ++stage) {
    weights_.output[stage].set(arrays.output, arrays.output_bias, stage);
  }
}

std::unique_ptr<Evaluator<State>> Network::make_evaluator() const {
  return std::make_unique<ProjectingEvaluator<Network>>(*this);
}

}  // namespace azul::classic
