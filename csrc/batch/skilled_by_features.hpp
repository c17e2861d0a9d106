// A `skilled` whose terms are the network's features of a move, and how far `greedy` rates it
// behind.
#pragma once

#include "base/noisy_best.hpp"
#include "batch/skilled.hpp"
#include "nn/inputs.hpp"

namespace azul {

struct NoMoreTerms {
  static constexpr int kWeights = 0;
  static int term(const auto& /*state*/, Action /*action*/) { return -1; }
};

// Features::list_moves() must not read its view. More::term() is one of its weights, or -1.
template <class Features, class More = NoMoreTerms>
class SkilledByFeatures {
 public:
  using State = typename Features::State;

  // These play as `greedy` does. The other terms are too weak to stand on their own.
  static std::vector<i8> prior() {
    std::vector<i8> weights(kMore + More::kWeights);
    for (int term = 0; term < kMore - kBehind; ++term) {
      weights[kBehind + term] = static_cast<i8>(-kSkilledPerLogit * (term % kSteps));
    }
    return weights;
  }

  static Action action(const State& state, SkilledWeights weights, Draws& draws) {
    NoisyBest best(draws);
    for_each_move(state, [&](Action action, const Terms& terms) {
      int rating = 0;
      for (const u16 term : terms) rating += weights[term];
      best.consider(action, rating * (NoisyBest::kMostNoise / 2));  // The noise is half a logit.
    });
    return best.action();
  }

  static std::vector<MoveTerms> terms(const State& state) {
    std::vector<MoveTerms> moves;
    for_each_move(state, [&](Action action, const Terms& its) { moves.push_back({action, its}); });
    return moves;
  }

 private:
  static constexpr int kSteps = 32;  // Of a quarter of a point, for each stage.
  static constexpr int kBehind = Features::kShape.moves.copies * Features::kShape.moves.rows;
  static constexpr int kMore = kBehind + Features::kShape.stages * kSteps;

  template <class Visit>
  static void for_each_move(const State& state, Visit visit) {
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
      if (const int more = More::term(state, move.greedy.action); more >= 0) {
        terms.push(nn::feature_at(kMore + more));
      }
      visit(move.greedy.action, terms);
    }
  }
};

}  // namespace azul
