// The score entries of Summer Pavilion. See game/sink.hpp.
#pragma once

#include "editions/pavilion/variant.hpp"
#include "game/sink.hpp"

namespace azul::pavilion {

constexpr std::array<std::string_view, 3> kHeadings = {"Marker", "Stars", "Discards"};

Entry marker_entry(int tiles);
Entry star_entry(int space, int color, int run);
Entry discard_entry(int tiles);
Entry full_star_entry(int star, int points);
Entry cost_entry(int cost);

}  // namespace azul::pavilion
