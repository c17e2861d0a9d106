// Summer Pavilion's positions in Python.
#include "bind/edition_type.hpp"
#include "editions/pavilion/edition.hpp"

namespace azul::pavilion {

void bind_edition(pybind11::module_& module) {
  using namespace bind;
  const auto view = [](const Board& board) {
    return py::make_tuple(
        board.score(), tuple_of(kStars, [&](int star) { return format_star(board, star); }),
        format_tiles(board.hand()), format_tiles(board.corners()), board.passed());
  };
  EditionType<Edition> type("azul_fast._core.PavilionState", "A position of Summer Pavilion.");
  type.table()
      .boards("PavilionBoard", view)
      .property(
          "supply", [](const State& state) { return format_tiles(state.supply()); },
          "The tiles from which bonuses are taken.")
      .property(
          "wild", [](const State& state) { return Palette::kLetters.substr(state.wild(), 1); },
          "The letter of this round's wild color.")
      .property(
          "phase", [](const State& state) { return kPhaseNames[static_cast<int>(state.phase())]; },
          "'deal', 'draft', 'place', 'pay', 'bonus', 'keep', 'refill' or 'end'.")
      .property(
          "pending",
          [](const State& state) {
            return state.phase() == Phase::kPay ? std::optional(state.pending()) : std::nullopt;
          },
          "The action number of the placement to be paid for, or None.")
      .property(
          "owed", [](const State& state) { return state.owed(); },
          "The bonus tiles that the mover has still to take.")
      .property(
          "can_top_up", [](const State& state) { return state.can_top_up(); },
          "Whether deal() takes tiles for a short supply, although no refill is awaited.");
  type.plain().def(
      "sample_top_up",
      [](const AnyState& any, const py::object& seed) {
        const State& state = own<Edition>(any);
        check_can_top_up(state);
        return format_deal(state, state.draw_top_up(key_of(seed)));
      },
      py::arg("seed") = py::none(), "A random top-up for deal().");
  module.add_object("PavilionState", type.plain().seal());
}

}  // namespace azul::pavilion
