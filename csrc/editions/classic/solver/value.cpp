#include "editions/classic/solver/value.hpp"

namespace azul::classic {
namespace {

void tile_every_way(const Variant& variant, Board board, Tiling& tiling) {
  while (board.full_lines() != 0) {
    const int row = board.top_full_line();
    const u32 columns = board.spaces(variant, row, board.line_color(row));
    tiling.returns_tiles |= row > 0 || columns == 0;
    if (columns == 0) {
      board.drop_line(row);
      continue;
    }
    for (const int column : Bits(columns)) {
      Board next = board;
      next.tile(variant, row, column);
      tile_every_way(variant, next, tiling);
    }
    return;
  }

  const int rows = board.complete_row_count();
  const int bonus = board.end_bonus(variant);
  for (int floor = 0; floor <= kFloorSpaces; ++floor) {
    Board paid = board;
    paid.add_to_floor(floor);
    paid.pay_for_floor(variant);
    paid.add_points(bonus);
    i16& best = rows > 0 ? tiling.by_floor[floor].with_row : tiling.by_floor[floor].without_row;
    best = std::max(best, static_cast<i16>(standing(paid.score(), rows)));
  }
}

struct Standings {
  int hero = 0;
  int rival = 0;
  bool ends = false;
};

int choose(const Showdown& showdown, Bound bound, int turn, Standings so_far) {
  if (turn == showdown.players) {
    return so_far.ends ? value_of(so_far.hero, so_far.rival) : endless_value(bound);
  }
  const int seat = (showdown.starter + turn) % showdown.players;
  const int sign = seat == showdown.hero ? 1 : -1;
  int best = -kEndless;
  for (const bool row : {true, false}) {
    const int standing = row ? showdown.options[seat].with_row : showdown.options[seat].without_row;
    if (standing == Options::kImpossible) continue;
    Standings next = so_far;
    next.ends |= row;
    int& side = sign > 0 ? next.hero : next.rival;
    side = std::max(side, standing);
    best = std::max(best, sign * choose(showdown, bound, turn + 1, next));
  }
  return sign * best;
}

}  // namespace

Tiling tiling_of(const Variant& variant, Board board) {
  Tiling tiling;
  board.clear_floor();
  tile_every_way(variant, board, tiling);
  return tiling;
}

int Showdown::value(Bound bound) const { return choose(*this, bound, 0, {.ends = ends_anyway}); }

int value_of(const State& state, int hero, Bound bound) {
  if (state.needs_deal()) return endless_value(bound);
  Showdown showdown = {.options = {},
                       .players = state.players(),
                       .hero = hero,
                       .starter = state.next_starter(),
                       .ends_anyway = state.is_over() || state.round() == kLastRound};
  bool tiles_left = !state.bag().empty() || !state.lid().empty();
  for (int seat = 0; seat < state.players(); ++seat) {
    const Board& board = state.board(seat);
    if (state.is_over()) {
      showdown.options[seat].with_row =
          static_cast<i16>(standing(board.score(), board.complete_row_count()));
    } else {
      const Tiling tiling = tiling_of(state.variant(), board);
      showdown.options[seat] = tiling.by_floor[board.floor()];
      tiles_left |= tiling.returns_tiles;
    }
  }
  showdown.ends_anyway |= !tiles_left;
  return showdown.value(bound);
}

bool may_end(const State& state) {
  if (state.round() == kLastRound || (state.bag().empty() && state.lid().empty())) return true;
  Tiles supply = state.table();
  if (state.needs_deal()) {
    const int wanted = state.factories() * kTilesPerFactory;
    if ((state.bag() + state.lid()).size() <= wanted) return true;
    supply = state.bag();
    const int short_by = std::max(wanted - supply.size(), 0);
    for (int color = 0; color < kColors; ++color) {
      supply += Tiles::of(color, std::min(state.lid()[color], short_by));
    }
  }
  for (int seat = 0; seat < state.players(); ++seat) {
    const Board& board = state.board(seat);
    if (board.complete_row_count() > 0) return true;
    for (const int bit : Bits(board.row_finishers(state.variant()))) {
      const int row = bit / kColors;
      if (board.line_count(row) + supply[bit % kColors] > row) return true;
    }
  }
  return false;
}

std::optional<std::vector<WeightedDeal<Deal>>> every_deal(const State& state, i64 steps) {
  return FactoryDeals<Tiles>::of(state, steps);
}

}  // namespace azul::classic
