// A position as if the round were scored now, which is how every evaluation looks at it.
#pragma once

#include "base/seats.hpp"
#include "editions/classic/state.hpp"
#include "nn/eight.hpp"

namespace azul::classic {

struct Space {
  int column = -1;
  int points = 0;
};

// The row must lack the color. Among equal spaces, the one nearest the middle.
inline Space best_space(const Variant& variant, const Board& board, int row, int color) {
  if (variant.colored) {
    const int column = std::countr_zero(row_bits(variant.spaces[color], row));
    return {.column = column, .points = tile_points(variant, board.wall(), row, column)};
  }
  constexpr std::array<int, kRows> kCentrality = {0, 3, 4, 2, 1};
  Space best;
  int best_rank = 0;
  for (const int column : Bits(board.spaces(variant, row, color))) {
    const int points = tile_points(variant, board.wall(), row, column);
    if (const int rank = points * kRows + kCentrality[column]; rank > best_rank) {
      best = {.column = column, .points = points};
      best_rank = rank;
    }
  }
  return best;
}

// What tiling a board's full lines now would do. It depends on the wall and the lines alone.
struct Projection {
  u8 points = 0;
  u8 fallen = 0;  // Tiles of lines with no space.
  u8 bonus = 0;
  u8 complete_rows = 0;
  u8 full_lines = 0;
  nn::Eight room{};  // The most tiles of each color that one line takes.

  // Returns the tiled board. Where the player picks spaces, each tile goes where it scores most.
  Board project(const Variant& variant, const Board& before) {
    for (int row = 0; row < kRows; ++row) {
      const int lacks = row + 1 - before.line_count(row);
      room = nn::most(room, nn::of_bits(row_bits(before.open_lines(), row)) & nn::all(lacks));
    }

    Board board = before;
    for (const int bit : Bits(before.full_lines())) {
      const int row = bit / 6;
      const Space space = best_space(variant, board, row, board.line_color(row));
      full_lines |= 1 << row;
      points += space.points;
      if (space.column >= 0) {
        board.put_on_wall(row, space.column, board.line_color(row));
      } else {
        fallen += row + 1;
        board.drop_line(row);
      }
    }
    bonus = static_cast<u8>(board.end_bonus(variant));
    complete_rows = static_cast<u8>(board.complete_row_count());
    return board;
  }
};

// A seat's score once the round is scored.
struct Tally {
  int floor;  // Filled spaces.
  int score;
  int total;  // With the bonuses.

  Tally(const Variant& variant, const Board& board, const Projection& projection)
      : floor(std::min(board.floor() + projection.fallen, kFloorSpaces)),
        score(std::max(
            std::min(board.score() + projection.points, kMaxScore) - variant.floor_cost[floor], 0)),
        total(std::min(score + projection.bonus, kMaxScore)) {}
};

// The round being played, or about to be dealt, whether or not the last one has been tiled.
inline int round_ahead(const State& state) {
  return state.round() + static_cast<int>(state.round_is_decided() && state.has_mover());
}

// An evaluation has output weights for each stage: 0 to 4 during rounds 1 to 5 and on, 5 during a
// round that is sure to be the last, and 6 to 10 before the deals of rounds up to 2, to 6 and on.
constexpr int kStages = 11;
constexpr int kLastRoundStage = 5;
constexpr int kFirstDealStage = 6;

inline int stage_of(const State& state, bool completes_row) {
  const int round = round_ahead(state);
  const int playing_stage = completes_row ? kLastRoundStage : std::min(round, 5) - 1;
  return state.round_is_decided() ? kFirstDealStage + std::clamp(round, 2, 6) - 2 : playing_stage;
}

// The tiles that the next deal is expected to take from a heap, if it still wants so many.
inline Tiles expected_from(Tiles heap, int wanted) {
  if (wanted <= 0) return {};
  if (heap.size() <= wanted) return heap;
  const int share = (wanted << 12) / heap.size();
  Tiles tiles;
  for (int color = 0; color < kColors; ++color) {
    tiles += Tiles::of(color, (heap[color] * share + 2048) >> 12);
  }
  return tiles;
}

// Bit n is set where the seat n turns from the mover wins, if the last round only awaits tiling.
template <class View>
u32 winners_of(const State& state, const std::array<const View*, kMaxPlayers>& views,
               const std::array<int, kMaxPlayers>& totals) {
  if (!state.round_is_decided() || !state.has_mover()) return 0;
  bool ends = state.round() == kLastRound;
  std::array<int, kMaxPlayers> standings{};
  for (int turn = 0; turn < state.players(); ++turn) {
    standings[turn] = standing(totals[turn], views[turn]->complete_rows);
    ends |= views[turn]->complete_rows != 0;
  }
  standings = leads(standings, state.players());
  u32 winners = 0;
  for (int turn = 0; ends && turn < state.players(); ++turn) {
    winners |= static_cast<u32>(standings[turn] >= 0) << turn;
  }
  return winners;
}

// How much is left to draft, below kProgresses: factories, then colors.
constexpr int kProgresses = 10 * 6;

inline int progress_of(const State& state, Tiles table) {
  const u64 offers = state.offers() >> 5;
  const int factories =
      count_sources(offers | offers >> 1 | offers >> 2 | offers >> 3 | offers >> 4, 0);
  return factories * 6 + count_in_row(table.colors());
}

// A seat's place in the order, below kTurns: turns until its move, starts next, marker in center.
constexpr int kTurns = 4 * 2 * 2;

inline int turn_of(const State& state, int turn, int seat) {
  const int starts = static_cast<int>(seat == state.next_starter());
  const int marker = static_cast<int>(state.round_is_decided() || state.marker_in_center());
  return turn * 4 + starts * 2 + marker;
}

}  // namespace azul::classic
