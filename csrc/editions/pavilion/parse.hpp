// Reading positions, moves and deals, forgivingly. Text that does not read throws a notation
// Error; what reads is then held to the rules.
#pragma once

#include <string_view>

#include "editions/pavilion/builder.hpp"
#include "table/notation.hpp"

namespace azul::pavilion {

// `fields` are the words of position text, the first of which names kVariants[variant].
State read_position(int variant, const Words& fields);
Description read_description(int variant, const Words& fields);

// Parts of a position that its dict writes in the same way. `field` names them in a message.
void read_star(std::string_view text, const Variant& variant, int star, std::string_view field,
               Description::Player& player);
Action read_pending(std::string_view text, int variant, std::string_view field);

// An action that exists under the state's rules, legal now or not.
Action parse_action(const State& state, std::string_view text);

// The awaited deal or a top-up, which can be drawn in this state.
Deal parse_deal(const State& state, std::string_view text);

}  // namespace azul::pavilion
