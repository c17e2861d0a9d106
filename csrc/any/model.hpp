// A kind of evaluation of any edition: see nn/model.hpp.
#pragma once

#include "any/state.hpp"
#include "learn/self_play.hpp"

namespace azul {

// A position of a training game, and what it should teach.
struct StoredExample {
  GameKey key;
  std::size_t start;
  std::span<const Action> played;  // The steps before it.
  Target target;
};

// Lists of starts must not be empty, and must be for one number of players.
class AnyModel {
 public:
  virtual ~AnyModel() = default;
  virtual std::vector<ArraySpec> specs() const = 0;
  virtual std::shared_ptr<AnyEvaluation> make(int players, const Arrays<const int>& weights,
                                              Cpu cpu) const = 0;
  virtual std::vector<TrainingGame> self_play(
      const std::shared_ptr<const AnyEvaluation>& evaluation, States starts, const SelfPlayRun& run,
      Team& team) const = 0;
  virtual Loss add_gradient(States starts, std::span<const StoredExample> examples,
                            const Arrays<const float>& weights, const Arrays<float>& gradient,
                            Cpu cpu) const = 0;
};

}  // namespace azul
