#include "classic/format.hpp"

#include "base/error.hpp"

namespace azul::classic {
namespace {

// Joins part(0) to part(count - 1), with a dash for each empty one.
template <class Part>
std::string join(int count, char separator, Part part) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    if (index > 0) text += separator;
    const std::string piece = part(index);
    text += piece.empty() ? "-" : piece;
  }
  return text;
}

std::string format_board(const Board& board) {
  return concat(
      board.score(), ':', join(kRows, '/', [&](int row) { return format_wall_row(board, row); }),
      ':', join(kRows, '/', [&](int row) { return format_line(board, row); }), ':', board.floor());
}

std::string format_turn(const State& state) {
  if (state.has_mover()) return concat('p', state.to_move() + 1);
  return state.is_over() ? "end" : "deal";
}

char digit(int index) { return static_cast<char>('1' + index); }

}  // namespace

std::string format_tiles(Tiles tiles) {
  std::string text;
  for (int color = 0; color < kColors; ++color) text.append(tiles[color], kColorLetters[color]);
  return text;
}

std::string format_line(const Board& board, int row) {
  const int count = board.line_count(row);
  return count == 0 ? "" : format_tiles(Tiles::of(board.line_color(row), count));
}

std::string format_wall_row(const Board& board, int row) {
  std::string text(kRows, '.');
  for (int color = 0; color < kColors; ++color) {
    for (const int column : Bits(row_bits(board.wall(color), row))) {
      text[column] = kColorLetters[color];
    }
  }
  return text;
}

std::string format_position(const State& state) {
  const std::string center =
      concat(state.marker_in_center() ? "*" : "", format_tiles(state.source(kCenter)));
  return concat(
      state.variant().name, ' ', state.round(), ' ', format_turn(state), " p",
      state.next_starter() + 1, ' ',
      join(state.factories(), '/',
           [&](int index) { return format_tiles(state.source(index + 1)); }),
      ' ', center.empty() ? "-" : center, ' ',
      join(kColors, ',', [&](int color) { return std::to_string(state.bag()[color]); }), ' ',
      join(state.players(), ' ', [&](int seat) { return format_board(state.board(seat)); }));
}

std::string format_action(const State& /*state*/, Action action) {
  if (is_placement(action)) return {'T', digit(row_of(action)), digit(column_of(action))};
  const int source = source_of(action);
  const int target = target_of(action);
  return {source == kCenter ? 'C' : digit(source - 1), kColorLetters[color_of(action)],
          target == kFloor ? 'F' : digit(target)};
}

std::string format_deal(const State& state, const Deal& deal) {
  return join(state.factories(), '/', [&](int index) { return format_tiles(deal[index]); });
}

}  // namespace azul::classic
