// What the solver's results prove about the real game, and how they correct estimates.
//
// With three or four players the solver lets the rivals act together, which real rivals need not
// do. There, only a win and a lower bound carry over.
#pragma once

#include "search/allowance.hpp"
#include "solver/solver.hpp"

namespace azul {

// A solve cut short at a margin of 0 can have equal bounds with its tie-break still open.
inline bool is_exact(const Proof& proof, int players) {
  return players == 2 && proof.lower && proof.lower == proof.upper &&
         proof.outcome != Outcome::kUnknown;
}

// Whether the solver's move needs no second opinion.
inline bool is_decisive(const Proof& proof, int players) {
  return proof.outcome == Outcome::kWin || is_exact(proof, players);
}

// `seat` is sure of this margin, which also caps that of any rival that it is measured against.
inline void secure(Prospects& prospects, int seat, float margin, int players) {
  for (int other = 0; other < players; ++other) {
    float& own = prospects.margin[other];
    if (other == seat) {
      own = std::max(own, margin);
    } else if (players == 2 || margin >= 0) {
      own = std::min(own, 0 - margin);
    }
  }
}

inline void award(Prospects& prospects, u32 winners) {
  for (int seat = 0; seat < kMaxPlayers; ++seat) prospects.win[seat] = share_of(winners, seat);
}

// Of a known outcome for `hero`, which with more than two players must be a win.
inline u32 winners_of(Outcome outcome, int hero) {
  if (outcome == Outcome::kDraw) return 3;
  return 1U << (outcome == Outcome::kWin ? hero : 1 - hero);
}

// By a solve of the position: no move is better than it.
inline void cap(Candidate& move, const Proof& position, int seat, int players) {
  if (players != 2) return;
  const int rival = 1 - seat;
  if (position.upper) secure(move.prospects, rival, static_cast<float>(-*position.upper), players);
  if (position.outcome == Outcome::kLoss) {
    award(move.prospects, 1U << rival);
    move.proven = Outcome::kLoss;
  } else if (position.outcome == Outcome::kDraw && move.prospects.win[seat] > 0.5F) {
    award(move.prospects, 3);
  }
}

// By a solve of the move itself.
inline void correct(Candidate& move, const Proof& proof, int seat, int players) {
  cap(move, proof, seat, players);
  if (proof.lower) secure(move.prospects, seat, static_cast<float>(*proof.lower), players);
  if (proof.outcome == Outcome::kWin || (proof.outcome == Outcome::kDraw && players == 2)) {
    award(move.prospects, winners_of(proof.outcome, seat));
    move.proven = proof.outcome;
  }
  move.exact = is_exact(proof, players);
  if (is_decisive(proof, players)) move.line = proof.line;
}

// A solver that draws on an allowance, at `rate` of its nodes for each of the allowance's.
template <Solvable State>
class MeteredSolver {
 public:
  MeteredSolver(const State& root, SolverOptions options, Allowance& allowance, int rate)
      : allowance_(allowance), rate_(rate), solver_(root, fitted(options)) {}

  Proof solve(Goal goal, double share, std::optional<Action> first = std::nullopt) {
    const Proof proof = solver_.solve(limit(share), goal, first, [this](const Proof& /*so_far*/) {
      if (allowance_.poll()) allowance_.poll()();
    });
    allowance_.spend((proof.nodes + rate_ - 1) / rate_);
    return proof;
  }

  // The outcome first, since it matters most and costs least, and then the margin if it counts.
  Proof solve_in_steps(double share, std::optional<Action> first = std::nullopt) {
    const bool duel = solver_.root().players() == 2;
    Proof outcome = solve(duel ? Goal::kOutcome : Goal::kWin, share, first);
    if (!outcome.complete || (!duel && outcome.outcome != Outcome::kWin)) return outcome;
    const Proof margin = solve(Goal::kMargin, share, first);
    return margin.complete ? margin : outcome;
  }

 private:
  Limit limit(double share) {
    Limit part = allowance_.left(share);
    if (part.nodes) {
      part.nodes = std::min(*part.nodes, std::numeric_limits<i64>::max() / 2 / rate_) * rate_;
    }
    return part;
  }

  // The table is sized to the limit, because making a large one takes time.
  SolverOptions fitted(SolverOptions options) {
    constexpr double kBytesPerNode = 8;
    constexpr double kNodesPerSecond = 1e7;
    constexpr double kLeastBytes = 1 << 18;
    const Limit whole = limit(1);
    auto bytes = static_cast<double>(options.table_bytes);
    if (whole.nodes) bytes = std::min(bytes, static_cast<double>(*whole.nodes) * kBytesPerNode);
    if (whole.seconds) bytes = std::min(bytes, *whole.seconds * kNodesPerSecond * kBytesPerNode);
    options.table_bytes = static_cast<std::size_t>(std::max(bytes, kLeastBytes));
    return options;
  }

  Allowance& allowance_;
  int rate_;
  Solver<State> solver_;
};

}  // namespace azul
