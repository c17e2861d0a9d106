// What the network for three or four players sees of a position.
//
// Many rivals draft between a seat's turns, so its search is shallow, and much depends on who else
// wants a color. So these features say more than those for two, and most are grouped by color.
// Weights files are trained on these numbers: see features.hpp.
#pragma once

#include "editions/classic/eval/features.hpp"

namespace azul::classic {

// Four tables of features, each with feature::kNone first. The comments list a block's dimensions.
// A line is one of 15: its row and count. A tile's worth is its points and half of its bonuses.

// Of a board: a copy of the board features for each next round, up to 2, to 6 and on.
constexpr int kBoardCopies = 5;

// Of a seat, against the table.
namespace seat_feature {
constexpr int kFullLines = 1;                     // full lines
constexpr int kFloorState = kFullLines + 32;      // filled spaces, score left (0 to 7)
constexpr int kTurn = kFloorState + 8 * 8;        // stage, turn_of()
constexpr int kPicks = kTurn + kStages * kTurns;  // turns until its move, progress_of()
constexpr int kReach = kPicks + 4 * kProgresses;  // line, drafts that fill it, worth (0 to 11)
constexpr int kEnd = kReach + 15 * 5 * 12;
}  // namespace seat_feature

// Of a color that a wall row lacks. There is a copy for lines that are open in rounds 1 to 5 and
// on, and then for those that open with the next round, as with kBoardCopies.
constexpr int kCellCopies = 10;
namespace cell_feature {
constexpr int kPoints = 1;                 // line, points (1 to 8)
constexpr int kColumn = kPoints + 15 * 8;  // tiles it lacks, in column, lacked by the rest (to 11)
constexpr int kRank = kColumn + 5 * 5 * 12;  // line, worth against the row's others, ends the row
constexpr int kShut = kRank + 15 * 5 * 2;    // row, tiles in column or no space
constexpr int kColor = kShut + 5 * 6;        // on the wall, lacked by its other rows (to 15)
constexpr int kEnd = kColor + 6 * 16;
}  // namespace cell_feature

// Of a color, for every seat alike.
namespace color_feature {
constexpr int kFactories = 1;                     // those with 1 (to 6), 2 (to 3) and more (to 2)
constexpr int kOnTable = kFactories + 7 * 4 * 3;  // in center (to 7), on table (to 12)
constexpr int kDeal = kOnTable + 8 * 13;          // stage, tiles expected in the next deal (to 14)
constexpr int kFree = kDeal + kStages * 15;       // next round, tiles on no board
constexpr int kDemand = kFree + 5 * 21;  // between, turn, a started line's lack, room, worth
constexpr int kPicks = kDemand + 2 * 4 * 5 * 6 * 4;  // one seat's: as seat_feature::kPicks
constexpr int kEnd = kPicks + 4 * kProgresses;
}  // namespace color_feature

// See ProjectingEvaluator.
struct SeatInputs {
  using CellFeatures = std::array<Feature, 3 * kRows + 1>;  // Padding comes last.
  using SeatFeatures = std::array<Feature, 4 + kRows>;
  using ColorFeatures = std::array<Feature, 4 + kMaxPlayers>;

  struct Features {
    BoardFeatures board;
    std::array<CellFeatures, kColors> cells;
  };

  struct View : Projection {
    Tiles held;  // On the wall and the unfinished lines.
    // For each line, byte c is the worth of filling it with color c: 1 to 11, or 0 if it cannot.
    std::array<u64, kRows> worth{};
    std::array<u8, kColors> demand{};  // An offset into a turn's kDemand features.
  };

  struct Situation {
    int stage;
    std::array<SeatFeatures, kMaxPlayers> seats;
    std::array<ColorFeatures, kColors> colors;
    std::array<Feature, kMaxPlayers> picks;  // Color features, each for all of a seat's colors.
    std::array<int, kMaxPlayers> totals;
  };

  static int context(const State& state) {
    const int moment =
        std::min(round_ahead(state), 6) * 2 + static_cast<int>(state.round_is_decided());
    return moment * static_cast<int>(kVariants.size()) + state.variant_index();
  }
  static View view(const State& state, int seat, Features& features);
  static void describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                       Situation& situation);
};

}  // namespace azul::classic
