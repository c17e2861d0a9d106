// The uniform policy, without a move list.
#pragma once

#include "editions/classic/state.hpp"

namespace azul::classic {

// Among bits 0, 5, ..., 45 of `mask`, the index / 5 of the set one with this rank. 10 if too few
// are set. The product holds a running count in each five-bit field.
inline int select_every_fifth(u64 mask, int rank) {
  const u64 running = (mask & kEverySource) * kEverySource;
  const u64 past = (running + static_cast<u64>(15 - rank) * kEverySource) & (16 * kEverySource);
  return std::countr_zero(past | (u64{1} << 50)) / 5;
}

// One draw picks among the legal actions, lined up by color, then source with the center last,
// then target. The vector lanes use the same order, which is why they play the same games.
inline Action random_action(const State& state, Draws& draws) {
  const Board& board = state.mover();
  if (state.phase() == Phase::kTiling) {
    const u32 columns = state.placement_columns();
    return placement(board.top_full_line(),
                     select_bit(columns, draws.below(count_in_row(columns))));
  }

  std::array<int, kColors> targets{};
  std::array<int, kColors + 1> first{};
  for (int color = 0; color < kColors; ++color) {
    targets[color] = 1 + count_in_column(board.open_lines(), color);
    first[color + 1] = first[color] + count_sources(state.offers(), color) * targets[color];
  }
  const int index = draws.below(first[kColors]);
  int color = 0;
  for (int next = 1; next < kColors; ++next) color += static_cast<int>(index >= first[next]);

  const int rank = index - first[color];
  const u64 factories = (state.offers() >> color) & ~u64{1};
  const u64 lines_and_floor = (board.open_lines() >> color) | cell(kFloor, 0);
  return draft(select_every_fifth(factories, rank / targets[color]) % kMaxSources, color,
               select_every_fifth(lines_and_floor, rank % targets[color]));
}

}  // namespace azul::classic
