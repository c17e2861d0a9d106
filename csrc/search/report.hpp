// What a search has to say about a position.
#pragma once

#include <cmath>
#include <span>
#include <tuple>
#include <vector>

#include "nn/evaluation.hpp"

namespace azul {

// For the mover.
enum class Outcome : u8 { kUnknown, kWin, kDraw, kLoss };
constexpr std::array<std::string_view, 4> kOutcomeNames = {"unknown", "win", "draw", "loss"};

struct Candidate {
  std::vector<Action> line;  // The move, and the play expected after it.
  Prospects prospects;
  Outcome proven = Outcome::kUnknown;
  bool exact = false;  // The margin is proven too.
};

constexpr Outcome outcome_of(float share) {
  if (share == 0) return Outcome::kLoss;
  return share == 1 ? Outcome::kWin : Outcome::kDraw;
}

// The one value by which an analysis ranks moves. Both kinds rise with the two figures shown.
enum class Merit : u8 {
  kOdds,    // The odds of the win, times e for every 32 points of margin.
  kPoints,  // The share of the win, and 4% for a point: for rollouts, whose wins are noisy.
};

// Points are far less noisy than the win, and keep a search trying once the win looks settled.
inline float reward_of(float win, float points) {
  constexpr float kPointWorth = 0.04F;
  return win + kPointWorth * points;
}

inline double merit_of(const Prospects& prospects, int seat, Merit kind) {
  if (kind == Merit::kPoints) return reward_of(prospects.win[seat], prospects.margin[seat]);
  constexpr double kLeast = 1e-7;
  const double win = std::clamp<double>(prospects.win[seat], kLeast, 1 - kLeast);
  const float power = prospects.margin[seat] / 32;
  const double factor = exp_of_negative(-std::abs(power));
  return win / (1 - win) * (power < 0 ? factor : 1 / factor);
}

// Proven wins first and proven losses last, and otherwise by merit.
inline void sort_by_merit(std::vector<Candidate>& moves, int seat, Merit kind) {
  std::ranges::stable_sort(moves, std::greater(), [seat, kind](const Candidate& move) {
    return std::tuple(move.proven == Outcome::kWin, move.proven != Outcome::kLoss,
                      merit_of(move.prospects, seat, kind), move.exact);
  });
}

// Which of a position's moves a search is asked about.
struct Wanted {
  int top;  // So many get values.
  // If there are any, it looks at no others. They must be legal.
  std::span<const Action> only{};  // NOLINT(*-redundant-member-init): it may be left out.

  // Each move takes its first twin's rating.
  template <class State, class Ratings>
  Ratings among(const State& state, const Ratings& all) const {
    if (only.empty()) return all;
    Ratings kept;
    for (const Action action : only) {
      kept.push({action,
                 std::ranges::find(all, first_twin(state, action), &RatedAction::action)->rating});
    }
    return kept;
  }
};

struct Report {
  std::vector<Candidate> moves;  // Best first.
  i64 nodes = 0;
  i64 rollouts = 0;
  int depth = 0;
  bool resolved = false;  // Alpha-beta has followed every line to a deal or to the end.
};

}  // namespace azul
