// An edition's kind of evaluation, behind any/model.hpp.
#pragma once

#include "any/model.hpp"
#include "any/state_of.hpp"
#include "base/play_only.hpp"

namespace azul {

template <class Edition, class State = typename Edition::State>
const Evaluation<State>& fitting(const AnyEvaluation& any, const AnyState& state) {
  const auto* evaluation = dynamic_cast<const Evaluation<State>*>(&any);
  if (evaluation == nullptr) {
    refuse(Fault::kArgument, "this evaluation is not for ", Edition::kTitle);
  }
  check_players(any.players(), state);
  return *evaluation;
}

template <class Edition>
class ModelOf final : public AnyModel {
 public:
  using State = typename Edition::State;

  explicit ModelOf(const NamedModel<State>& named) : model_(named.get()) {}

  std::vector<ArraySpec> specs() const override { return model_.specs(); }
  std::shared_ptr<AnyEvaluation> make(int players, const Arrays<const int>& weights,
                                      Cpu cpu) const override {
    return model_.make(players, weights, cpu);
  }

  std::vector<TrainingGame> self_play(const std::shared_ptr<const AnyEvaluation>& evaluation,
                                      States starts, const SelfPlayRun& run,
                                      Team& team) const override {
    if constexpr (kPlayOnly) left_out();
    return play_for_training<State>({evaluation, &fitting<Edition>(*evaluation, *starts[0])},
                                    own(starts), run, team);
  }

  Loss add_gradient(States any, std::span<const StoredExample> stored,
                    const Arrays<const float>& weights, const Arrays<float>& gradient,
                    Cpu cpu) const override {
    if constexpr (kPlayOnly) left_out();
    const std::vector<State> starts = own(any);
    std::vector<Example<State>> examples;
    examples.reserve(stored.size());
    for (const auto& [key, start, played, target] : stored) {
      if (start >= starts.size()) refuse(Fault::kArgument, "a stored game has no start");
      examples.push_back({.state = replayed(starts[start], key, played), .target = target});
    }
    return model_.add_gradient(examples, weights, gradient, cpu);
  }

 private:
  static std::vector<State> own(States given) {
    std::vector<State> states;
    for (const AnyState* state : given) {
      if (&state->edition() != &given[0]->edition()) {
        refuse(Fault::kArgument, "one model cannot learn two editions");
      }
      check_players(given[0]->players(), *state);
      states.push_back(StateOf<Edition>::own(*state));
    }
    return states;
  }

  const Model<State>& model_;
};

}  // namespace azul
