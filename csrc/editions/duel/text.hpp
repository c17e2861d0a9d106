// Duel's positions, moves and deals as text. The readers throw an Error that names the cause.
#pragma once

#include "editions/duel/state.hpp"
#include "table/form.hpp"

namespace azul::duel {

inline constexpr std::array<FormField, 15> kTableFields = {{
    {"round", Spelling::kNumber},
    {"turn", Spelling::kTurn},
    {"step", Spelling::kWord, kNameLetters},
    {"next_starter", Spelling::kSeat},
    {"factories", Spelling::kSlots, Palette::kLetters},
    {"center", Spelling::kMarked, Palette::kLetters},
    {"moons", Spelling::kSlots, Palette::kLetters},
    {"chips", Spelling::kSlots, "BYRKTX"},
    {"bag", Spelling::kCounts, "", kColors},
    {"unturned", Spelling::kList, Palette::kLetters},
    {"tablets", Spelling::kList, kNameLetters},
    {"display", Spelling::kList, "BYRKTSW"},
    {"stack", Spelling::kList, "BYRKTSWX12"},
    {"hand", Spelling::kList, "BYRKTSW12"},
    {"spent", Spelling::kList, Palette::kLetters},
}};
inline constexpr std::array<FormField, 7> kBoardFields = {{
    {"score", Spelling::kNumber},
    {"plates", Spelling::kSlots, "BYRKTSW1234"},
    {"dome", Spelling::kSlots, "BYRKTS."},
    {"lines", Spelling::kSlots, Palette::kLetters},
    {"floor", Spelling::kNumber},
    {"chips", Spelling::kList, Palette::kLetters},
    {"chips_taken", Spelling::kNumber},
}};
inline constexpr PositionForm kForm = {kTableFields, kBoardFields};

State build_state(int variant, const DataField& dict);
std::string format_position(const State& state);

std::string format_action(const State& state, Action action);
Action parse_action(const State& state, std::string_view text);
void check_legal(const State& state, Action action);
inline Action existing_action(const State& state, i64 number) {
  return plainly::existing_action(state, number);
}

std::string format_deal(const State& state, const Deal& deal);
Deal parse_deal(const State& state, std::string_view text);

// What the awaited deal is of, such as "a chip".
std::string_view due_words(const State& state);

// Why these faces cannot be a game's tablets; empty if they can.
std::string_view tablets_fault(const std::vector<int>& faces);

}  // namespace azul::duel
