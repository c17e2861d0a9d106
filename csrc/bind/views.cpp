// What each edition's states show besides the common properties.
#include "bind/bind.hpp"

namespace azul::bind {
namespace {

template <class State, class View>
auto boards_as(const char* name, View view) {
  return [name, view](const State& state) {
    const py::object type = python_name("azul_fast._board", name);
    return tuple_of(state.players(), [&](int seat) { return type(*view(state.board(seat))); });
  };
}

PlainType classic_type(py::handle base) {
  using namespace classic;
  const auto view = [](const Board& board) {
    return py::make_tuple(
        board.score(), tuple_of(kRows, [&](int row) { return format_wall_row(board, row); }),
        tuple_of(kRows, [&](int row) { return format_tiles(board.line(row)); }), board.floor());
  };
  return Boxed<State>::define("azul_fast._core.ClassicState", "A position of the original Azul.",
                              base)
      .property("boards", boards_as<State>("Board", view), "A Board for each seat.");
}

PlainType pavilion_type(py::handle base) {
  using namespace pavilion;
  const auto view = [](const Board& board) {
    return py::make_tuple(
        board.score(), tuple_of(kStars, [&](int star) { return format_star(board, star); }),
        format_tiles(board.hand()), format_tiles(board.corners()), board.passed());
  };
  return Boxed<State>::define("azul_fast._core.PavilionState", "A position of Summer Pavilion.",
                              base)
      .property("boards", boards_as<State>("PavilionBoard", view), "A PavilionBoard for each seat.")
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
          "The bonus tiles that the mover has still to take.");
}

}  // namespace

void bind_views(const py::module_& module, py::handle base) {
  module.attr("ClassicState") = classic_type(base).seal();
  module.attr("PavilionState") = pavilion_type(base).seal();
}

}  // namespace azul::bind
