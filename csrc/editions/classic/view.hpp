// The original game's positions as zones, and its moves in parts and words.
#pragma once

#include <span>

#include "editions/classic/state.hpp"
#include "game/explanation.hpp"

namespace azul::classic {

constexpr std::array<MoveHelp, 3> kMoveHelp = {{
    {.typed = "3B2, 3 blue 2", .effect = "Take the blue tiles of factory 3 to line 2. K is black."},
    {.typed = "CRF, center red floor", .effect = "Take the red tiles of the center to the floor."},
    {.typed = "T34, tile 3 4", .effect = "Where you pick wall spaces: tile row 3 at column 4."},
}};

// A board's zones are line 1 to 5, wall 1 to 5 (its rows), floor, and bonuses: what a complete
// row, column and color earn.
View view_of(const State& state);

MoveAccount account_of(const State& state, Action action);

std::string reason_for(const State& state, std::span<const Action> moves);

// Empty unless the bag is too full for the round, as one that was written as `?` may be.
std::string bag_remark(const State& state);

}  // namespace azul::classic
