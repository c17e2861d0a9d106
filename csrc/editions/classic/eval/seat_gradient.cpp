#include "editions/classic/eval/seat_gradient.hpp"

#include <cmath>
#include <cstring>
#include <vector>

namespace azul::classic {
namespace {

using Weights = SeatArrays<const float, const float>;
using Gradient = SeatArrays<float, float>;
using BySeat = std::array<float, kMaxPlayers>;
using Outputs = std::array<std::array<float, kOutputs>, kMaxPlayers>;

constexpr float kMarginWeight = 0.2F;  // Beside an edge, which says the same with less noise.
constexpr float kHuberDelta = 1.5F;
constexpr int kCellWidth = std::tuple_size_v<SeatInputs::CellFeatures>;
constexpr int kSeatWidth = std::tuple_size_v<SeatInputs::SeatFeatures>;
constexpr int kColorWidth = std::tuple_size_v<SeatInputs::ColorFeatures>;

// Adds the Huber loss of an error in points to `loss`, and returns its slope, in kMarginScales.
float huber(float points, float weight, float& loss) {
  const float error = points / kMarginScale;
  const float slope = std::clamp(error, -kHuberDelta, kHuberDelta);
  loss += weight * slope * (error - slope / 2);
  return weight * slope;
}

// Replaces the outputs with the slopes of the loss that it returns.
float back_from_loss(const SeatSample& sample, Outputs& outputs) {
  const int players = sample.players;
  const auto seats = static_cast<float>(players);
  BySeat scores{};
  float sum = 0;
  for (int turn = 0; turn < players; ++turn) {
    scores[turn] =
        static_cast<float>(sample.totals[turn]) + outputs[turn][kScoreChange] * kMarginScale;
    sum += scores[turn];
  }
  BySeat edge{};
  BySeat logit{};
  for (int turn = 0; turn < players; ++turn) {
    edge[turn] = (scores[turn] * seats - sum) / (seats - 1);
    logit[turn] =
        edge[turn] / kMarginScale * (1 + outputs[turn][kLogitSlope]) + outputs[turn][kLogitOffset];
  }
  const float top = *std::max_element(logit.begin(), logit.begin() + players);
  BySeat odds{};
  float all_odds = 0;
  for (int turn = 0; turn < players; ++turn) {
    odds[turn] = std::exp(logit[turn] - top);
    all_odds += odds[turn];
  }

  // The margin corrects the lead as it is, and so does not move the scores.
  const BySeat lead = leads(scores, players);
  const float log_sum = top + std::log(all_odds);
  float loss = 0;
  BySeat by_edge{};
  float by_edges = 0;
  for (int turn = 0; turn < players; ++turn) {
    auto& out = outputs[turn];
    loss += sample.weight * sample.wins[turn] * (log_sum - logit[turn]);
    const float by_logit = sample.weight * (odds[turn] / all_odds - sample.wins[turn]);
    by_edge[turn] = by_logit * (1 + out[kLogitSlope]) +
                    huber(edge[turn] - sample.edges[turn], sample.weight / seats, loss);
    by_edges += by_edge[turn];
    out[kMarginChange] =
        huber(lead[turn] + out[kMarginChange] * kMarginScale - sample.margins[turn],
              kMarginWeight * sample.weight / seats, loss);
    out[kLogitSlope] = by_logit * edge[turn] / kMarginScale;
    out[kLogitOffset] = by_logit;
  }
  for (int turn = 0; turn < players; ++turn) {
    outputs[turn][kScoreChange] = (by_edge[turn] * seats - by_edges) / (seats - 1);
  }
  return loss;
}

namespace baseline {
constexpr int kBytes = 16;
#include "editions/classic/eval/seat_gradient.inc"
}  // namespace baseline

#ifdef __x86_64__
AZUL_TARGET_BEGIN(AZUL_AVX2)
namespace avx2 {
constexpr int kBytes = 32;
#include "editions/classic/eval/seat_gradient.inc"  // NOLINT(readability-duplicate-include)
}  // namespace avx2
AZUL_TARGET_END

AZUL_TARGET_BEGIN(AZUL_AVX512)
namespace avx512 {
constexpr int kBytes = 64;
#include "editions/classic/eval/seat_gradient.inc"  // NOLINT(readability-duplicate-include)
}  // namespace avx512
AZUL_TARGET_END
#endif

}  // namespace

double add_seat_gradient(const Weights& weights, std::span<const SeatSample> samples,
                         const Gradient& gradient, [[maybe_unused]] Cpu cpu) {
  auto* add_stage = &baseline::add_stage;
#ifdef __x86_64__
  if (cpu == Cpu::kAvx2) add_stage = &avx2::add_stage;
  if (cpu == Cpu::kAvx512) add_stage = &avx512::add_stage;
#endif
  // A stage at a time, so that its weights stay in the cache.
  double loss = 0;
  for (int stage = 0; stage < kStages; ++stage)
    loss += add_stage(weights, samples, stage, gradient);
  return loss;
}

}  // namespace azul::classic
