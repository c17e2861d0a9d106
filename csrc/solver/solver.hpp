// Solving a round: proven bounds on the hero's margin, the outcome, and a line of play.
#pragma once

#include <functional>

#include "solver/inquiry.hpp"

namespace azul {

// Its table lasts from solve to solve.
template <Solvable State>
class Solver {
 public:
  // The root must have a mover.
  Solver(const State& root, const SolverOptions& options)
      : root_(root), options_(options), oracle_(make_oracle(root, options)) {}

  const State& root() const { return root_; }

  // With `first`, a legal action, the mover is bound to it. `report` is called on this thread now
  // and then with what is proved so far, and may throw to interrupt.
  Proof solve(const Limit& limit, Goal goal, std::optional<Action> first,
              const std::function<void(const Proof&)>& report) {
    constexpr int kNodesPerCheck = 1024;
    Inquiry<State> inquiry(*oracle_, root_, options_.hero, first);
    std::optional<Budget> budget;
    Team team(options_.threads, [&] { report(inquiry.proof(budget->claimed())); });
    budget.emplace(limit, team);
    std::vector<Meter> meters;
    meters.reserve(team.size());
    for (int member = 0; member < team.size(); ++member)
      meters.emplace_back(*budget, member, kNodesPerCheck);

    inquiry.run(goal, {.team = team, .meters = meters});
    i64 nodes = 0;
    for (const Meter& meter : meters) nodes += meter.nodes();
    return inquiry.proof(nodes);
  }

 private:
  State root_;
  SolverOptions options_;
  std::unique_ptr<Oracle<State>> oracle_;
};

}  // namespace azul
