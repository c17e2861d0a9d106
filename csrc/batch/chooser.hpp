// One thread's use of a policy that needs no search.
#pragma once

#include "base/error.hpp"
#include "base/noisy_best.hpp"
#include "batch/policy.hpp"
#include "game/knowledge.hpp"

namespace azul {

template <class State>
class Chooser {
 public:
  explicit Chooser(const Policy& policy) : policy_(policy) {
    if (policy.kind == PolicyKind::kSearch) {
      refuse(Fault::kArgument, "a search can play whole games, and not single moves or rollouts");
    }
    if (policy.kind == PolicyKind::kNetwork) {
      evaluator_ =
          dynamic_cast<const Evaluation<State>&>(*policy.evaluation).make_light_evaluator();
    }
  }

  const Policy& policy() const { return policy_; }
  PolicyKind kind() const { return policy_.kind; }

  void begin(GameKey /*game*/) {}

  Action choose(const State& state, Draws& draws) {
    if (kind() == PolicyKind::kRandom) return random_action(state, draws);
    if (kind() == PolicyKind::kGreedy) return greedy_action(state, draws);
    if (kind() == PolicyKind::kSkilled) return skilled_action(state, policy_.weights, draws);
    return evaluator_ ? ask_network(state, draws) : ask_function(state, draws);
  }

 private:
  // The policy output's favorite, after up to one and a half logits of noise. That output cannot
  // follow a plan through a turn of several steps, so there its likely moves are each estimated.
  [[gnu::noinline]] Action ask_network(const State& whole, Draws& draws) {
    constexpr int kLikelyGap = 3 * kRatingPerLogit;
    NoisyBest best(draws);
    const State& state = known_to_mover(whole);
    for (const auto [action, rating] : evaluator_->rate(state)) {
      if constexpr (Stepped<State>) {
        if (rating < -kLikelyGap) continue;
        State next = state;
        next.play(action);
        best.consider(action, evaluator_->estimate(next).edge[state.to_move()] / 4 + rating / 16);
      } else {
        best.consider(action, rating / 6);
      }
    }
    return best.action();
  }

  [[gnu::noinline]] Action ask_function(const State& state, Draws& draws) const {
    using Api = compiled::ApiOf<State>;
    compiled::Position copy;  // The policy cannot harm the game by writing to it.
    const int action =
        policy_.function(&Api::kTable, Api::write(known_to_mover(state), &copy), draws.word());
    if (!Api::is_legal(state, action)) {
      refuse(Fault::kIllegalAction, "the compiled policy chose action ", action,
             ", which is not legal in ", format_position(state));
    }
    return static_cast<Action>(action);
  }

  Policy policy_;
  std::unique_ptr<Evaluator<State>> evaluator_;
};

}  // namespace azul
