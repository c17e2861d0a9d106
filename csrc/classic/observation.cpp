#include "classic/observation.hpp"

namespace azul::classic {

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

u8* observe(const State& state, int viewer, u8* bytes) {
  ByteWriter out = observe_common(state, viewer, bytes);
  in_turn_order(state, viewer, [&](int seat) { out.byte(state.board(seat).floor()); });
  in_turn_order(state, viewer, [&](int seat) {
    for (int row = 0; row < kRows; ++row) out.heap(state.board(seat).line(row));
  });
  in_turn_order(state, viewer, [&](int seat) { out.bits<kRows, kRows>(state.board(seat).wall()); });
  if (!state.variant().colored) {
    in_turn_order(state, viewer, [&](int seat) {
      for (int color = 0; color < kColors; ++color) {
        out.bits<kRows, kRows>(state.board(seat).wall(color));
      }
    });
  }
  return out.position();
}

void write_mask(const State& state, u8* mask) {
  std::array<u64, kColors> targets{};
  for (int color = 0; color < kColors; ++color)
    targets[color] = spread(state.mover().targets(color));
  ByteWriter out(mask);
  u64 offers = state.offers();
  for (int source = state.factories(); source >= 0; --source) {
    for (int color = 0; color < kColors; ++color, offers >>= 1) {
      out.bytes<kTargets>(targets[color] & -(offers & 1));
    }
  }
  if (state.variant().colored) return;
  std::fill(out.position(), mask + kMaxActions, 0);
  if (state.phase() == Phase::kTiling) {
    state.for_each_action([mask](Action action) { mask[action] = 1; });
  }
}

}  // namespace azul::classic
