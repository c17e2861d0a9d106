#include "table/observation.hpp"

#include "editions/duel/view.hpp"

namespace azul::duel {
namespace {

constexpr int kSteps = 7;  // The phases of a seat's turn.

// The back, or none, and then the face where the viewer knows it. Each counts from 1.
void write_pile(const Pile& pile, int viewer, ByteWriter& out) {
  for (int index = 0; index < kPlateCount; ++index) {
    const Plate plate = index < pile.size() ? pile.begin()[index].seen_by(viewer) : Plate();
    out.byte(index < pile.size() ? plate.back() + 1 : 0);
    out.byte(index < pile.size() && plate.has_face() ? plate.dealt + 1 : 0);
  }
}

void write_chips(Chips chips, ByteWriter& out) {
  for (int kind = 0; kind < kChipKinds; ++kind) out.byte(chips[kind]);
}

}  // namespace

Layout observation_layout(const State& state) {
  Layout layout = common_layout(state, kLastRound);
  layout[1].high = kLargeSun;
  layout.insert(layout.end(), {{"moons", {kSmallFactories, kTilesPerFactory - 1, kColors}, 1},
                               {"chips", {kSmallFactories, kChipKinds + 1}, 1},
                               {"unturned", {kChipKinds}, kCopiesOfAChip},
                               {"spent", {kChipKinds}, kCopiesOfAChip},
                               {"tablets", {static_cast<int>(kTablets.size())}, 1},
                               {"phase", {kSteps}, 1},
                               {"at", {kLines}, 1},
                               {"display", {kPlateCount}, 1},
                               {"stack", {kPlateCount, 2}, kPlateCount},
                               {"hand", {kPlateCount, 2}, kPlateCount},
                               {"plates_owed", {kSeats}, 3},
                               {"chips_taken", {kSeats}, kChipsARound},
                               {"floors", {kSeats}, kFloorSpaces},
                               {"held", {kSeats, kChipKinds}, kCopiesOfAChip},
                               {"lines", {kSeats, kLines, kColors}, kLines},
                               {"row_colors", {kSeats, kLines, kColors}, 1},
                               {"printed", {kSeats, kColors + 2, kLines, kLines}, 1},
                               {"domes", {kSeats, kLines, kLines}, 1}});
  return layout;
}

u8* observe(const State& state, int viewer, u8* bytes) {
  ByteWriter out = observe_common(state, viewer, bytes);
  const auto each_board = [&](auto write) {
    in_turn_order(state, viewer, [&](int seat) { write(state.board(seat)); });
  };
  for (int factory = 1; factory < kSuns; ++factory) {
    for (const int shift : {0, 3, 6})
      out.flags<kColors>((1U << ((state.moon(factory) >> shift) & 7)) >> 1);
  }
  for (int factory = 1; factory < kSuns; ++factory)
    out.flags<kChipKinds + 1>(1U << state.chip(factory));
  write_chips(state.unturned(), out);
  write_chips(state.spent(), out);
  out.flags<kTablets.size()>(state.tablets());
  out.flags<kSteps>(1U << static_cast<int>(state.phase()));
  const bool is_at = state.phase() == Phase::kStack || state.phase() == Phase::kTile;
  out.flags<kLines>(is_at ? 1U << state.at() : 0);
  out.flags<kPlateCount>(state.display());
  write_pile(state.stack(), viewer, out);
  write_pile(state.hand(), viewer, out);
  in_turn_order(state, viewer, [&](int seat) { out.byte(state.plates_owed(seat)); });
  each_board([&](const Board& board) { out.byte(board.chips_taken); });
  each_board([&](const Board& board) { out.byte(board.floor); });
  each_board([&](const Board& board) { write_chips(board.chips, out); });
  each_board([&](const Board& board) {
    for (int row = 0; row < kLines; ++row)
      out.heap(Tiles::of(board.colors[row], board.counts[row]));
  });
  each_board([&](const Board& board) {
    for (const u8 colors : board.dome.row_colors) out.flags<kColors>(colors);
  });
  each_board([&](const Board& board) {
    for (const Spaces spaces : board.dome.printed) out.flags<kSpaces>(spaces);
    out.flags<kSpaces>(board.dome.wilds);
    out.flags<kSpaces>(board.dome.specials);
  });
  each_board([&](const Board& board) { out.flags<kSpaces>(board.dome.filled); });
  return out.position();
}

}  // namespace azul::duel
