// A kind of evaluation, as files and training see it: arrays of weights, and their gradient.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/cpu.hpp"
#include "nn/evaluation.hpp"

namespace azul {

constexpr int kMarginScale = 8;  // Points to a unit of a model's inputs and outputs.

// An array is copies x rows x width. Its copies serve different rounds or stages.
struct ArraySpec {
  std::string_view name;
  int copies;
  int rows;
  int width;
  int unit;  // The integer that stands for a weight of 1.

  std::size_t size() const { return static_cast<std::size_t>(copies) * rows * width; }
};

// In the order of a model's specs.
template <class Number>
using Arrays = std::vector<std::span<Number>>;

// What a position should teach.
struct Target {
  Prospects prospects;
  Action best;  // kNoAction where there is no mover.
};

template <class State>
struct Example {
  State state;  // Not over.
  Target target;
};

// Sums over examples.
struct Loss {
  double value = 0;
  double policy = 0;
};

// Adds the Huber loss of an error in points to `loss`, and returns its slope, in kMarginScales.
inline float huber(float points, float weight, double& loss) {
  constexpr float kDelta = 1.5F;
  const float error = points / kMarginScale;
  const float slope = std::clamp(error, -kDelta, kDelta);
  loss += weight * slope * (error - slope / 2);
  return weight * slope;
}

template <class State>
class Model {
 public:
  virtual ~Model() = default;

  virtual std::vector<ArraySpec> specs() const = 0;
  virtual std::shared_ptr<Evaluation<State>> make(int players, const Arrays<const int>& weights,
                                                  Cpu cpu) const = 0;
  // Adds the gradient of the examples' summed loss. Every instruction set gives the same bits.
  virtual Loss add_gradient(std::span<const Example<State>> examples,
                            const Arrays<const float>& weights, const Arrays<float>& gradient,
                            Cpu cpu) const = 0;
};

template <class State>
struct NamedModel {
  std::string_view kind;
  const Model<State>& (*get)();
};

}  // namespace azul
