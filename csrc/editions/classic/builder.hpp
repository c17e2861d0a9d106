// From a description of a position to a State, refusing whatever cannot be played.
#pragma once

#include <vector>

#include "editions/classic/legality.hpp"
#include "table/description.hpp"

namespace azul::classic {

// A position as it was written, with nothing checked but its spelling.
struct Description {
  using WallRow = std::array<std::optional<int>, kRows>;  // Each space's color.

  struct Player {
    int score = 0;
    std::array<WallRow, kRows> wall{};
    std::array<Counts, kRows> lines{};
    int floor = 0;
  };

  int variant = 0;
  int round = 0;
  Phase phase = Phase::kDeal;  // kDraft for any seat to move; the table tells the rest.
  int to_move = 0;
  TableDescription<Tiles> table;
  std::vector<Player> players;
};

// Throws an invalid-state Error that names the field and the cause.
State build_state(const Description& description);

}  // namespace azul::classic
