// Sintra's positions, moves and deals as text. The readers throw an Error that names the cause.
#pragma once

#include "editions/sintra/state.hpp"
#include "table/form.hpp"

namespace azul::sintra {

inline constexpr std::array<FormField, 8> kTableFields = {{
    {"round", Spelling::kNumber},
    {"turn", Spelling::kTurn},
    {"next_starter", Spelling::kSeat},
    {"factories", Spelling::kSlots, Palette::kLetters},
    {"center", Spelling::kMarked, Palette::kLetters},
    {"bag", Spelling::kCounts, "", kColors},
    {"bonus", Spelling::kWord, Palette::kLetters},
    {"held", Spelling::kWord, Palette::kLetters},
}};
inline constexpr std::array<FormField, 7> kBoardFields = {{
    {"score", Spelling::kSigned},
    {"glass", Spelling::kNumber},
    {"glazier", Spelling::kNumber},
    {"set", Spelling::kWord, kNameLetters},
    {"strips", Spelling::kSlots, kSpaceLetters},
    {"panes", Spelling::kSlots, "POYWB+"},
    {"windows", Spelling::kSlots, Palette::kLetters},
}};
inline constexpr PositionForm kForm = {kTableFields, kBoardFields};

State build_state(int variant, const DataField& dict);
std::string format_position(const State& state);

std::string format_action(const State& state, Action action);
Action parse_action(const State& state, std::string_view text);
Action existing_action(const State& state, i64 number);
void check_legal(const State& state, Action action);

std::string format_deal(const State& state, const Deal& deal);
Deal parse_deal(const State& state, std::string_view text);

// In capitals, in any order. kNoFace if there is none such.
int face_named(std::string_view letters);

// Why these cannot be the faces of a set's strips; empty if they can. kNoFace is a gap.
std::string strips_fault(int set, const std::array<u8, kWindows>& faces);
// Likewise for the rounds' bonus colors.
std::string_view bonus_fault(std::string_view letters);

}  // namespace azul::sintra
