#include "editions/classic/format.hpp"

namespace azul::classic {
namespace {

std::string format_board(const Board& board) {
  return concat(board.score(), ':',
                join(kRows, '/', [&](int row) { return format_wall_row(board, row); }), ':',
                join(kRows, '/', [&](int row) { return format_tiles(board.line(row)); }), ':',
                board.floor());
}

std::string format_turn(const State& state) {
  if (state.has_mover()) return concat('p', state.to_move() + 1);
  return state.is_over() ? "end" : "deal";
}

}  // namespace

std::string format_wall_row(const Board& board, int row) {
  std::string text(kRows, '.');
  for (int color = 0; color < kColors; ++color) {
    for (const int column : Bits(row_bits(board.wall(color), row))) {
      text[column] = Palette::kLetters[color];
    }
  }
  return text;
}

std::string format_position(const State& state) {
  return concat(
      state.variant().name, ' ', state.round(), ' ', format_turn(state), ' ', format_table(state),
      ' ', format_bag(state.bag()), ' ',
      join(state.players(), ' ', [&](int seat) { return format_board(state.board(seat)); }));
}

std::string format_action(const State& /*state*/, Action action) {
  if (is_placement(action)) return {'T', digit(row_of(action)), digit(column_of(action))};
  const int target = target_of(action);
  return {source_letter(source_of(action)), Palette::kLetters[color_of(action)],
          target == kFloor ? 'F' : digit(target)};
}

std::string format_deal(const State& state, const Deal& deal) {
  return join(state.factories(), '/', [&](int index) { return format_tiles(deal[index]); });
}

}  // namespace azul::classic
