// Every edition, and reading text when there are several.
#pragma once

#include "any/edition.hpp"

namespace azul {

// In the order of editions/list.hpp. Defined in editions/editions.cpp.
std::span<const AnyEdition* const> editions();

std::unique_ptr<AnyState> initial_state(std::string_view variant, int players);
std::unique_ptr<AnyState> read_position(std::string_view text);
std::unique_ptr<AnyState> read_dict(const Data& dict);

// The text must read, but it may break any rule, as it does in an editor.
Data dict_of_text(std::string_view text);

// As AnyState's parse_action() and deal(), but text that only another edition can read is refused
// as just that.
Action read_action(const AnyState& state, std::string_view text);
std::string enter_deal(AnyState& state, std::string_view text);

// The entries of a move, or of a deal, which is checked and has none.
std::vector<Entry> explain_event(const AnyState& state, std::string_view event);

}  // namespace azul
