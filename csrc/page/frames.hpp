// Positions as the page draws them. The page knows no rules, so a frame spells everything out.
#pragma once

#include "any/history.hpp"

namespace azul::page {

// The position after so many events of a game, with the event that led to it.
Data frame_of(const History& game, int events);

// What each move of a line of play is.
Data moves_of(const AnyState& state, std::span<const Action> line);

// Each variant: its edition, its first position by the number of players, and an empty board.
Data variants();

}  // namespace azul::page
