// From a description of a position to a State, refusing whatever cannot be played.
#pragma once

#include "editions/pavilion/legality.hpp"
#include "table/description.hpp"

namespace azul::pavilion {

// A position as it was written, with nothing checked but its spelling.
struct Description {
  struct Player {
    int score = 0;
    std::array<std::optional<int>, kSpaces> colors{};
    Counts hand{};
    Counts corners{};
    bool passed = false;
  };

  int variant = 0;
  int round = 0;
  Phase phase = Phase::kDeal;  // kDraft for a plain seat; the table tells whether it places.
  int to_move = 0;
  Action pending = kNoAction;
  int owed = 0;
  TableDescription<Tiles> table;
  Counts supply{};
  std::vector<Player> players;
};

// Throws an invalid-state Error that names the field and the cause.
State build_state(const Description& description);

}  // namespace azul::pavilion
