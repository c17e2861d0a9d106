#include "classic/builder.hpp"

#include "base/error.hpp"

namespace azul::classic {
namespace {

template <class... Parts>
[[noreturn]] void invalid(const Parts&... parts) {
  refuse(Fault::kInvalidState, parts...);
}

int printed_color(const Variant& variant, int row, int column) {
  int color = 0;
  while ((variant.spaces[color] & cell(row, column)) == 0) ++color;
  return color;
}

void fill_wall(Board& board, const Variant& variant, const Description::Player& player,
               const std::string& field) {
  for (int row = 0; row < kRows; ++row) {
    for (int column = 0; column < kRows; ++column) {
      int color = player.wall[row][column];
      if (color == Description::kEmpty) continue;
      if (color == Description::kPrintedColor) color = printed_color(variant, row, column);
      const std::string_view name = kColorNames[color];
      if ((variant.spaces[color] & cell(row, column)) == 0) {
        invalid(field, " wall: row ", row + 1, ", column ", column + 1, " has ", name,
                " on a space printed ", kColorNames[printed_color(variant, row, column)]);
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
      invalid(name, " holds ", kColorNames[color], ", which its wall row already has");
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
        state_(description.variant, static_cast<int>(description.players.size())) {}

  State build() {
    set_turn();
    set_table();
    for (int seat = 0; seat < state_.players(); ++seat) {
      state_.boards_[seat] = build_board(state_.variant(), description_.players[seat], seat);
    }
    set_bag();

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
    if (description_.round < 1 || description_.round > kLastRound) {
      invalid("round: it must be from 1 to ", kLastRound);
    }
    state_.round_ = static_cast<u8>(description_.round);
    state_.phase_ = description_.phase;
    state_.next_starter_ = seat(description_.next_starter, "next starter");
    state_.to_move_ =
        state_.has_mover() ? seat(description_.to_move, "turn") : state_.next_starter_;
  }

  u8 seat(int index, std::string_view field) const {
    if (index < 0 || index >= state_.players()) {
      invalid(field, ": no such seat; they are p1 to p", state_.players());
    }
    return static_cast<u8>(index);
  }

  void set_table() {
    const auto& factories = description_.factories;
    if (std::ssize(factories) != state_.factories()) {
      invalid("factories: ", state_.players(), " players use ", state_.factories(), ", not ",
              factories.size());
    }
    int on_table = size_of(description_.center);
    for (int source = 1; source <= state_.factories(); ++source) {
      const int size = size_of(factories[source - 1]);
      if (size > kTilesPerFactory) {
        invalid("factories: factory ", source, " has ", size, " tiles, but holds at most ",
                kTilesPerFactory);
      }
      if (size % kTilesPerFactory != 0) {
        if (short_factory_ != 0) invalid("factories: at most one may be short of tiles");
        short_factory_ = source;
      }
      on_table += size;
      state_.put_on_source(source, to_tiles(factories[source - 1]));
    }
    if (const int dealt = state_.factories() * kTilesPerFactory; on_table > dealt) {
      invalid("center: the table has ", on_table, " tiles, but a deal brings only ", dealt);
    }
    state_.put_on_source(kCenter, to_tiles(description_.center));
    state_.marker_in_center_ = description_.marker_in_center;
  }

  void set_bag() {
    Counts bag{};
    for (int color = 0; color < kColors; ++color) {
      int shown = state_.table()[color];
      for (const Board& board : state_.boards_) shown += board.tiles()[color];
      if (shown > kTilesPerColor) {
        invalid("tiles: the table and boards show ", shown, " ", kColorNames[color],
                ", but the game has only ", kTilesPerColor);
      }
      const int unseen = kTilesPerColor - shown;
      if (description_.bag) {
        bag[color] = (*description_.bag)[color];
      } else if (short_factory_ == 0) {
        bag[color] = unseen;
      }
      if (bag[color] > unseen) {
        invalid("bag: it can hold at most ", unseen, " ", kColorNames[color],
                ", since the game has ", kTilesPerColor, " and the table and boards show ", shown);
      }
    }
    if (short_factory_ != 0 && size_of(bag) != 0) {
      invalid("factories: factory ", short_factory_,
              " is short of tiles, but the bag is not empty");
    }
    state_.bag_ = to_tiles(bag);
  }

  const Description& description_;
  State state_;
  int short_factory_ = 0;
};

State build_state(const Description& description) {
  const auto players = std::ssize(description.players);
  if (players < kMinPlayers || players > kMaxPlayers) {
    invalid("boards: a game has ", kMinPlayers, " to ", kMaxPlayers, ", not ", players);
  }
  return StateBuilder(description).build();
}

}  // namespace azul::classic
