#include "editions/pavilion/observation.hpp"

#include "game/defaults.hpp"

namespace azul::pavilion {
namespace {

constexpr int kSteps = 5;  // The phases that have a mover.

}  // namespace

Layout observation_layout(const State& state) {
  const int players = state.players();
  Layout layout = common_layout(state, kLastRound);
  layout.insert(layout.end(), {{"supply", {kColors}, kSupplySize},
                               {"wild", {kColors}, 1},
                               {"phase", {kSteps}, 1},
                               {"owed", {1}, kMaxBonusTiles},
                               {"pending_space", {kStars, kStarSize}, 1},
                               {"pending_color", {kColors}, 1},
                               {"passed", {players}, 1},
                               {"hands", {players, kColors}, Palette::kTilesPerColor},
                               {"corners", {players, kColors}, kCorners},
                               {"stars", {players, kStars, kStarSize}, 1},
                               {"star_colors", {players, kColors, kStars, kStarSize}, 1}});
  return layout;
}

u8* observe(const State& state, int viewer, u8* bytes) {
  ByteWriter out = observe_common(state, viewer, bytes);
  const auto each_board = [&](auto write) {
    in_turn_order(state, viewer, [&](int seat) { write(state.board(seat)); });
  };
  const bool paying = state.phase() == Phase::kPay;
  out.heap(state.supply());
  out.heap(Tiles::of(state.wild(), 1));
  out.flags<kSteps>(1U << static_cast<int>(state.phase()));
  out.byte(state.owed());
  out.flags<kSpaces>(paying ? bit(space_of(state.pending())) : 0);
  out.heap(paying ? Tiles::of(color_of(state.pending()), 1) : Tiles());
  each_board([&](const Board& board) { out.byte(static_cast<int>(board.passed())); });
  each_board([&](const Board& board) { out.heap(board.hand()); });
  each_board([&](const Board& board) { out.heap(board.corners()); });
  each_board([&](const Board& board) { out.flags<kSpaces>(board.filled()); });
  each_board([&](const Board& board) {
    for (int color = 0; color < kColors; ++color) out.flags<kSpaces>(board.filled(color));
  });
  return out.position();
}

void write_mask(const State& state, u8* mask) { plainly::write_mask(state, mask); }

}  // namespace azul::pavilion
