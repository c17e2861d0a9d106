#include "editions/classic/eval/seat_network.hpp"

namespace azul::classic {

SeatNetwork::SeatNetwork(int players, const Arrays& arrays, Cpu cpu) : kernels_(kernels_for(cpu)) {
  weights_.players = players;
  copy_rows(arrays.boards, weights_.boards);
  copy_rows(arrays.seats, weights_.seats);
  copy_rows(arrays.cells, weights_.cells);
  copy_rows(arrays.colors, weights_.colors);
  weights_.leads.set(arrays.lead);
  std::ranges::copy(arrays.tower_bias, weights_.tower_bias.values.begin());
  std::ranges::copy(arrays.color_bias, weights_.color_bias.values.begin());
  for (int stage = 0; stage < kStages; ++stage) {
    weights_.hidden[stage].set(arrays.hidden, arrays.hidden_bias, stage);
    weights_.output[stage].set(arrays.output, arrays.output_bias, stage);
  }
}

std::unique_ptr<Evaluator<State>> SeatNetwork::make_evaluator() const {
  return std::make_unique<ProjectingEvaluator<SeatNetwork>>(*this);
}

}  // namespace azul::classic
