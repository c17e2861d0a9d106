// The original game's positions in Python.
#include "bind/edition_type.hpp"
#include "editions/classic/edition.hpp"

namespace azul::classic {

void bind_edition(pybind11::module_& module) {
  using namespace bind;
  const auto view = [](const Board& board) {
    return py::make_tuple(
        board.score(), tuple_of(kRows, [&](int row) { return format_wall_row(board, row); }),
        tuple_of(kRows, [&](int row) { return format_tiles(board.line(row)); }), board.floor());
  };
  EditionType<Edition> type("azul_fast._core.ClassicState", "A position of the original Azul.");
  module.add_object("ClassicState", type.table().boards("Board", view).plain().seal());
}

}  // namespace azul::classic
