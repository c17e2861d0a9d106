#include "editions/classic/observation.hpp"

#include <cstring>

namespace azul::classic {
namespace {

constexpr int kDrafts = kColors * kTargets;  // From one source.

// By a source's colors, a flag for each of its drafts.
constexpr auto kDraftsOfColors = [] {
  std::array<std::array<u8, kDrafts>, 1 << kColors> flags{};
  for (std::size_t colors = 0; colors < flags.size(); ++colors) {
    for (int draft = 0; draft < kDrafts; ++draft)
      flags[colors][draft] = (colors >> (draft / kTargets)) & 1;
  }
  return flags;
}();

using Half [[gnu::vector_size(16)]] = u64;

// Writes the flags that are set in both.
void write_both(Half flags, const u8* others, u8* out) {
  Half both;
  std::memcpy(&both, others, sizeof(both));
  both &= flags;
  std::memcpy(out, &both, sizeof(both));
}

}  // namespace

Layout observation_layout(const State& state) {
  const int players = state.players();
  Layout layout = common_layout(state, kLastRound);
  layout.push_back({"floors", {players}, kFloorSpaces});
  layout.push_back({"lines", {players, kRows, kColors}, kRows});
  layout.push_back({"walls", {players, kRows, kRows}, 1});
  if (!state.variant().colored) {
    layout.push_back({"wall_colors", {players, kColors, kRows, kRows}, 1});
  }
  return layout;
}

u8* observe(const State& state, int viewer, u8* __restrict bytes) {
  ByteWriter out = observe_common(state, viewer, bytes);
  in_turn_order(state, viewer, [&](int seat) { out.byte(state.board(seat).floor()); });
  in_turn_order(state, viewer, [&](int seat) {
    for (int row = 0; row < kRows; ++row) out.heap(state.board(seat).line(row));
  });
  in_turn_order(state, viewer,
                [&](int seat) { out.flags<kRows * kRows>(state.board(seat).wall()); });
  if (!state.variant().colored) {
    in_turn_order(state, viewer, [&](int seat) {
      for (int color = 0; color < kColors; ++color) {
        out.flags<kRows * kRows>(state.board(seat).wall(color));
      }
    });
  }
  return out.position();
}

void write_mask(const State& state, u8* mask) {
  std::array<u64, kColors> targets{};
  for (int color = 0; color < kColors; ++color)
    targets[color] = spread(state.mover().targets(color));
  // A source's 30 flags, as two halves that overlap by two: bytes 0 to 15 and 14 to 29.
  const Half low = {targets[0] | targets[1] << 48, targets[1] >> 16 | targets[2] << 32};
  const Half high = {targets[2] >> 16 | targets[3] << 32, targets[3] >> 32 | targets[4] << 16};

  u8* out = mask;
  u64 offers = state.offers();
  for (int source = state.factories(); source >= 0; --source, offers >>= kColors, out += kDrafts) {
    const u8* offered = kDraftsOfColors[offers & 31].data();
    write_both(low, offered, out);
    write_both(high, offered + kDrafts - sizeof(Half), out + kDrafts - sizeof(Half));
  }
  if (state.variant().colored) return;
  std::fill(out, mask + kMaxActions, 0);
  if (state.phase() == Phase::kTiling) {
    state.for_each_action([mask](Action action) { mask[action] = 1; });
  }
}

}  // namespace azul::classic
