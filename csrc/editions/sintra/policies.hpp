// The uniform policy, and the ratings by which `greedy` plays.
#pragma once

#include "editions/sintra/state.hpp"

namespace azul::sintra {

// Drafts are counted by color, so there is no move list.
inline Action random_action(const State& state, Draws& draws) {
  if (state.phase() != Phase::kDraft) return plainly::random_action(state, draws);
  const Board& board = state.mover();
  std::array<int, kColors + 1> ends{};
  for (int color = 0; color < kColors; ++color) {
    const int targets = std::max<int>(kBitCounts[board.targets(color)], 1);
    ends[color + 1] = ends[color] + kBitCounts[state.holders(color)] * targets;
  }
  const int rank = draws.below(ends.back() + static_cast<int>(board.can_go_back()));
  if (rank == ends.back()) return kBack;
  int color = 0;
  for (int next = 1; next < kColors; ++next) color += static_cast<int>(rank >= ends[next]);
  const u32 targets = board.targets(color) == 0 ? 1U << kBreak : board.targets(color);
  const auto within = static_cast<u32>(rank - ends[color]);
  return draft(nth_bit(state.holders(color), within / kBitCounts[targets]), color,
               nth_bit(targets, within % kBitCounts[targets]));
}

using RatedActions = FixedList<RatedAction, State::kMaxLegalActions>;

// Every legal action, once for equal factories.
RatedActions rate_actions(const State& state);

inline Action greedy_action(const State& state, Draws& draws) {
  return plainly::greedy_action(state, draws);
}

// What finishing a strip now would score, with the bonus color and the palace.
int finish_points(const State& state, const Board& board, int window);

}  // namespace azul::sintra
