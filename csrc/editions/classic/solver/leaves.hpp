// The nodes whose exact value needs no search.
#pragma once

#include "editions/classic/solver/round.hpp"

namespace azul::classic {

// For the mover, with up to two `colors` left, all in the center. Each of two players has at most
// one draft, and in the last round neither's target concerns the other.
// finish(seat, lines, color, tiles) is as Round's. A value of `enough` or more may be bettered.
template <int Players, class Finish>
int last_two_drafts(const Node<Players>& node, u32 colors, int enough, Finish finish) {
  const int mover = node.turn;
  const int other = mover ^ 1;
  Lines own = node.seats[mover];
  const Lines& theirs = node.seats[other];
  if (colors == 0) return value_of(finish(mover, own, 0, 0), finish(other, theirs, 0, 0));

  own.add_to_floor(static_cast<int>(node.marker));
  const auto mine = [&](int color) { return finish(mover, own, color, node.table[color]); };
  const auto left = [&](int color) { return finish(other, theirs, color, node.table[color]); };
  const int first = std::countr_zero(colors);
  if (colors == 1U << first) return value_of(mine(first), finish(other, theirs, 0, 0));
  const int second = std::countr_zero(colors & (colors - 1));
  const int value = value_of(mine(first), left(second));
  return value >= enough ? value : std::max(value, value_of(mine(second), left(first)));
}

// Whether these tiles could complete a wall row.
inline bool may_finish(const Round& round, int seat, const Lines& lines, Tiles supply) {
  // NOLINTNEXTLINE(readability-use-anyofallof): Bits is no standard range.
  for (const int bit : Bits(round.finishers(seat))) {
    const int row = bit / kColors;
    if (lines.count(row) + supply[bit % kColors] > row) return true;
  }
  return false;
}

template <int Players>
bool may_end(const Round& round, const Node<Players>& node) {
  for (int seat = 0; seat < Players; ++seat) {
    if (may_finish(round, seat, node.seats[seat], node.table)) return true;
  }
  return !node.tiles_left;
}

template <int Players>
int showdown(Round& round, const Node<Players>& node, Bound bound) {
  Showdown end = {.options = {},
                  .players = Players,
                  .hero = round.hero(),
                  .starter = node.starter,
                  .ends_anyway = false};
  bool tiles_left = node.tiles_left;
  int rival = 0;
  for (int seat = 0; seat < Players; ++seat) {
    const Tiling& tiling = round.tiling(seat, node.seats[seat].full);
    end.options[seat] = tiling.by_floor[node.seats[seat].floor];
    tiles_left |= tiling.returns_tiles;
    if (seat != end.hero) rival = std::max(rival, end.options[seat].best());
  }
  return node.last || !tiles_left ? value_of(end.options[end.hero].best(), rival)
                                  : end.value(bound);
}

// For the hero.
template <int Players>
std::optional<int> leaf_value(Round& round, const Node<Players>& node, Bound bound) {
  if (Players == 2 && node.last && node.factories == 0 && round.variant().colored) {
    const u32 colors = node.table.colors();
    if (count_in_row(colors) > 2) return std::nullopt;
    return round.sign(node.turn) * last_two_drafts(node, colors, kEndless, [&round](auto... draft) {
             return round.finish(draft...);
           });
  }
  if (node.table.empty()) return showdown(round, node, bound);
  if (!node.last && !may_end(round, node)) return endless_value(bound);
  return std::nullopt;
}

}  // namespace azul::classic
