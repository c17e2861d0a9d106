// Reading positions, moves and deals, forgivingly. Text that does not read throws a notation
// Error; what reads is then held to the rules.
#pragma once

#include <string_view>

#include "editions/classic/builder.hpp"
#include "table/notation.hpp"

namespace azul::classic {

// `fields` are the words of position text, the first of which names kVariants[variant].
State read_position(int variant, const Words& fields);
Description read_description(int variant, const Words& fields);

// Parts of a position that its dict writes in the same way. `field` names them in a message.
Description::WallRow read_wall_row(std::string_view text, const Variant& variant, int row,
                                   std::string_view field);

// An action that exists under the state's rules, legal now or not.
Action parse_action(const State& state, std::string_view text);

// A deal that can be drawn in this state.
Deal parse_deal(const State& state, std::string_view text);

}  // namespace azul::classic
