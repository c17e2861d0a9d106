// The network as a model of one edition.
#pragma once

#include "base/play_only.hpp"
#include "nn/evaluator.hpp"
#include "nn/gradient.hpp"

namespace azul::nn {

template <Described Features>
class NetworkModel final : public Model<typename Features::State> {
 public:
  using State = typename Features::State;

  std::vector<ArraySpec> specs() const override { return specs_of(Features::kShape); }

  std::shared_ptr<Evaluation<State>> make(int players, const Arrays<const int>& weights,
                                          Cpu cpu) const override {
    return std::make_shared<NetworkEvaluation<Features>>(players, weights, cpu);
  }

  Loss add_gradient(std::span<const Example<State>> examples, const Arrays<const float>& weights,
                    const Arrays<float>& gradient, Cpu cpu) const override {
    if constexpr (kPlayOnly) left_out();
    // Like examples follow each other, so that their weights stay in the cache.
    std::vector<std::pair<int, const Example<State>*>> order;
    order.reserve(examples.size());
    for (const Example<State>& each : examples) {
      order.emplace_back(each.state.round() * 2 + static_cast<int>(each.state.has_mover()), &each);
    }
    std::ranges::sort(order);
    const auto learner = make_learner(Features::kShape, weights, gradient, cpu);
    for (const auto& [moment, example] : order) teach(*learner, *example);
    return learner->loss;
  }

 private:
  static void teach(Learner& learner, const Example<State>& example) {
    const State& state = as_evaluated(example.state);
    if (state.is_over()) return;
    Lesson lesson = {.players = state.players()};
    std::array<typename Features::View, kMaxPlayers> views;
    std::array<const typename Features::View*, kMaxPlayers> pointers{};
    int turn = 0;
    in_turn_order(state, state.to_move(), [&](int seat) {
      views[turn] = Features::view(state, seat, lesson.boards[turn]);
      pointers[turn] = &views[turn];
      lesson.target.win[turn] = example.target.prospects.win[seat];
      lesson.target.margin[turn] = example.target.prospects.margin[seat];
      lesson.target.edge[turn++] = example.target.prospects.edge[seat];
    });
    Features::describe(state, pointers, lesson.situation);
    MoveList<State> moves;
    if (example.state.has_mover()) {
      lesson.greedy_copy = Features::list_moves(example.state, views[0], moves);
    }
    lesson.moves = {moves.begin(), moves.end()};
    lesson.best = example.target.best;
    learner.learn(lesson);
  }
};

}  // namespace azul::nn
