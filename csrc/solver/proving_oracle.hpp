// An oracle that runs the prover over an edition's round, on a table that grows as it fills.
#pragma once

#include <deque>

#include "solver/prover.hpp"

namespace azul {

template <RoundModel Model>
class ProvingOracle final : public Oracle<typename Model::State> {
 public:
  using State = typename Model::State;
  using Node = typename Model::Node;

  ProvingOracle(const State& root, const SolverOptions& options)
      : root_(root),
        threads_(options.threads),
        table_(options.table_bytes),
        stores_left_(table_.capacity() / 2) {
    provers_.emplace_back(root, options.hero, table_);
  }

  std::optional<Answer> probe(const State& state, Bound bound, int beta,
                              const Workforce& workforce) override {
    if (const auto value = model().settled_value(state, bound)) {
      return Answer{.value = *value, .move = kNoAction};
    }
    const Node node = model().node_of(state);

    // A probe pauses to call in more threads or to grow the table, and resumes from the table.
    constexpr i64 kStoresAlone = 256;
    constexpr i64 kNoLimit = std::numeric_limits<i64>::max();
    for (bool shared = false;; shared = threads_ > 1) {
      const i64 room = table_.can_grow() ? stores_left_ : kNoLimit;
      const i64 allowed = threads_ > 1 && !shared ? std::min(room, kStoresAlone) : room;
      Probe probe = {.bound = bound, .beta = beta, .shared = shared, .stores_left = allowed};
      std::optional<Answer> answer = shared ? together(node, probe, workforce)
                                            : provers_[0].answer(node, probe, workforce.meters[0]);
      stores_left_ -= allowed - probe.stores_left;
      if (answer) {
        answer->move = model().action_of(state, answer->move);
        return answer;
      }
      if (std::ranges::any_of(workforce.meters, &Meter::exhausted)) return std::nullopt;
      if (stores_left_ <= 0 && table_.can_grow()) grow(workforce);
    }
  }

  int guess(const State& state, Bound bound, Meter& meter) override {
    if (const auto value = model().settled_value(state, bound)) return *value;
    return provers_[0].guess(model().node_of(state), bound, -kEndless, kEndless, meter);
  }

  bool sure_to_end(const State& state) override { return model().sure_to_end(state); }

 private:
  Model& model() { return provers_[0].model(); }

  std::optional<Answer> together(const Node& node, Probe& probe, const Workforce& workforce) {
    while (std::ssize(provers_) < threads_) provers_.emplace_back(root_, model().hero(), table_);
    std::optional<Answer> first;
    std::atomic<bool> answered = false;
    table_.share(true);
    workforce.team.run([&](int member) {
      const std::optional<Answer> answer =
          provers_[member].answer(node, probe, workforce.meters[member]);
      if (answer && !answered.exchange(true)) first = answer;
      probe.done = true;
    });
    table_.share(false);
    return first;
  }

  // Moving a large table takes a while, so one that would outlast the budget stays as it is.
  void grow(const Workforce& workforce) {
    constexpr auto kTimePerEntry = std::chrono::nanoseconds(60);
    if (workforce.meters[0].has_time(table_.capacity() * kTimePerEntry)) {
      table_.grow([&workforce] { return workforce.meters[0].keep_going(); });
    }
    // The other threads wait while one moves the table, so with several it gets fuller first.
    stores_left_ = table_.capacity() / (threads_ > 1 ? 1 : 2);
  }

  State root_;
  int threads_;
  typename Model::Table table_;
  i64 stores_left_;
  std::deque<Prover<Model>> provers_;
};

}  // namespace azul
