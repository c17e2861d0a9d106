// A small network in integers. Every instruction set gives the same output.
//
//   each seat:  its features' rows + lead * lead row -> kTower sums, clipped to 0..4
//   two towers: -> kHidden units, clipped to 0..16
//   the stage:  -> kOutputs outputs
//
// With two players, the towers are the seats' in turn order, and the outputs are their logits and
// then their changes of margin. With more, the two layers run once for each seat, on its tower and
// the sum of all towers over 4, so that every seat's games teach the same weights. Its outputs are
// then as SeatOutput lists them.
//
// Sums and units are in 512ths, and the two layers' weights in 1024ths. Arithmetic wraps, so no
// weights can make it undefined; training keeps them small enough that it never does.
#pragma once

#include <span>

#include "base/cpu.hpp"
#include "eval/projecting.hpp"

namespace azul::classic {

constexpr int kTower = 64;
constexpr int kHidden = 32;
constexpr int kOutputs = 4;
constexpr int kMaxLead = 63;     // A greater lead looks like this one to the towers.
constexpr int kMarginScale = 8;  // Points to a unit of margin output.

enum SeatOutput : u8 {
  kScoreChange,   // Only its differences between seats mean anything. They give the edges.
  kMarginChange,  // From the lead in those scores.
  kLogitSlope,    // Less 1, for kMarginScale points of edge.
  kLogitOffset,
};

struct alignas(64) TowerRow {
  std::array<u16, kTower> values;
};

// As trained, each matrix with a row for each input.
struct NetworkArrays {
  std::span<const i16> features;     // features_for(players) x kTower
  std::span<const i16> lead;         // kTower, for 8 points
  std::span<const i16> hidden;       // (2 * kTower) x kHidden
  std::span<const int> hidden_bias;  // kHidden
  std::span<const i16> output;       // kStages x kHidden x kOutputs
  std::span<const int> output_bias;  // kStages x kOutputs
};

// As the kernels want them: the weights of two neighbouring inputs share a 32-bit word.
struct NetworkWeights {
  using Pair = std::array<i16, 2>;

  std::array<TowerRow, features_for(kMaxPlayers)> features;
  std::array<TowerRow, 2 * kMaxLead + 1> leads;
  alignas(64) std::array<std::array<Pair, kHidden>, kTower> hidden;
  alignas(64) std::array<int, kHidden> hidden_bias;
  alignas(64) std::array<std::array<std::array<Pair, kOutputs>, kHidden / 2>, kStages> output;
  alignas(64) std::array<std::array<int, kOutputs>, kStages> output_bias;
  int players;
};

// One instruction set's code.
struct NetworkKernels {
  TowerRow (*sum)(const NetworkWeights&, const BoardFeatures&);
  using Forward = Estimate(const NetworkWeights&, const Situation&,
                           const std::array<const TowerRow*, kMaxPlayers>&,
                           const std::array<int, kMaxPlayers>&);
  Forward* for_two;
  Forward* for_more;
};

namespace baseline {
extern const NetworkKernels kNetworkKernels;
}
namespace avx2 {
extern const NetworkKernels kNetworkKernels;
}
namespace avx512 {
extern const NetworkKernels kNetworkKernels;
}

class Network final : public Evaluation<State> {
 public:
  using Sum = TowerRow;

  Network(int players, const NetworkArrays& arrays, Cpu cpu);

  int players() const override { return weights_.players; }
  std::unique_ptr<Evaluator<State>> make_evaluator() const override;

  Sum sum(const BoardFeatures& features) const { return kernels_.sum(weights_, features); }
  Estimate forward(const Situation& situation, const std::array<const Sum*, kMaxPlayers>& sums,
                   const std::array<int, kMaxPlayers>& lead) const {
    return (players() == 2 ? kernels_.for_two : kernels_.for_more)(weights_, situation, sums, lead);
  }

 private:
  NetworkWeights weights_{};
  NetworkKernels kernels_;
};

}  // namespace azul::classic
