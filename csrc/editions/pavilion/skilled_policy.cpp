#include "editions/pavilion/skilled_policy.hpp"

#include "base/noisy_best.hpp"
#include "editions/pavilion/eval/features.hpp"

namespace azul::pavilion {
namespace {

constexpr int kSteps = 32;  // Of a quarter of a point.

// Where each block starts.
constexpr int kBehind = kMoveCopies * move_feature::kEnd;  // stage, steps
constexpr int kDrafted = kBehind + kStages * kSteps;       // round, color, in hand (to 7)
constexpr int kWeights = kDrafted + kLastRound * kColors * 8;

template <class Visit>
void for_each_move(const State& state, Visit visit) {
  nn::MoveList<State> moves;
  const int stage = Features::list_moves(state, {}, moves);
  const auto rating = [](const nn::MoveInputs& move) { return move.greedy.rating; };
  const int top = rating(*std::ranges::max_element(moves, {}, rating));
  for (const nn::MoveInputs& move : moves) {
    Terms terms{};
    for (const nn::Feature row : move.rows) {
      if (row != nn::kNone) terms.push(row);
    }
    const int steps = std::min((top - rating(move)) * 4 / kRatingPerPoint, kSteps - 1);
    terms.push(nn::feature_at(kBehind + stage * kSteps + steps));
    if (state.phase() == Phase::kDraft) {
      const int color = color_of(move.greedy.action);
      const int held = std::min(state.mover().hand()[color], 7);
      terms.push(nn::feature_at(kDrafted + ((state.round() - 1) * kColors + color) * 8 + held));
    }
    visit(move.greedy.action, terms);
  }
}

}  // namespace

// These play as `greedy` does. The other terms are too weak to stand on their own.
std::vector<i8> skilled_prior(const State& /*state*/) {
  std::vector<i8> weights(kWeights);
  for (int term = 0; term < kStages * kSteps; ++term) {
    weights[kBehind + term] = static_cast<i8>(-kSkilledPerLogit * (term % kSteps));
  }
  return weights;
}

Action skilled_action(const State& state, SkilledWeights weights, Draws& draws) {
  NoisyBest best(draws);
  for_each_move(state, [&](Action action, const Terms& terms) {
    int rating = 0;
    for (const u16 term : terms) rating += weights[term];
    best.consider(action, rating * (NoisyBest::kMostNoise / 2));  // So the noise is half a logit.
  });
  return best.action();
}

std::vector<MoveTerms> skilled_terms(const State& state) {
  std::vector<MoveTerms> moves;
  for_each_move(state,
                [&](Action action, const Terms& terms) { moves.push_back({action, terms}); });
  return moves;
}

}  // namespace azul::pavilion
