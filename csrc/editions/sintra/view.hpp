// Sintra's positions as zones and as observations, and its moves in parts and words.
#pragma once

#include <span>

#include "editions/sintra/state.hpp"
#include "game/explanation.hpp"
#include "game/observation.hpp"

namespace azul::sintra {

constexpr std::array<std::string_view, 3> kHeadings = {"Windows", "Color", "Glass"};

constexpr std::array<MoveHelp, 5> kMoveHelp = {{
    {"3B2, center orange 8", "Take one color, and put it on the strip over that window."},
    {"3BF", "Take one color and break it all, if no strip in reach has a space for it."},
    {"joker 1", "Put so many of the panes on joker spaces."},
    {"keep yellow", "Keep that pane of a finished strip for its window."},
    {"back", "Send the glazier back to the leftmost strip."},
}};

// A board's zones are strip 1 to 8; window 1 to 8, with their values; glazier, with a space over
// each window; track, with its costs; and hand, for the panes at a joker step.
View view_of(const State& state);

MoveAccount account_of(const State& state, Action action);
std::string reason_for(const State& state, std::span<const Action> moves);
std::string bag_remark(const State& state);

Layout observation_layout(const State& state);
u8* observe(const State& state, int viewer, u8* bytes);

}  // namespace azul::sintra
