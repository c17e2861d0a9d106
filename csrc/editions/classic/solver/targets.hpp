// The targets worth trying. A target is left out only where another is provably as good.
#pragma once

#include "editions/classic/solver/round.hpp"

namespace azul::classic {

// As (target, color), with the floor as a sixth row.
using TargetGrid = u32;

template <int Players>
TargetGrid useful_targets(const Round& round, const Node<Players>& node, Bound bound) {
  const int seat = node.turn;
  const Lines& lines = node.seats[seat];
  const Tiles table = node.table;
  const u32 on_table = table.colors();
  Grid live = 0;  // The table has tiles enough to complete the line.
  Grid room = 0;  // It has not, so the line would take all of that color and never score.
  Grid only = 0;  // No other color on the table could go there.
  for (int row = 0; row < kRows; ++row) {
    const int count = lines.count(row);
    const u32 held = static_cast<u32>(count <= row) << lines.color(row);
    const u32 open = (count == 0 ? round.allowed(seat, row) : held) & on_table;
    const u32 enough = table.colors(row + 1 - count);
    live |= (open & enough) << (5 * row);
    room |= (open & ~enough) << (5 * row);
    only |= ((open & (open - 1)) == 0 ? open : 0) << (5 * row);
  }
  // Where a tile in the lid would keep the game from ending, even the floor may be the best move.
  if (!node.tiles_left) return live | room | on_table << 25;

  // 1. Room that only one color can use takes that color for free. Nothing else that does not score
  //    can be better, so one such line stands for all room, and for the floor.
  const Grid free = room & only;
  const u32 free_colors = used_columns(free);
  const Grid first_free = free & ~((free << 5) | (free << 10) | (free << 15) | (free << 20));
  room &= ~(free_colors * kLeftColumn);

  // 2. Of two lines that are room for a color, use one that can never score and whose other colors
  //    the second could take just as well.
  Grid spared = 0;
  for (int used = 1; used < kRows && (room & (room - 1)) != 0; ++used) {
    const u32 colors = row_bits(room, used);
    if (colors == 0 || row_bits(live, used) != 0 || row_bits(spared, used) == colors) continue;
    for (int kept = 1; kept < kRows; ++kept) {
      if (kept != used && (colors & ~row_bits(room, kept)) == 0) spared |= colors << (5 * kept);
    }
  }

  // 3. A line that only one color can use beats the floor, unless completing it could do harm.
  //    On the colored wall a tile never costs points, but it can end the game.
  const bool wants_end = node.last || (seat == round.hero()) == (bound == Bound::kLower);
  const Grid harmless = wants_end ? kWholeGrid : ~round.finishers(seat);
  const Grid eager = round.variant().colored ? harmless : 0;
  const u32 floor = on_table & ~free_colors & ~used_columns(live & only & eager);
  return live | first_free | (room & ~spared) | floor << 25;
}

}  // namespace azul::classic
