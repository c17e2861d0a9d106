// Solving every legal move. They share a limit evenly, and what one leaves unused goes to those
// still unsolved.
#pragma once

#include "search/allowance.hpp"
#include "solver/solver.hpp"

namespace azul {

using ProofsReport = std::function<void(const std::vector<Proof>&)>;

template <Solvable State>
class EveryMove {
 public:
  EveryMove(Solver<State>& solver, Goal goal) : solver_(solver), goal_(goal) {
    const State& root = solver.root();
    root.for_each_action([&](Action action) {
      if (first_twin(root, action) == action) proofs_.emplace_back().line = {action};
    });
  }

  // Best first. `report` is called now and then with the same, and may throw to interrupt.
  std::vector<Proof> solve(const Limit& limit, const ProofsReport& report) {
    Allowance allowance(limit, [&] { report(ranked()); });
    std::vector<Proof*> pending;
    pending.reserve(proofs_.size());
    for (Proof& proof : proofs_) pending.push_back(&proof);
    while (true) {
      for (std::size_t index = 0; index < pending.size(); ++index) {
        Proof& known = *pending[index];
        const Proof before = known;
        const Limit share = allowance.left(1 / static_cast<double>(pending.size() - index));
        const Proof latest = solver_.solve(share, goal_, before.line[0], [&](const Proof& so_far) {
          known = joined(before, so_far);
          report(ranked());
        });
        known = joined(before, latest);
        allowance.spend(latest.nodes);
      }
      const auto solved = std::erase_if(pending, [](const Proof* each) { return each->complete; });
      if (solved == 0 || pending.empty() || allowance.exhausted()) return ranked();
    }
  }

 private:
  static int lowest(const Proof& proof) { return proof.lower.value_or(-kEndless); }
  static int highest(const Proof& proof) { return proof.upper.value_or(kEndless); }

  // Two attempts at one move. A small table may have forgotten what the first proved.
  static Proof joined(const Proof& before, Proof latest) {
    latest.nodes += before.nodes;
    latest.seconds += before.seconds;
    if (latest.complete) return latest;
    if (lowest(before) > lowest(latest)) {
      latest.lower = before.lower;
      latest.line = before.line;
    }
    if (highest(before) < highest(latest)) latest.upper = before.upper;
    if (latest.outcome == Outcome::kUnknown) latest.outcome = before.outcome;
    return latest;
  }

  std::vector<Proof> ranked() const {
    const State& root = solver_.root();
    std::vector<Proof> all;
    root.for_each_action([&](Action action) {
      const Action first = first_twin(root, action);
      Proof& proof = all.emplace_back(
          *std::ranges::find(proofs_, first, [](const Proof& each) { return each.line[0]; }));
      if (first == action) return;
      for (Action& move : proof.line) move = after_twin(root, move, first, action);
      proof.nodes = 0;
      proof.seconds = 0;
    });
    std::ranges::stable_sort(all, std::greater(), [this](const Proof& proof) {
      // By Outcome. A draw is at least secured, while an unknown outcome may yet be a loss.
      constexpr std::array<int, 4> kRanks = {1, 3, 2, 0};
      const int rank = kRanks[static_cast<int>(proof.outcome)];
      return std::tuple(goal_ == Goal::kMargin ? std::min(rank, 1) : rank, lowest(proof), rank,
                        highest(proof));
    });
    return all;
  }

  Solver<State>& solver_;
  Goal goal_;
  std::vector<Proof> proofs_;  // One for each set of twins.
};

}  // namespace azul
