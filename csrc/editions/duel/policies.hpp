// The uniform policy, and the ratings by which `greedy` plays. They look at no hidden face.
#pragma once

#include "editions/duel/state.hpp"

namespace azul::duel {

// Drafts are counted by color, and only the other moves are listed.
inline Action random_action(const State& state, Draws& draws) {
  FixedList<Action, kSpaces> others;
  state.for_each_other_action([&others](Action action) { others.push(action); });
  if (!state.may_draft()) return others[draws.below(others.size())];

  constexpr u64 kOnes = 0x0101010101;
  u64 holders = 0;  // Each has a byte a color.
  u64 counts = 0;
  for (int source = 0; source <= kMoons; ++source) {
    const u64 present = ((state.offer(source).bits() + 0x7f * kOnes) >> 7) & kOnes;
    holders |= present << source;
    counts += present;
  }
  const u64 targets = state.mover().lines_by_color() | kOnes << kFloor;
  const auto of = [](u64 bytes, int color) { return static_cast<u8>(bytes >> (8 * color)); };
  std::array<int, kColors + 1> ends{};
  for (int color = 0; color < kColors; ++color) {
    ends[color + 1] = ends[color] + of(counts, color) * kBitCounts[of(targets, color)];
  }
  const int rank = draws.below(ends.back() + others.size());
  if (rank >= ends.back()) return others[rank - ends.back()];
  int color = 0;
  for (int next = 1; next < kColors; ++next) color += static_cast<int>(rank >= ends[next]);
  const auto within = static_cast<u32>(rank - ends[color]);
  const u32 each = kBitCounts[of(targets, color)];
  return draft(nth_bit(of(holders, color), within / each), color,
               nth_bit(of(targets, color), within % each));
}

using RatedActions = FixedList<RatedAction, State::kMaxLegalActions>;
RatedActions rate_actions(const State& state);

inline Action greedy_action(const State& state, Draws& draws) {
  return plainly::greedy_action(state, draws);
}

// What a tile on each empty space of a dome is worth, with its part of special tiles and tablets.
class SpaceWorths {
 public:
  SpaceWorths(const State& state, const Dome& dome);

  // In kRatingPerPoint.
  int at(int space) const { return kRatingPerPoint * dome_.run_points(space) + extra_[space]; }
  // Of some spaces, which must not be none.
  int best_space(Spaces spaces) const;

 private:
  const Dome& dome_;
  std::array<i16, kSpaces> extra_{};
};

}  // namespace azul::duel
