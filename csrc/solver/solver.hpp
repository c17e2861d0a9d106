// Solving a round: proven bounds on the mover's margin, the outcome, and a line of play.
#pragma once

#include <functional>
#include <vector>

#include "search/report.hpp"
#include "solver/oracle.hpp"

namespace azul::classic {

enum class Goal : u8 { kMargin, kOutcome };

struct Proof {
  std::optional<int> lower;
  std::optional<int> upper;
  Outcome outcome = Outcome::kUnknown;
  std::vector<Action> line;  // Never empty. Its first move secures `lower`.
  i64 nodes = 0;
  bool complete = false;
};

class Solver {
 public:
  // The root must have a mover.
  Solver(const State& root, int threads, std::size_t table_bytes)
      : root_(root), threads_(threads), oracle_(Oracle::make(root, threads, table_bytes)) {}

  const State& root() const { return root_; }

  // With `first`, a legal action, the mover is bound to it. `report` is called on this thread now
  // and then with what is proved so far, and may throw to interrupt.
  Proof solve(const Limit& limit, Goal goal, std::optional<Action> first,
              const std::function<void(const Proof&)>& report);

 private:
  State root_;
  int threads_;
  std::unique_ptr<Oracle> oracle_;
};

}  // namespace azul::classic
