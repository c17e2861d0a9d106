// The positions of Queen's Garden as zones and as observations, and its moves in parts and words.
#pragma once

#include <span>

#include "editions/garden/state.hpp"
#include "game/explanation.hpp"
#include "game/observation.hpp"

namespace azul::garden {

constexpr std::array<std::string_view, 3> kHeadings = {"Costs", "Wheel", "Pavilions"};

constexpr std::array<MoveHelp, 8> kMoveHelp = {{
    {"take blue, take 3", "Take one of each hexagon of a color or a pattern."},
    {"from 2", "Take a hexagon that lies on several places from place 2."},
    {"place B3, place B3X", "Choose a tile or an expansion to place."},
    {"at 14",
     "Put its hexagon in slot 1, direction 4. Slot 0 is the fountain's, and direction 0 a center."},
    {"pay Y3, pay jokers", "Pay one item, by color and then value; or all the rest in jokers."},
    {"buy 4", "Put an empty expansion in slot 4, for 6 points."},
    {"pass", "Take no more turns in this round."},
    {"discard B3, done", "After passing, throw an item away for its value, or keep the rest."},
}};

// A piece is an item, whose space has its value. The table's zones are place 1 and on; wheel, with
// this round's traits; and bag, tower and supply, which are one pile each. A board's are slot 1 to
// 6 and fountain, each with its center and then six directions; storage; and jokers.
View view_of(const State& state);

MoveAccount account_of(const State& state, Action action);
std::string reason_for(const State& state, std::span<const Action> moves);
std::string bag_remark(const State& state);

Layout observation_layout(const State& state);
u8* observe(const State& state, int viewer, u8* bytes);

}  // namespace azul::garden
