#include "editions/classic/view.hpp"

#include "editions/classic/format.hpp"
#include "table/view.hpp"

namespace azul::classic {
namespace {

Zone wall_zone(const Variant& variant, const Board& board, int row) {
  Zone zone = {.kind = "wall", .number = row + 1};
  for (int column = 0; column < kRows; ++column) {
    std::optional<int> tile;
    for (int color = 0; color < kColors; ++color) {
      if ((board.wall(color) & cell(row, column)) != 0) tile = color;
    }
    zone.spaces.push_back(space_with<Palette>(tile, printed_color(variant, row, column)));
    if ((variant.doubled & cell(row, column)) != 0) zone.spaces.back().value = 2;
  }
  return zone;
}

Zone floor_zone(const Variant& variant, int filled) {
  Zone zone = {.kind = "floor", .label = "F"};
  for (int index = 0; index < kFloorSpaces; ++index) {
    zone.spaces.push_back({.piece = std::string(index < filled ? kPlainPiece : ""),
                           .value = variant.floor_cost[index] - variant.floor_cost[index + 1]});
  }
  if (filled > 0) zone.note = concat(-variant.floor_cost[filled]);
  return zone;
}

std::vector<Zone> board_zones(const Variant& variant, const Board& board) {
  std::vector<Zone> zones;
  for (int row = 0; row < kRows; ++row) {
    zones.push_back({.kind = "line",
                     .number = row + 1,
                     .label = concat(row + 1),
                     .spaces = spread_out(board.line(row), row + 1)});
    zones.push_back(wall_zone(variant, board, row));
  }
  zones.push_back(floor_zone(variant, board.floor()));
  zones.push_back({.kind = "bonuses",
                   .spaces = {{.value = variant.row_bonus},
                              {.value = variant.column_bonus},
                              {.value = variant.color_bonus}}});
  return zones;
}

MoveAccount placement_account(const State& state, int row, int column) {
  const Board& board = state.mover();
  const bool known = state.has_mover() && board.line_count(row) > 0;
  const std::string_view color = known ? Palette::kNames[board.line_color(row)] : "";
  return {
      .kind = "place",
      .words = concat(known ? color : "a tile", " to wall row ", row + 1, ", column ", column + 1),
      .color = color,
      .touches = {{.zone = zone_name("wall", row + 1), .space = column},
                  {.zone = zone_name("line", row + 1)},
                  {.zone = "lid"}},
      .parts = Data::dict({{"color", known ? letter_of<Palette>(board.line_color(row)) : Data()},
                           {"row", row},
                           {"column", column}})};
}

MoveAccount draft_account(const State& state, int source, int color, int target) {
  const bool to_line = target != kFloor;
  const int count = state.source(source)[color];
  const int room = to_line ? target + 1 - state.mover().line_count(target) : 0;
  const int dropped = std::max(count - room, 0);
  const bool marker = source == kCenter && state.marker_in_center();
  const std::string line = zone_name("line", target + 1);

  std::vector<Place> touches = {source_place(source)};
  if (to_line) touches.push_back({.zone = line});
  if (dropped > 0 || marker) touches.push_back({.zone = "floor"});
  if (dropped > 0) touches.push_back({.zone = "lid"});
  if (source != kCenter) touches.push_back(source_place(kCenter));
  return {.kind = "draft",
          .words = concat(tile_words<Palette>(count, color), " from ", source_words(source), " to ",
                          to_line ? line : "the floor"),
          .color = Palette::kNames[color],
          .touches = touches,
          .parts = Data::dict({{"color", letter_of<Palette>(color)},
                               {"source", source},
                               {"line", to_line ? target : Data()},
                               {"count", count},
                               {"dropped", dropped},
                               {"marker", marker}})};
}

}  // namespace

View view_of(const State& state) {
  View view = view_of_table(state);
  for (int seat = 0; seat < state.players(); ++seat) {
    view.boards.push_back(board_zones(state.variant(), state.board(seat)));
  }
  if (state.phase() == Phase::kDeal) {
    view.task = "a deal";
    view.request = concat("Type the tiles of each factory, such as ", example_deal(state), '.');
    view.starter = state.next_starter();
  } else if (state.phase() == Phase::kDraft) {
    view.task = "move";
    view.request = concat("Type a source, a color and a line, such as ", example_move(state), '.');
  } else if (state.phase() == Phase::kTiling) {
    view.task = "pick a wall space";
    view.request = concat("Pick a wall space by row and column: ", every_move_text(state), '.');
  }
  return view;
}

std::string bag_remark(const State& state) { return overfull_bag(state, 0, "holds"); }

MoveAccount account_of(const State& state, Action action) {
  if (is_placement(action)) return placement_account(state, row_of(action), column_of(action));
  return draft_account(state, source_of(action), color_of(action), target_of(action));
}

}  // namespace azul::classic
