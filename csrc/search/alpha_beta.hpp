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

  // For play: the first move is the best guess, but the moves' values may be of two depths.
  Report search(const State& root, const Limit& limit, const Wanted& wanted, Team& team) {
    return run(root, limit, wanted, team, &AlphaBetaWorker<State>::moves);
  }

  // For analysis: the moves are in the order of their figures.
  Report rank(const State& root, const Limit& limit, const Wanted& wanted, Team& team) {
    Report report = run(root, limit, wanted, team, &AlphaBetaWorker<State>::comparable_moves);
    sort_by_merit(report.moves, root.to_move(), Merit::kOdds);
    return report;
  }

 private:
  // The line is valued at its end, but is shown only up to a deal that it went on without.
  static Candidate candidate(const State& root, const std::vector<Action>& line,
                             Evaluator<State>& evaluator) {
    Candidate found;
    State shown = root;
    State last = root;
    for (const Action action : line) {
      advance(last, action);
      if (!shown.has_mover()) continue;
      shown.play(action);
      found.line.push_back(action);
    }
    found.prospects = evaluator.prospects(last);
    return found;
  }

  Report run(const State& root, const Limit& limit, const Wanted& wanted, Team& team,
             auto moves_of) {
    constexpr int kNodesPerCheck = 512;
    Budget budget(limit, team);
    Report report;
    std::atomic<i64> nodes = 0;
    team.run([&](int member) {
      Evaluator<State>& evaluator = *evaluators_[member];
      AlphaBetaWorker<State> worker(evaluator, evaluation_->has_policy(), table_,
                                    Meter(budget, member, kNodesPerCheck));
      worker.run(root, wanted, 2 + member % 2);
      nodes += worker.nodes();
      if (member != 0) return;
      if (team.size() > 1) team.stop();
      report.depth = worker.depth();
      report.resolved = worker.resolved();
      for (const auto& move : (worker.*moves_of)()) {
        if (std::ssize(report.moves) == wanted.top) break;
        report.moves.push_back(candidate(root, move.line, evaluator));
      }
    });
    report.nodes = nodes;
    return report;
  }

  std::shared_ptr<const Evaluation<State>> evaluation_;
  std::vector<std::unique_ptr<Evaluator<State>>> evaluators_;
  HintTable table_;
};

}  // namespace azul
