// Summer Pavilion's positions as zones, and its moves in parts and words.
#pragma once

#include <span>

#include "editions/pavilion/state.hpp"
#include "game/explanation.hpp"

namespace azul::pavilion {

constexpr std::array<MoveHelp, 7> kMoveHelp = {{
    {.typed = "3B, center red", .effect = "Take one color from a factory or the center."},
    {.typed = "S36B, star 3 6 blue",
     .effect = "Place blue on star 3, space 6. Star 7 is the center star."},
    {.typed = "wild 2", .effect = "Pay for that with 2 wild tiles, and the rest in its own color."},
    {.typed = "bonus red", .effect = "Take a bonus tile from the supply."},
    {.typed = "pass", .effect = "Place no more tiles in this round."},
    {.typed = "keep red, keep all", .effect = "After passing, keep tiles on the corners."},
    {.typed = "done", .effect = "Keep no more. Each tile left over costs a point."},
}};

// A board's zones are star 1 to 7, hand, corners, and each outer star's pillar, statue and window.
// Those three have one space, which is filled once they are enclosed.
View view_of(const State& state);

MoveAccount account_of(const State& state, Action action);

std::string reason_for(const State& state, std::span<const Action> moves);

// Empty unless the bag is too full for the round, as one that was written as `?` may be.
std::string bag_remark(const State& state);

}  // namespace azul::pavilion
