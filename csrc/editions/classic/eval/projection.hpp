// A position as if the round were scored now, which is how every evaluation looks at it.
#pragma once

#include "editions/classic/state.hpp"

namespace azul::classic {

struct Space {
  int column = -1;
  int points = 0;
};

// Among equal spaces, the one nearest the middle.
inline Space best_space(const Variant& variant, const Board& board, int row, int color) {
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
  std::array<u8, kColors> room{};  // The most tiles of each color that one line takes.

  // Returns the tiled board. Where the player picks spaces, each tile goes where it scores most.
  Board project(const Variant& variant, const Board& before) {
    for (int row = 0; row < kRows; ++row) {
      const int lacks = row + 1 - before.line_count(row);
      for (int color = 0; color < kColors; ++color) {
        const int takes = static_cast<int>((before.open_lines() >> (5 * row + color)) & 1);
        room[color] = std::max(room[color], static_cast<u8>(takes * lacks));
      }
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

// The tiles of each color that the next deal is expected to take: from the bag, and then from
// `lid`.
inline std::array<int, kColors> expected_deal(const State& state, Tiles lid) {
  const Tiles bag = state.bag();
  const int wanted = state.factories() * kTilesPerFactory;
  const int short_by = std::max(wanted - bag.size(), 0);
  const int of_bag = (wanted << 12) / std::max(bag.size(), wanted);
  const int of_lid = (short_by << 12) / std::max({lid.size(), short_by, 1});
  std::array<int, kColors> tiles{};
  for (int color = 0; color < kColors; ++color) {
    tiles[color] = (bag[color] * of_bag + lid[color] * of_lid + 2048) >> 12;
  }
  return tiles;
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
