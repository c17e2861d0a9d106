#include "game/reasons.hpp"
#include "editions/classic/eval/projection.hpp"
#include "editions/classic/view.hpp"

namespace azul::classic {
namespace {

using Line = PlayedLine<State>;

int room_on(const Board& board, int target) {
  return target == kFloor ? 0 : target + 1 - board.line_count(target);
}

int dropped_by(const State& state, Action action) {
  if (is_placement(action)) return 0;
  const int tiles = state.source(source_of(action))[color_of(action)];
  return std::max(tiles - room_on(state.mover(), target_of(action)), 0);
}

// What a tile in this space completes, such as " and a column (+7)".
std::string bonus_words(const Variant& variant, Board board, int row, int column, int color) {
  board.put_on_wall(row, column, color);
  std::string words;
  if (count_in_column(board.wall(), column) == kRows) {
    words += concat(" and a column", points_words(variant.column_bonus));
  }
  if (board.wall_count(color) == kRows) {
    words += concat(" and every ", Palette::kNames[color], points_words(variant.color_bonus));
  }
  if (row_bits(board.wall(), row) == kTopRow) {
    words += concat(" and a row", points_words(variant.row_bonus), ", which ends the game");
  }
  return words;
}

// The tiling of a seat's line, from the line of play if that gets so far.
std::string tiling_words(const Line& line, int seat, int row, int color) {
  const Variant& variant = line.states[0].variant();
  Board board = line.states[0].board(seat);
  for (const Entry& entry : line.entries) {
    if (entry.seat != seat || entry.reason != "wall") continue;
    const auto number = [&entry](const char* key) {
      return DataField(entry.details)[key].number();
    };
    if (number("row") == row) {
      return points_words(entry.points) + bonus_words(variant, board, row, number("column"), color);
    }
    board.put_on_wall(
        number("row"), number("column"),
        static_cast<int>(Palette::kLetters.find(DataField(entry.details)["color"].text())));
  }
  if (!variant.colored) return "";
  return bonus_words(variant, board, row, best_space(variant, board, row, color).column, color);
}

void add_own_board(const Line& line, Clauses& clauses) {
  const State& state = line.states[0];
  const Action action = line.moves[0];
  const int seat = state.to_move();
  const int color = color_of(action);
  const int row = target_of(action);
  const int tiles = state.source(source_of(action))[color];
  const int room = room_on(state.mover(), row);
  if (row != kFloor && tiles >= room) {
    clauses.add("completes line ", row + 1, tiling_words(line, seat, row, color));
  } else if (row != kFloor) {
    const bool later = std::ranges::any_of(line.states, [&](const State& each) {
      return each.board(seat).line_count(row) > row || each.board(seat).row_has(row, color);
    });
    clauses.add(
        room > row ? "starts" : "adds to", " line ", row + 1,
        later ? ", to be completed this round" : concat(", leaving it ", room - tiles, " short"));
  }
  if (const int dropped = dropped_by(state, action)) {
    clauses.add("drops ", counted(dropped, "tile"), " on the floor");
  }
  if (source_of(action) == kCenter && state.marker_in_center()) clauses.add("takes the marker");
}

// A rival's started line, or its way to end the game, that the table can no longer complete.
void add_denials(const State& state, Action action, Clauses& clauses) {
  const int color = color_of(action);
  const int before = state.table()[color];
  const int after = before - state.source(source_of(action))[color];
  for (int seat = state.seat_after(state.to_move()); seat != state.to_move();
       seat = state.seat_after(seat)) {
    const Board& board = state.board(seat);
    for (const int row : Bits(board.targets(color) & kTopRow)) {
      const bool ends = (board.row_finishers(state.variant()) & cell(row, color)) != 0;
      const int room = room_on(board, row);
      if ((room > row && !ends) || room > before || room <= after) continue;
      clauses.add("denies ", seat_words(seat), " the ", Palette::kNames[color], " for line ",
                  row + 1);
      break;
    }
  }
}

// The rival's draft that drops the most, which is forced if every other would drop as many.
void add_rivals_floor(const Line& line, Clauses& clauses) {
  constexpr int kWorthSaying = 2;
  std::size_t worst = 0;
  int most = kWorthSaying - 1;
  for (std::size_t ply = 1; ply < line.moves.size(); ++ply) {
    const int dropped = dropped_by(line.states[ply], line.moves[ply]);
    if (line.states[ply].to_move() == line.states[0].to_move() || dropped <= most) continue;
    worst = ply;
    most = dropped;
  }
  if (worst == 0) return;
  const State& state = line.states[worst];
  bool forced = true;
  state.for_each_action([&](Action other) { forced &= dropped_by(state, other) >= most; });
  const std::string tiles = concat(most, ' ', Palette::kNames[color_of(line.moves[worst])]);
  const std::string rival = seat_words(state.to_move());
  clauses.add(forced ? concat("the line forces ", tiles, " onto ", rival, "'s floor")
                     : concat("in the line, ", rival, " drops ", tiles, " on the floor"));
}

}  // namespace

std::string reason_for(const State& state, std::span<const Action> moves) {
  const Line line(state, moves);
  Clauses clauses;
  if (is_placement(moves[0])) {
    const int row = row_of(moves[0]);
    clauses.add("tiles line ", row + 1,
                tiling_words(line, state.to_move(), row, state.mover().line_color(row)));
    return clauses.sentence();
  }
  add_own_board(line, clauses);
  add_denials(state, moves[0], clauses);
  add_rivals_floor(line, clauses);
  return clauses.sentence();
}

}  // namespace azul::classic
