// Alpha-beta to the end of the round, for two players. Threads search the same position and help
// each other through the table.
#pragma once

#include "search/alpha_beta_worker.hpp"

namespace azul {

template <class State>
class AlphaBeta {
 public:
  AlphaBeta(std::shared_ptr<const Evaluation<State>> evaluation, int threads, std::size_t bytes)
      : evaluation_(std::move(evaluation)), table_(bytes) {
    for (int member = 0; member < threads; ++member) {
      evaluators_.push_back(evaluation_->make_evaluator());
    }
  }

  int threads() const { return static_cast<int>(evaluators_.size()); }

  // The search makes no random choices, so it has no use for a seed.
  void reset(u64 /*seed*/) { table_.clear(); }

  Report search(const State& root, const Limit& limit, int top, Team& team) {
    constexpr int kNodesPerCheck = 512;
    Budget budget(limit, team);
    Report report;
    std::atomic<i64> nodes = 0;
    team.run([&](int member) {
      Evaluator<State>& evaluator = *evaluators_[member];
      AlphaBetaWorker<State> worker(evaluator, table_, Meter(budget, member, kNodesPerCheck));
      worker.run(root, top, 2 + member % 2);
      nodes += worker.nodes();
      if (member != 0) return;
      if (team.size() > 1) team.stop();
      report.depth = worker.depth();
      for (const auto& move : worker.moves()) {
        if (std::ssize(report.moves) == top) break;
        State last = root;
        for (const Action action : move.line) last.play_untiled(action);
        report.moves.push_back(
            {.line = move.line, .prospects = evaluator.estimate(last).prospects(2)});
      }
    });
    report.nodes = nodes;
    return report;
  }

 private:
  std::shared_ptr<const Evaluation<State>> evaluation_;
  std::vector<std::unique_ptr<Evaluator<State>>> evaluators_;
  HintTable table_;
};

}  // namespace azul
