// The network in floating point, with the gradient of its loss.
#pragma once

#include "nn/layers.hpp"

namespace azul::nn {

// An example as the network sees it, with seats in turn order.
struct Lesson {
  int players;
  std::array<BoardInputs, kMaxPlayers> boards{};
  Situation situation{};
  Prospects target{};
  std::span<const MoveInputs> moves{};  // NOLINT(*-redundant-member-init): it may be left out.
  int greedy_copy = 0;
  Action best = kNoAction;  // The policy learns nothing unless this is one of the moves.
};

class Learner {
 public:
  virtual ~Learner() = default;
  virtual void learn(const Lesson& lesson) = 0;  // Adds to the gradient and to the loss.

  Loss loss;
};

// The arrays must outlive it.
std::unique_ptr<Learner> make_learner(const Shape& shape, const Arrays<const float>& weights,
                                      const Arrays<float>& gradient, Cpu cpu);

}  // namespace azul::nn
