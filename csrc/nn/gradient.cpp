#include "nn/gradient.hpp"

#include <cmath>
#include <cstring>

namespace azul::nn {
namespace {

using BySeat = std::array<float, kMaxPlayers>;
using Outputs = std::array<std::array<float, kOutputs>, kMaxPlayers>;

constexpr float kMarginWeight = 0.2F;  // Beside an edge, which says the same with less noise.
constexpr float kPolicyWeight = 0.05F;

// Replaces logits with their shares, and returns the logarithm of the sum of their powers.
float softmax(std::span<float> logits) {
  const float top = std::ranges::max(logits);
  float sum = 0;
  for (float& logit : logits) sum += logit = exp_of_negative(logit - top);
  for (float& share : logits) share /= sum;
  return top + std::log(sum);
}

// Replaces the outputs with the slopes of their loss, which it adds to `loss`.
void back_from_loss(const Lesson& lesson, Outputs& outputs, double& loss) {
  const int players = lesson.players;
  const auto seats = static_cast<float>(players);
  const Prospects& target = lesson.target;
  BySeat scores{};
  float sum = 0;
  for (int turn = 0; turn < players; ++turn) {
    scores[turn] = static_cast<float>(lesson.situation.totals[turn]) +
                   outputs[turn][kScoreChange] * kMarginScale;
    sum += scores[turn];
  }
  BySeat edge{};
  BySeat logit{};
  for (int turn = 0; turn < players; ++turn) {
    edge[turn] = (scores[turn] * seats - sum) / (seats - 1);
    logit[turn] =
        edge[turn] / kMarginScale * (1 + outputs[turn][kLogitSlope]) + outputs[turn][kLogitOffset];
  }
  BySeat win = logit;
  const float log_sum = softmax(std::span(win).first(players));

  // The margin corrects the lead as it is, and so does not move the scores.
  const BySeat lead = leads(scores, players);
  BySeat by_edge{};
  float by_edges = 0;
  for (int turn = 0; turn < players; ++turn) {
    auto& out = outputs[turn];
    loss += target.win[turn] * (log_sum - logit[turn]);
    const float by_logit = win[turn] - target.win[turn];
    by_edge[turn] =
        by_logit * (1 + out[kLogitSlope]) + huber(edge[turn] - target.edge[turn], 1 / seats, loss);
    by_edges += by_edge[turn];
    out[kMarginChange] = huber(lead[turn] + out[kMarginChange] * kMarginScale - target.margin[turn],
                               kMarginWeight / seats, loss);
    out[kLogitSlope] = by_logit * edge[turn] / kMarginScale;
    out[kLogitOffset] = by_logit;
  }
  for (int turn = 0; turn < players; ++turn) {
    outputs[turn][kScoreChange] = (by_edge[turn] * seats - by_edges) / (seats - 1);
  }
}

namespace baseline {
constexpr int kBytes = 16;
#include "nn/gradient.inc"
}  // namespace baseline

#ifdef __x86_64__
AZUL_TARGET_BEGIN(AZUL_AVX2)
namespace avx2 {
constexpr int kBytes = 32;
#include "nn/gradient.inc"  // NOLINT(readability-duplicate-include)
}  // namespace avx2
AZUL_TARGET_END

AZUL_TARGET_BEGIN(AZUL_AVX512)
namespace avx512 {
constexpr int kBytes = 64;
#include "nn/gradient.inc"  // NOLINT(readability-duplicate-include)
}  // namespace avx512
AZUL_TARGET_END
#endif

}  // namespace

std::unique_ptr<Learner> make_learner(const Shape& shape, const Arrays<const float>& weights,
                                      const Arrays<float>& gradient, [[maybe_unused]] Cpu cpu) {
#ifdef __x86_64__
  if (cpu == Cpu::kAvx512) return std::make_unique<avx512::Passes>(shape, weights, gradient);
  if (cpu == Cpu::kAvx2) return std::make_unique<avx2::Passes>(shape, weights, gradient);
#endif
  return std::make_unique<baseline::Passes>(shape, weights, gradient);
}

}  // namespace azul::nn
