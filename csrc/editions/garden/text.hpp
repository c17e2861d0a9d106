// The positions, moves and deals of Queen's Garden as text. The readers throw an Error that names
// the cause.
#pragma once

#include "editions/garden/state.hpp"
#include "table/form.hpp"

namespace azul::garden {

inline constexpr std::array<FormField, 7> kTableFields = {{
    {"round", Spelling::kNumber},
    {"turn", Spelling::kTurn},
    {"next_starter", Spelling::kSeat},
    {"steps", Spelling::kList, kNameLetters},
    {"display", Spelling::kSlots, "BYLGMP123456X^*"},
    {"bag", Spelling::kCounts, "", kHexagons},
    {"faces", Spelling::kWord, "BYLGMP123456"},
}};
inline constexpr std::array<FormField, 5> kBoardFields = {{
    {"score", Spelling::kNumber},
    {"jokers", Spelling::kNumber},
    {"storage", Spelling::kWord, "BYLGMP123456X"},
    {"garden", Spelling::kSlots, "BYLGMP123456X*."},
    {"passed", Spelling::kFlag},
}};
inline constexpr PositionForm kForm = {kTableFields, kBoardFields};

State build_state(int variant, const DataField& dict);
std::string format_position(const State& state);

std::string text_of(Action action);
inline std::string format_action(const State& /*state*/, Action action) { return text_of(action); }
Action parse_action(const State& state, std::string_view text);
void check_legal(const State& state, Action action);
inline Action existing_action(const State& state, i64 number) {
  return plainly::existing_action(state, number);
}

std::string format_deal(const State& state, const Deal& deal);
Deal parse_deal(const State& state, std::string_view text);

// Takes the item with which text in capitals begins, if it begins with one.
std::optional<int> take_item(std::string_view& text);

// A place's tiles.
std::string tiles_text(const Deal& tiles);

}  // namespace azul::garden
