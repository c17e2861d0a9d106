// A tree asks about a position once as a leaf and again to expand it, and returns to a round's last
// positions many times, so the latest answers are kept.
#pragma once

#include "base/pages.hpp"
#include "nn/evaluation.hpp"

namespace azul {

// One thread's.
template <class State>
class RecentEstimates {
 public:
  explicit RecentEstimates(const Evaluation<State>& evaluation)
      : evaluator_(evaluation.make_evaluator()), entries_(kEntries * sizeof(Entry)) {}

  Prospects prospects(const State& state) { return find(state).prospects; }
  auto rate(const State& state) { return evaluator_->rate(state, find(state).insight); }

 private:
  static constexpr std::size_t kEntries = 512;  // More would push the weights out of the cache.

  struct Entry {
    u64 key = 0;
    Prospects prospects;
    Insight insight{};
  };

  const Entry& find(const State& state) {
    const u64 key = state.hash();
    Entry& entry = entries_.as<Entry>()[key % kEntries];
    if (entry.key != key) {
      entry.prospects = evaluator_->estimate(state, entry.insight).prospects(state.players());
      entry.key = key;
    }
    return entry;
  }

  std::unique_ptr<Evaluator<State>> evaluator_;
  Pages entries_;
};

}  // namespace azul
