// The score entries of the original game. See game/sink.hpp.
#pragma once

#include "editions/classic/variant.hpp"
#include "game/sink.hpp"

namespace azul::classic {

constexpr std::array<std::string_view, 2> kHeadings = {"Wall", "Floor"};

// `wall` is still without the tile.
Entry wall_entry(const Variant& variant, Grid wall, int row, int column, int color);
Entry fell_entry(int row, int color);
Entry floor_entry(int spaces, int cost);
// `reason` is "rows", "columns" or "colors".
Entry bonus_entry(const char* reason, int count, int each);

}  // namespace azul::classic
