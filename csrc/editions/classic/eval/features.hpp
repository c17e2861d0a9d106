// What a two-player evaluation sees of a position: for each seat, a few rows out of feature::kEnd.
//
// Weights files are trained on these numbers. Whoever changes their meaning must keep this version
// working beside the new one.
#pragma once

#include "editions/classic/eval/projection.hpp"

namespace azul::classic {

using Feature = u16;

constexpr Feature feature_at(int index) { return static_cast<Feature>(index); }

// Where each block of features starts. The comments list a block's dimensions.
namespace feature {
constexpr int kNone = 0;  // Padding, with weights of zero.

// Of a board, as if its full lines were tiled now. More players use these too.
constexpr int kWallRow = 1;                       // row, tiled columns
constexpr int kWallColumn = kWallRow + 5 * 32;    // column, tiled rows
constexpr int kWallColor = kWallColumn + 5 * 32;  // color, rows that have it
constexpr int kLineColor = kWallColor + 5 * 32;   // unfinished line (10: row and count), color
constexpr int kLinePoints = kLineColor + 10 * 5;  // unfinished line, its tile's points (0 to 11)
constexpr int kVariant = kLinePoints + 10 * 12;   // variant
constexpr int kRowOutlook = kVariant + 4;         // row, tiles, colors with no space (0 to 2), dead
constexpr int kColorOutlook = kRowOutlook + 5 * 36;  // tiles of a color, rows with a space for it
constexpr int kBoardEnd = kColorOutlook + 6 * 6;

// Of a seat, against the table or, between rounds, against what the bag will deal.
constexpr int kLineSupply = kBoardEnd;           // between rounds, unfinished line, tiles
constexpr int kRoom = kLineSupply + 2 * 10 * 7;  // room for a color, on table, in center
constexpr int kFullLines = kRoom + 6 * 9 * 4;    // full lines
constexpr int kFloorState = kFullLines + 32;     // filled spaces, score left (0 to 7)
constexpr int kTurn = kFloorState + 8 * 8;       // turn_of()

// Of the table, for every seat alike.
constexpr int kTableColor = kTurn + kTurns;         // color, tiles (0 to 8), sources (0 to 3)
constexpr int kBagColor = kTableColor + 5 * 9 * 4;  // color, tiles it will deal (0 to 12)
constexpr int kProgress = kBagColor + 5 * 13;       // progress_of()
constexpr int kRound = kProgress + kProgresses;     // stage, round (1 to 8)
constexpr int kEnd = kRound + kStages * 8;
}  // namespace feature

constexpr int kColoredBoardFeatures = 23;  // The rest are padding on the colored wall.
using BoardFeatures = std::array<Feature, kColoredBoardFeatures + 11>;

// `board` has its full lines tiled.
BoardFeatures board_features(const State& state, const Board& board);

// The inputs of a two-player model: see ProjectingEvaluator.
struct PairInputs {
  using Features = BoardFeatures;
  using SeatFeatures = std::array<Feature, 12>;

  struct View : Projection {
    // For lines 2 to 5, if unfinished: the color, and the first feature in kLineSupply.
    std::array<u8, 4> line_color{};
    std::array<Feature, 4> line_supply{};
  };

  struct Situation {
    int stage;
    std::array<Feature, 12> table;
    std::array<SeatFeatures, 2> seats;
    std::array<int, kMaxPlayers> totals;
  };

  static int context(const State& state) { return state.variant_index(); }
  static View view(const State& state, int seat, Features& features);
  static void describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                       Situation& situation);
};

}  // namespace azul::classic
