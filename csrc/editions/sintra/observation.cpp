#include "table/observation.hpp"

#include "editions/sintra/view.hpp"

namespace azul::sintra {

Layout observation_layout(const State& state) {
  const int players = state.players();
  Layout layout = common_layout(state, kLastRound);
  layout.insert(layout.end(), {{"debts", {players}, 255},
                               {"side_b", {1}, 1},
                               {"phase", {3}, 1},
                               {"held", {kColors}, 2},
                               {"bonus", {kLastRound, kColors}, 1},
                               {"glass", {players, 2}, 28},
                               {"glazier", {players, kWindows}, 1},
                               {"free", {players, kWindows, kColors + 1}, kStripSpaces},
                               {"reverse", {players, kWindows, kColors + 1}, kStripSpaces},
                               {"panes", {players, kWindows, kColors}, kStripSpaces},
                               {"windows", {players, kWindows, kColors}, 2}});
  return layout;
}

u8* observe(const State& state, int viewer, u8* bytes) {
  ByteWriter out = observe_common(state, viewer, bytes);
  const auto each_board = [&](auto write) {
    in_turn_order(state, viewer, [&](int seat) { write(state.board(seat)); });
  };
  const auto each_window = [&](int kinds, auto counts) {
    each_board([&](const Board& board) {
      for (int window = 0; window < kWindows; ++window) {
        const Nibbles here = counts(board, window);
        for (int kind = 0; kind < kinds; ++kind) out.byte(count_of(here, kind));
      }
    });
  };
  each_board([&](const Board& board) { out.byte(std::clamp(-board.score, 0, 255)); });
  out.byte(static_cast<int>(state.variant().side_b));
  out.flags<3>(1U << static_cast<int>(state.phase()));
  out.heap(state.held());
  for (int round = 1; round <= kLastRound; ++round) {
    out.heap(Tiles::of(state.bonus_color(round), static_cast<int>(state.has_bonus_colors())));
  }
  each_board([&](const Board& board) {
    out.byte(board.glass % kTrackSteps);
    out.byte(board.glass / kTrackSteps);
  });
  each_board([&](const Board& board) { out.flags<kWindows>(1U << board.glazier); });
  each_window(kColors + 1, [](const Board& board, int window) { return board.free[window]; });
  each_window(kColors + 1, [](const Board& board, int window) {
    return board.filled_frames(window) > 0 ? 0
                                           : kSpacesOf[kReverse[board.set][board.faces[window]]];
  });
  each_window(kColors, [](const Board& board, int window) { return board.panes(window); });
  each_window(kColors, [](const Board& board, int window) {
    Nibbles kept = 0;
    for (int colors = board.frames[window]; colors != 0; colors >>= 3)
      kept += one_of((colors & 7) - 1);
    return kept;
  });
  return out.position();
}

}  // namespace azul::sintra
