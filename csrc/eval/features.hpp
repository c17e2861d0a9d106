// What an evaluation sees of a position: for each seat, a few rows out of features_for(players).
//
// Weights files are trained on these numbers. Whoever changes their meaning must keep this version
// working beside the new one.
#pragma once

#include "classic/state.hpp"

namespace azul::classic {

using Feature = u16;

// Where each block of features starts. The comments list a block's dimensions.
namespace feature {
constexpr int kNone = 0;  // Padding, with weights of zero.

// Of a board, as if its full lines were tiled now.
constexpr int kWallRow = 1;                       // row, tiled columns
constexpr int kWallColumn = kWallRow + 5 * 32;    // column, tiled rows
constexpr int kWallColor = kWallColumn + 5 * 32;  // color, rows that have it
constexpr int kLineColor = kWallColor + 5 * 32;   // unfinished line (10: row and count), color
constexpr int kLinePoints = kLineColor + 10 * 5;  // unfinished line, its tile's points (0 to 11)
constexpr int kVariant = kLinePoints + 10 * 12;   // variant
constexpr int kRowOutlook = kVariant + 4;         // row, tiles, colors with no space (0 to 2), dead
constexpr int kColorOutlook = kRowOutlook + 5 * 36;  // tiles of a color, rows with a space for it

// Of a seat, against the table or, between rounds, against what the bag will deal.
constexpr int kLineSupply = kColorOutlook + 6 * 6;  // between rounds, unfinished line, tiles
constexpr int kRoom = kLineSupply + 2 * 10 * 7;     // room for a color, on table, in center
constexpr int kFullLines = kRoom + 6 * 9 * 4;       // full lines
constexpr int kFloorState = kFullLines + 32;        // filled spaces, score left (0 to 7)
constexpr int kTurn = kFloorState + 8 * 8;          // turns until its move, starts next, marker

// Of the table, for every seat alike.
constexpr int kTableColor = kTurn + 4 * 2 * 2;      // color, tiles (0 to 8), sources (0 to 3)
constexpr int kBagColor = kTableColor + 5 * 9 * 4;  // color, tiles it will deal (0 to 12)
constexpr int kProgress = kBagColor + 5 * 13;       // factories left, colors left
constexpr int kRound = kProgress + 10 * 6;          // stage, round (1 to 8)
constexpr int kEnd = kRound + 11 * 8;

// Of a seat, with three or four players only. Their search is shallow, so it helps to be told what
// is within reach.
constexpr int kReach = kEnd;                      // open line (15: row and count), reach, worth
constexpr int kLineBonus = kReach + 15 * 5 * 12;  // started line's row, tiles in column, of color
constexpr int kPicks = kLineBonus + 4 * 5 * 5;    // turns until its move, factories, colors left
constexpr int kExtendedEnd = kPicks + 4 * 10 * 6;
}  // namespace feature

constexpr int features_for(int players) {
  return players == 2 ? feature::kEnd : feature::kExtendedEnd;
}

// An evaluation has output weights for each stage: 0 to 4 during rounds 1 to 5 and on, 5 during a
// round that is sure to be the last, and 6 to 10 before the deals of rounds up to 2, to 6 and on.
constexpr int kStages = 11;
constexpr int kLastRoundStage = 5;
constexpr int kFirstDealStage = 6;

constexpr int kColoredBoardFeatures = 23;
using BoardFeatures = std::array<Feature, kColoredBoardFeatures + 11>;
using SeatFeatures = std::array<Feature, 12>;
using ExtraFeatures = std::array<Feature, 10>;  // From kReach on.
using TableFeatures = std::array<Feature, 12>;

// What tiling a board's full lines now would do. It depends on the wall and the lines alone.
struct Projection {
  u8 points = 0;
  u8 fallen = 0;  // Tiles of lines with no space.
  u8 bonus = 0;
  u8 complete_rows = 0;
  u8 full_lines = 0;
  std::array<u8, kColors> room{};  // The most tiles of each color that one line takes.
  // For lines 2 to 5, if unfinished: the color, and the first feature in kLineSupply.
  std::array<u8, 4> line_color{};
  std::array<Feature, 4> line_supply{};

  // With three or four players only.
  std::array<Feature, 4> line_bonus{};
  // For each line, byte c is what filling it with color c would score: 1 to 11, or 0 if it cannot.
  std::array<u64, kRows> worth{};
};

// Where the player picks spaces, each tile is taken to go where it scores most.
Projection project(const State& state, int seat, BoardFeatures& features);

// The rest of the inputs. Seats are in turn order from the mover, or the next starter.
struct Situation {
  int stage;
  TableFeatures table;
  std::array<SeatFeatures, kMaxPlayers> seats;
  std::array<ExtraFeatures, kMaxPlayers> extras;  // With three or four players only.
  std::array<int, kMaxPlayers> totals;  // Scores with the round scored now and bonuses added.
};

// `projections` is in turn order too.
void describe(const State& state, const std::array<const Projection*, kMaxPlayers>& projections,
              Situation& situation);

}  // namespace azul::classic
