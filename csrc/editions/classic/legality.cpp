#include "editions/classic/legality.hpp"

namespace azul::classic {
namespace {

void check_draft(const State& state, int source, int color, int target) {
  const Board& board = state.mover();
  const std::string_view color_name = Palette::kNames[color];
  if (state.phase() == Phase::kTiling) {
    illegal("the table is empty: pick a wall space for line ", board.top_full_line() + 1);
  }
  check_source_has(state.source(source), source, color);
  if (((board.targets(color) >> target) & 1) != 0) return;

  const int line = target + 1;
  if (board.line_count(target) == line) illegal("line ", line, " is full");
  if (board.line_count(target) > 0) {
    illegal("line ", line, " already holds ", Palette::kNames[board.line_color(target)]);
  }
  illegal("wall row ", line, " already has ", color_name);
}

void check_placement(const State& state, int row, int column) {
  const Board& board = state.mover();
  if (state.phase() != Phase::kTiling) illegal("the wall is tiled only once the table is empty");
  if (row != board.top_full_line()) {
    illegal("line ", board.top_full_line() + 1, " is the next to be tiled, not line ", row + 1);
  }
  if (((state.placement_columns() >> column) & 1) != 0) return;

  const int color = board.line_color(row);
  const std::string space = concat("wall row ", row + 1, ", column ", column + 1);
  if ((board.wall() & cell(row, column)) != 0) illegal(space, " is already tiled");
  if (column_bits(board.wall(color), column) != 0) {
    illegal("column ", column + 1, " already has ", Palette::kNames[color]);
  }
  illegal(space, " is printed in another color than ", Palette::kNames[color]);
}

}  // namespace

Action existing_action(const State& state, i64 number) {
  if (number < 0 || number >= kMaxActions) {
    illegal("no such action: the numbers run from 0 to ", state.num_actions() - 1);
  }
  const auto action = static_cast<Action>(number);
  if (!is_placement(action)) {
    if (source_of(action) != kCenter) check_factory_exists(state, source_of(action));
  } else if (state.variant().colored) {
    illegal("the colored wall has no placements: each tile goes to its printed space");
  }
  return action;
}

void check_legal(const State& state, Action action) {
  check_has_mover(state);
  if (is_placement(action)) {
    check_placement(state, row_of(action), column_of(action));
  } else {
    check_draft(state, source_of(action), color_of(action), target_of(action));
  }
}

}  // namespace azul::classic
