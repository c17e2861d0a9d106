// The layers of which both networks are made, in integers.
//
// Sums and units are in 512ths, and the dense layers' weights in 1024ths. Arithmetic wraps, so no
// weights can make it undefined, and every instruction set gives the same output.
#pragma once

#include <span>

#include "base/cpu.hpp"
#include "editions/classic/eval/projection.hpp"

namespace azul::classic {

constexpr int kTower = 64;
constexpr int kHidden = 32;
constexpr int kOutputs = 4;
constexpr int kTowerTop = 4;  // Units are clipped to between 0 and these.
constexpr int kHiddenTop = 16;
constexpr int kMaxLead = 63;     // A greater lead looks like this one to the towers.
constexpr int kMarginScale = 8;  // Points to a unit of lead input, or of margin output.

template <int Width>
struct alignas(64) Row {
  std::array<u16, Width> values;
};

// Row 0 is padding, and stays zero.
template <int Width, std::size_t Count>
void copy_rows(std::span<const i16> weights, std::array<Row<Width>, Count>& rows) {
  for (std::size_t index = Width; index < Count * Width; ++index) {
    rows[index / Width].values[index % Width] = static_cast<u16>(weights[index]);
  }
}

// What each lead adds to a tower.
class LeadRows {
 public:
  void set(std::span<const i16> weights) {
    for (int lead = -kMaxLead; lead <= kMaxLead; ++lead) {
      for (int unit = 0; unit < kTower; ++unit) {
        rows_[lead + kMaxLead].values[unit] = static_cast<u16>((lead * weights[unit] + 4) >> 3);
      }
    }
  }
  const Row<kTower>& operator[](int lead) const {
    return rows_[std::clamp(lead, -kMaxLead, kMaxLead) + kMaxLead];
  }

 private:
  std::array<Row<kTower>, 2 * kMaxLead + 1> rows_{};
};

// As the kernels want it: the weights of two neighbouring inputs share a 32-bit word.
template <int Inputs, int Units>
struct Dense {
  alignas(64) std::array<std::array<std::array<i16, 2>, Units>, Inputs / 2> pairs;
  alignas(64) std::array<int, Units> bias;

  // From one of several layers, each with a row of weights for each input.
  void set(std::span<const i16> weights, std::span<const int> biases, int layer) {
    for (int unit = 0; unit < Units; ++unit) {
      bias[unit] = biases[layer * Units + unit];
      for (int input = 0; input < Inputs; ++input) {
        pairs[input / 2][unit][input % 2] = weights[(layer * Inputs + input) * Units + unit];
      }
    }
  }
};

using OutputLayer = Dense<kHidden, kOutputs>;

}  // namespace azul::classic
