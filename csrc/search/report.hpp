// What a search has to say about a position.
#pragma once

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

struct Report {
  std::vector<Candidate> moves;  // Best first.
  i64 nodes = 0;
  i64 rollouts = 0;
  int depth = 0;
};

}  // namespace azul
