// Kinds of mistake: how a move differs from the best one, in any edition.
#pragma once

#include "game/explanation.hpp"

namespace azul::coach {

struct MistakeKind {
  std::string_view name;
  std::string_view words;
};

// A mistake is of the first that fits it.
constexpr std::array<MistakeKind, 8> kMistakeKinds = {{
    {"timing", "The wrong kind of move"},
    {"floor", "Dropping more tiles than needed"},
    {"placement", "The right piece in the wrong place"},
    {"marker", "Taking or leaving the marker"},
    {"source", "The right color from the wrong source"},
    {"color", "Taking the wrong tiles"},
    {"payment", "Paying with the wrong pieces"},
    {"piece", "Choosing the wrong piece"},
}};

// An index into kMistakeKinds.
int kind_of_mistake(const MoveAccount& played, const MoveAccount& best);

}  // namespace azul::coach
