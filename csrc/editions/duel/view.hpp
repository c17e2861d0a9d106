// Duel's positions as zones and as observations, and its moves in parts and words.
#pragma once

#include <span>

#include "editions/duel/state.hpp"
#include "game/explanation.hpp"
#include "game/observation.hpp"

namespace azul::duel {

constexpr std::array<std::string_view, 3> kHeadings = {"Draws", "Dome", "Floor"};

constexpr std::array<MoveHelp, 9> kMoveHelp = {{
    {"3B2, LRF, MT6",
     "Take a color from sun 1 to 4, the large sun or the moons, to a line or the floor."},
    {"stack red", "Name the next tile of the new moon stack, from the top down."},
    {"chip BR", "Take a chip that lies face up."},
    {"plate STYK", "Take a plate from the display, or keep one of those drawn."},
    {"draw, stop", "Draw a plate for a point, or look at those drawn."},
    {"set 34", "Set the plate with its W or S on row 3, column 4."},
    {"under WBKT", "Put a plate that was drawn under the stack."},
    {"T34", "Tile row 3 at column 4."},
    {"spend BR, skip", "Pay a chip toward an unfinished line, or leave that line."},
}};

// The table's own zones are factory 1 to 4 and large, which are suns; moon 1 to 4, from the top;
// center, the large moon; chips; display; stack, by backs; hand; spent; and tablets. A board's are
// dome, with 36 spaces; line 1 to 6; floor; and held, its chips.
View view_of(const State& state);

MoveAccount account_of(const State& state, Action action);
std::string reason_for(const State& state, std::span<const Action> moves);
std::string bag_remark(const State& state);

// It holds only what the viewer has seen.
Layout observation_layout(const State& state);
u8* observe(const State& state, int viewer, u8* bytes);

}  // namespace azul::duel
