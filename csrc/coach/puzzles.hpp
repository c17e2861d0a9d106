// Puzzles: positions of two players in which the solver proves that one or two moves win, and that
// no other does. All limits are in nodes, so that a seed gives the same puzzles on any machine.
#pragma once

#include "any/history.hpp"

namespace azul::coach {

class PuzzleMiner {
 public:
  // For games by the rules of `like`.
  PuzzleMiner(const AnyState& like, const std::shared_ptr<const AnyEvaluation>& evaluation,
              Poll poll);

  // Lists of puzzles, with the keys of docs/puzzles.md.
  Data mine(const History& game);  // In the game's order.
  // The hardest of a game of self-play, if it has any.
  Data mine_self_play(const AnyState& start, u64 seed, u64 number);

 private:
  struct Puzzle {
    int event;
    std::vector<Action> solutions;
    int difficulty;
  };

  Action evening_move(const AnyState& state);
  // It stops after `patience` positions in a row that the solver cannot decide.
  std::vector<Puzzle> puzzles_of(const History& game, int patience);
  // Absent where the solver cannot decide. Empty where the position is no puzzle.
  std::optional<std::vector<Action>> solutions_of(const AnyState& state) const;
  int difficulty_of(const AnyState& state, std::span<const Action> solutions);
  static Data data(const History& game, const Puzzle& puzzle);

  Poll poll_;
  std::unique_ptr<AnyPlayer> player_;
  std::unique_ptr<AnyPlayer> grader_;
};

}  // namespace azul::coach
