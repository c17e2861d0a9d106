// What a search has to say about a position.
#pragma once

#include <cmath>
#include <vector>

#include "eval/evaluation.hpp"

namespace azul {

// For the mover.
enum class Outcome : u8 { kUnknown, kWin, kDraw, kLoss };
constexpr std::array<std::string_view, 4> kOutcomeNames = {"unknown", "win", "draw", "loss"};

struct Candidate {
  std::vector<Action> line;  // The move, and the play expected after it.
  Prospects prospects;
  Outcome proven = Outcome::kUnknown;
};

// With three or four players, the networks learn from quick games and the tree averages over lesser
// lines, so a lead holds more often than they expect. Raising each share of the win to the power of
// 9/8 makes up for that, as measured. A known result stays as it is.
inline Prospects sharpened(Prospects prospects) {
  float sum = 0;
  for (float& share : prospects.win) {
    share *= std::sqrt(std::sqrt(std::sqrt(share)));
    sum += share;
  }
  for (float& share : prospects.win) share /= sum;
  return prospects;
}

struct Report {
  std::vector<Candidate> moves;  // Best first.
  i64 nodes = 0;
  i64 rollouts = 0;
  int depth = 0;
};

}  // namespace azul
