#include "editions/classic/builder.hpp"

namespace azul::classic {
namespace {

void fill_wall(Board& board, const Variant& variant, const Description::Player& player,
               const std::string& field) {
  for (int row = 0; row < kRows; ++row) {
    for (int column = 0; column < kRows; ++column) {
      const std::optional<int> tile = player.wall[row][column];
      if (!tile) continue;
      const int color = *tile;
      const std::string_view name = Palette::kNames[color];
      if (const int printed = printed_color(variant, row, column).value_or(color);
          printed != color) {
        invalid(field, " wall: row ", row + 1, ", column ", column + 1, " has ", name,
                " on a space printed ", Palette::kNames[printed]);
      }
      if (board.row_has(row, color))
        invalid(field, " wall: row ", row + 1, " has ", name, " twice");
      if (column_bits(board.wall(color), column) != 0) {
        invalid(field, " wall: column ", column + 1, " has ", name, " twice");
      }
      board.put_on_wall(row, column, color);
    }
  }
}

void fill_lines(Board& board, const Description::Player& player, const std::string& field) {
  for (int row = 0; row < kRows; ++row) {
    const Counts& line = player.lines[row];
    const int size = size_of(line);
    if (size == 0) continue;
    const int color = static_cast<int>(std::ranges::max_element(line) - line.begin());
    const std::string name = concat(field, " lines: line ", row + 1);
    if (line[color] != size) invalid(name, " holds more than one color");
    if (size > row + 1) invalid(name, " has ", size, " tiles, but holds at most ", row + 1);
    if (board.row_has(row, color)) {
      invalid(name, " holds ", Palette::kNames[color], ", which its wall row already has");
    }
    board.receive(color, size, row);
  }
}

Board build_board(const Variant& variant, const Description::Player& player, int seat) {
  const std::string field = concat("board ", seat + 1);
  if (player.score > kMaxScore) invalid(field, " score: a score is at most ", kMaxScore);
  if (player.floor > kFloorSpaces) invalid(field, " floor: it has only ", kFloorSpaces, " spaces");
  Board board;
  board.add_points(player.score);
  board.add_to_floor(player.floor);
  fill_wall(board, variant, player, field);
  fill_lines(board, player, field);
  return board;
}

void check_no_complete_row(const State& state, std::string_view when) {
  for (int seat = 0; seat < state.players(); ++seat) {
    if (state.board(seat).complete_row_count() != 0) {
      invalid("board ", seat + 1, " wall: a complete row ends the game, so there is none ", when);
    }
  }
}

void check_between_rounds(const State& state) {
  const std::string_view when = state.is_over() ? "at the end" : "while a deal is awaited";
  if (state.offers() != 0) invalid("factories and center: they must be empty ", when);
  if (!state.marker_in_center()) invalid("center: the marker (*) must be there ", when);
  for (int seat = 0; seat < state.players(); ++seat) {
    const Board& board = state.board(seat);
    if (board.floor() != 0) invalid("board ", seat + 1, " floor: it must be empty ", when);
    if (board.full_lines() != 0) invalid("board ", seat + 1, " lines: none can be full ", when);
  }
  if (state.is_over()) {
    if (state.ends_now()) return;
    invalid("turn: the game cannot have ended, with no complete row, tiles left to deal and round ",
            kLastRound, " to come");
  }
  check_no_complete_row(state, when);
  if (state.end_reason() == EndReason::kNoTiles) {
    invalid("turn: bag and lid hold no tile to deal, so the game has ended");
  }
}

void check_tiling(const State& state) {
  const int mover = state.to_move() + 1;
  if (state.variant().colored || state.mover().full_lines() == 0) {
    invalid("turn: p", mover, " is to move, but has nothing to take and no wall space to pick");
  }
  if (state.placement_columns() == 0) {
    invalid("turn: p", mover, " is to pick a wall space, but there is none for line ",
            state.mover().top_full_line() + 1);
  }
  for (int seat = state.next_starter(); seat != state.to_move(); seat = state.seat_after(seat)) {
    if (state.board(seat).full_lines() != 0) {
      invalid("turn: p", seat + 1, " tiles before p", mover, ", and still has a full line");
    }
  }
}

}  // namespace

class StateBuilder {
 public:
  explicit StateBuilder(const Description& description)
      : description_(description),
        state_(description.variant, checked_players(description.players.size())) {}

  State build() {
    set_turn();
    set_table();
    for (int seat = 0; seat < state_.players(); ++seat) {
      state_.boards_[seat] = build_board(state_.variant(), description_.players[seat], seat);
    }
    Tiles shown = state_.table();
    for (const Board& board : state_.boards_) shown += board.tiles();
    state_.bag_ = description_.table.checked_bag(shown);

    if (!state_.has_mover()) {
      check_between_rounds(state_);
    } else if (state_.offers() != 0) {
      check_no_complete_row(state_, "while drafting");
    } else {
      state_.phase_ = Phase::kTiling;
      check_tiling(state_);
    }
    return state_;
  }

 private:
  void set_turn() {
    const int players = state_.players();
    state_.round_ = checked_round(description_.round, kLastRound);
    state_.phase_ = description_.phase;
    state_.next_starter_ = checked_seat(description_.table.next_starter, players, "next starter");
    state_.to_move_ = state_.has_mover() ? checked_seat(description_.to_move, players, "turn")
                                         : state_.next_starter_;
  }

  void set_table() {
    const auto sources = description_.table.checked_sources(state_.players());
    for (int source = 0; source < kMaxSources; ++source) {
      state_.put_on_source(source, sources[source]);
    }
    state_.marker_in_center_ = description_.table.marker_in_center;
  }

  const Description& description_;
  State state_;
};

State build_state(const Description& description) { return StateBuilder(description).build(); }

}  // namespace azul::classic
