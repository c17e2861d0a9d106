// What the solver computes: a value for one seat, the hero, against all the rest.
#pragma once

#include "editions/classic/state.hpp"
#include "solver/oracle.hpp"
#include "table/every_deal.hpp"

namespace azul::classic {

// From the standings of the hero and of the best rival.
constexpr int value_of(int hero, int rival) {
  return (hero >> 3) - (rival >> 3) + static_cast<int>(hero > rival) -
         static_cast<int>(hero < rival);
}
static_assert(standing(1, 0) == 1 << 3);

// The best final standings that a player can tile a board to. Boards affect each other only through
// whether a row is completed, so these two are all of a player's choices that matter.
struct Options {
  static constexpr i16 kImpossible = -1;
  i16 with_row = kImpossible;
  i16 without_row = kImpossible;

  int best() const { return std::max(with_row, without_row); }
};

// What tiling a board's full lines can come to.
struct Tiling {
  std::array<Options, kFloorSpaces + 1> by_floor;  // By the spaces filled before tiling.
  bool returns_tiles = false;                      // Some tile goes to the lid.
};

// The board's own floor is ignored.
Tiling tiling_of(const Variant& variant, Board board);

// The value once the table is empty. Seats choose in turn, from `starter`.
struct Showdown {
  std::array<Options, kMaxPlayers> options;
  int players;
  int hero;
  int starter;
  bool ends_anyway;  // Even if no row is completed.

  int value(Bound bound) const;
};

// For a state with an empty table.
int value_of(const State& state, int hero, Bound bound);

// False where no play can end the game in this round, whatever deal it may await.
bool may_end(const State& state);
inline bool worth_solving(const State& state) { return may_end(state); }

std::optional<std::vector<WeightedDeal<Deal>>> every_deal(const State& state, i64 steps);

inline Action mirrored(const State& /*root*/, Action move, Action first, Action twin) {
  return is_placement(move) ? move : with_sources_swapped(move, first, twin, kColors * kTargets);
}

std::unique_ptr<Oracle<State>> make_oracle(const State& root, const SolverOptions& options);

}  // namespace azul::classic
