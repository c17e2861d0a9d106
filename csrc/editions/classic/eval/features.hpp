// What the network sees of the original game. Much depends on who else wants a color, and on how
// much of it there is, so most features are grouped by color.
#pragma once

#include "editions/classic/eval/boards.hpp"

namespace azul::classic {

// Where each block starts. The comments list a block's dimensions.
//
// A line is one of 15: its row and count. A tile's worth is its points and half of its column and
// color bonuses, up to 11. Its stake counts every bonus in full, in 16 steps. A color's supply is
// what the table holds or, between rounds, what the next deal is expected to. A moment is one of 4:
// whether it is between rounds, and whether the round ahead is the fifth or later.

// `boards` has board_feature, with a copy for each next round: up to 2, to 6 and on.
constexpr int kBoardCopies = 5;

namespace seat_feature {
constexpr int kFullLines = 1;                     // full lines
constexpr int kFloorState = kFullLines + 32;      // filled spaces, score left (0 to 7)
constexpr int kTurn = kFloorState + 8 * 8;        // stage, turn_of()
constexpr int kPicks = kTurn + kStages * kTurns;  // turns until its move, progress_of()
constexpr int kReach = kPicks + 4 * kProgresses;  // line, drafts that fill it, worth (0 to 11)
constexpr int kLines = kReach + 15 * 5 * 12;      // line_feature
// Of the table, for every seat alike.
constexpr int kTableColor = kLines + line_feature::kEnd;  // color, tiles (to 8), sources (to 3)
constexpr int kBagColor = kTableColor + 5 * 9 * 4;        // color, tiles the bag will deal (to 12)
constexpr int kProgress = kBagColor + 5 * 13;             // progress_of()
constexpr int kRound = kProgress + kProgresses;           // stage, round (1 to 8)
// Of a seat, against the supply.
constexpr int kHope = kRound + kStages * 8;  // moment, line, the best stake within the supply
constexpr int kHopes = kHope + 4 * 15 * 16;  // moment, half the sum of those (to 31)
constexpr int kBurden = kHopes + 4 * 32;     // moment, is first, tiles that no line takes (to 15)
constexpr int kProject = kBurden + 4 * 2 * 16;  // moment, Project::kind, tiles to spare (-1 to 2)
constexpr int kEnd = kProject + 4 * 32 * 4;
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

// Of a seat and a color, against its supply. There is a copy for a round ahead up to 3, of 4, and
// from 5 on; first during a round, and then between rounds.
constexpr int kWantCopies = 6;
namespace want_feature {
constexpr int kBest = 1;  // the best stake within the supply, tiles it lacks, tiles to spare (to 3)
// is first, tiles past its most room (-1 to 6), filled floor or between rounds its other room
constexpr int kOverflow = kBest + 16 * 5 * 4;
// turn, the best stake of one draft, several sources; between rounds turn, supply, a line's lack
constexpr int kAtOnce = kOverflow + 2 * 8 * 8;
// Where it can end the game: is first, tiles it lacks, tiles to spare (-1 to 3), lead in 5 steps
constexpr int kFinish = kAtOnce + 4 * 10 * 5;
constexpr int kEnd = kFinish + 2 * 5 * 5 * 5;
}  // namespace want_feature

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

// There is a copy for rounds up to 3, for 4, and from 5 on. A draft's tiles count up to 7.
constexpr int kMoveCopies = 3;
namespace move_feature {
constexpr int kTarget = 1;                    // of the color or hidden, line or floor, tiles
constexpr int kStake = kTarget + 2 * 16 * 7;  // of the color or hidden, stake, how far it fills
constexpr int kTaken = kStake + 2 * 16 * 6;   // kind of source, tiles, others of the color (to 5)
constexpr int kLeft = kTaken + 3 * 7 * 6;     // tiles that go to the center, tiles there (to 5)
constexpr int kFromCenter = kLeft + 3 * 6;    // marker, progress_of()
constexpr int kSpace = kFromCenter + 2 * kProgresses;  // of the color or hidden, row, column
constexpr int kSpacePoints = kSpace + 2 * 25;          // points (to 11), tiles in column
constexpr int kEnd = kSpacePoints + 12 * 5;
}  // namespace move_feature

// A column or a color that lacks one or two tiles, and has lines open for them.
struct Project {
  static constexpr u8 kNoKind = 255;

  u8 kind = kNoKind;  // is a color, tiles missing less 1, tiles that their lines lack (1 to 8)
  std::array<u8, 2> colors{};
  std::array<u8, 2> needs{};  // Of each of those colors, in all.
};

struct Features {
  using State = classic::State;

  static constexpr nn::Shape kShape = {.colors = kColors,
                                       .stages = kStages,
                                       .board_features = 36,
                                       .cell_features = 16,
                                       .seat_features = 28,
                                       .table_features = 12,
                                       .boards = {kBoardCopies, board_feature::kEnd},
                                       .cells = {kCellCopies, cell_feature::kEnd},
                                       .seats = {1, seat_feature::kEnd},
                                       .wants = {kWantCopies, want_feature::kEnd},
                                       .colors_table = {1, color_feature::kEnd},
                                       .moves = {kMoveCopies, move_feature::kEnd}};

  // A line is usable if it is not full, or between rounds.
  struct View : Projection {
    LineFeatures::View lines;
    Tiles held;  // On the wall and the unfinished lines.
    // By color, and within that by row: what filling the line with the color would give, or 0.
    std::array<Eight, kColors> worth{};
    std::array<Eight, kColors> stake{};  // Only for usable lines.
    Eight lacks{};                       // By row, once tiled. So are the next two.
    Eight line{};
    Eight usable{};

    // By color, of usable lines. `best` is by the tiles that they lack, less one.
    std::array<Eight, kRows> best{};  // The best stake * 8 + 7 - those tiles.
    Eight demand{};                   // An offset into a turn's kDemand features.
    Eight most_room{};
    Eight all_room{};
    Eight started{};  // What a started line lacks, or 0.
    Eight finish{};   // What a line that would end the game lacks, or 0.
    std::array<Project, 3> projects{};
  };

  static u64 key(const State& state, int seat) {
    const int moment =
        std::min(round_ahead(state), 6) * 2 + static_cast<int>(state.round_is_decided());
    const u64 context = moment * kVariants.size() + state.variant_index();
    return state.board(seat).layout_hash() + context * 0x9e3779b97f4a7c15;
  }
  static View view(const State& state, int seat, nn::BoardInputs& inputs);
  static void describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                       nn::Situation& situation);
  static int list_moves(const State& state, const View& view, nn::MoveList<State>& moves);
};

constexpr int line_of(int row, int held) { return row * (row + 1) / 2 + held; }

// Which copy serves the round for which a board is tiled.
inline int next_round_copy(const State& state) {
  return std::clamp(round_ahead(state) + static_cast<int>(!state.round_is_decided()), 2, 6) - 2;
}

}  // namespace azul::classic
