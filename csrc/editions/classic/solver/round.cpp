#include "editions/classic/solver/round.hpp"

namespace azul::classic {
namespace {

// Those of `tiles`, as (row, color), that have a space which no line above could block.
Grid unblockable(const Variant& variant, const Board& board, Grid tiles) {
  Grid safe = 0;
  for (const int bit : Bits(tiles)) {
    const int row = bit / kColors;
    const int color = bit % kColors;
    u32 columns = board.spaces(variant, row, color);
    for (int above = 0; above < row; ++above) {
      if (!board.row_has(above, color)) columns &= ~board.spaces(variant, above, color);
    }
    if (columns != 0) safe |= cell(row, color);
  }
  return safe;
}

}  // namespace

Round::Round(const State& root, int hero)
    : root_(root),
      hero_(hero),
      offers_(std::size_t{1} << root.factories()),
      slots_(static_cast<std::size_t>(root.players()) * Lines::kFullCodes),
      tilings_(1),
      finishes_(static_cast<std::size_t>(root.players()) << kFinishBits) {
  for (int seat = 0; seat < root.players(); ++seat) {
    const Board& board = root.board(seat);
    finishers_[seat] = board.row_finishers(variant());
    sure_finishers_[seat] = unblockable(variant(), board, finishers_[seat]);
    for (int row = 0; row < kRows; ++row) {
      for (int color = 0; color < kColors; ++color) {
        if (!board.row_has(row, color)) allowed_[seat][row] |= 1 << color;
      }
    }
  }
  // A set offers what its first factory does, and what the rest do that differ from that one.
  for (u32 set = 1; set < offers_.size(); ++set) {
    const int first = std::countr_zero(set) + 1;
    u64 offers = offers_[set & (set - 1)];
    for (int other = first + 1; other <= root.factories(); ++other) {
      if (factory(other) == factory(first)) offers &= ~(u64{31} << (5 * other));
    }
    offers_[set] = offers | u64{factory(first).colors()} << (5 * first);
  }
}

u16 Round::add_tiling(int seat, int full) {
  Board board = root_.board(seat);
  for (int row = 0; row < kRows; ++row, full /= 6) {
    const int room = row + 1 - board.line_count(row);
    if (full % 6 != 0 && room > 0) board.receive(full % 6 - 1, room, row);
  }
  tilings_.push_back(tiling_of(variant(), board));
  return static_cast<u16>(tilings_.size() - 1);
}

int Round::find_best_finish(int seat, const Lines& lines, int color, int tiles) {
  int best = 0;
  for (int row = 0; row < kRows; ++row) {
    // A line that does not take the color has no room for it, and so stands for the floor.
    const int held = lines.count(row);
    const u32 open = held == 0 ? allowed(seat, row) : 1U << lines.color(row);
    const int room = static_cast<int>((open >> color) & 1) * (row + 1 - held);
    const int completes = static_cast<int>(static_cast<u32>(room - 1) < static_cast<u32>(tiles));
    const Tiling& tiled = tiling(seat, lines.full + completes * (color + 1) * Lines::kPlace[row]);
    best = std::max(
        best,
        tiled.by_floor[std::min(lines.floor + std::max(tiles - room, 0), kFloorSpaces)].best());
  }
  return best;
}

u16 Round::factories_of(const State& state) const {
  u32 factories = 0;
  for (int source = 1; source <= state.factories(); ++source) {
    if (state.source(source).empty()) continue;
    int twin = state.factories();
    while (factory(twin) != state.source(source) || ((factories >> twin) & 1) != 0) --twin;
    factories |= 1U << twin;
  }
  return static_cast<u16>(factories);
}

Action Round::action_of(const State& state, Action move) const {
  if (source_of(move) == kCenter) return move;
  int source = 1;
  while (state.source(source) != factory(source_of(move))) ++source;
  return draft(source, color_of(move), target_of(move));
}

}  // namespace azul::classic
