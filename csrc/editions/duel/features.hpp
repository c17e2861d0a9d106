// What the network sees of Azul Duel: nothing that either seat does not.
#pragma once

#include "editions/duel/state.hpp"
#include "nn/block.hpp"
#include "nn/model.hpp"

namespace azul::duel {

// The comments list each block's dimensions. A board is seen with its full lines tiled and its dead
// ones dropped. A worth is that of SpaceWorths, in points; it is 0 without a space, or 1 while a
// plate may bring one. Every table but `seats` and `colors` has a copy for each round.
constexpr int kStages = 3 * kLastRound;  // Before the tiles, while drafting, and while tiling.
constexpr int kWorths = 12;

namespace board_feature {
constexpr nn::Block<kLines, 7, 3> kLine{1};             // row, tiles; free, taken or just tiled
constexpr nn::Block<5, kWorths, 3> kHope{kLine.end()};  // gaps less 1, worth, chips pay
constexpr nn::Block<kSlots, 4, 5> kSlot{kHope.end()};   // slot; none, W, S above or below; tiles
constexpr nn::Block<8, 7, 7> kTablet{kSlot.end()};      // face, two counts: see tablet_feature()
constexpr nn::Block<kLines, 7> kColumn{kTablet.end()};  // column, tiles
constexpr nn::Block<3, 16> kPairs{kColumn.end()};       // band, empty spaces beside a tile
constexpr nn::Block<11, kFloorSpaces + 1> kHeld{kPairs.end()};  // chips, floor
constexpr int kEnd = kHeld.end();
}  // namespace board_feature

namespace cell_feature {
constexpr nn::Block<kLines, 4, 8> kRow{1};  // row; line empty, its own, other's or tiled; worth
constexpr nn::Block<5, 4> kShowing{kRow.end()};  // that show it, its unfinished lines
constexpr nn::Block<8> kOpen{kShowing.end()};    // its empty spaces
constexpr int kEnd = kOpen.end();
}  // namespace cell_feature

namespace want_feature {
constexpr nn::Block<2, kWorths, 4> kAtOnce{1};  // turn, worth that a draft fills, its gaps
constexpr nn::Block<kWorths, 6, 4> kInAll{
    kAtOnce.end()};  // worth within the supply, gaps, to spare
constexpr nn::Block<8, kFloorSpaces + 1> kOver{kInAll.end()};  // supply past its most room, floor
constexpr nn::Block<6, 7> kStarted{kOver.end()};               // a started line's gaps, supply
constexpr int kEnd = kStarted.end();
}  // namespace want_feature

namespace seat_feature {
constexpr nn::Block<kStages, 2, 2, 2> kTurn{1};  // stage, turn, starts next, marker taken
constexpr nn::Block<kLastRound, 2, 4, 3> kOwed{kTurn.end()};  // round, turn, plates, chips taken
constexpr nn::Block<2, 12, 5> kPicks{kOwed.end()};  // turn, offers, its plates and chips to take
constexpr nn::Block<kLastRound, 5, 2> kDrawn{kPicks.end()};  // round, plates in hand, first is wild
constexpr nn::Block<kLastRound, 3, 4, 3> kWaiting{kDrawn.end()};  // round, plates, lines, displayed
constexpr nn::Block<kLastRound, 8> kScore{kWaiting.end()};
constexpr nn::Block<kLastRound, 10> kBurden{kScore.end()};  // round, tiles that no line takes
constexpr nn::Block<kLastRound, 8> kTablet{kBurden.end()};  // of the table: round, face
constexpr int kEnd = kTablet.end();
}  // namespace seat_feature

namespace color_feature {
constexpr nn::Block<4, 5, 6> kOffers{1};             // suns, their most, the moons' draft
constexpr nn::Block<10, 5> kOnTable{kOffers.end()};  // tiles, buried
constexpr nn::Block<kStages, 10> kBag{kOnTable.end()};
constexpr nn::Block<3, 4> kShown{kBag.end()};        // on face-up chips, on displayed plates
constexpr nn::Block<2, 7, 6> kDemand{kShown.end()};  // turn, most room, a started line's gaps
constexpr nn::Block<2, 12> kPace{kDemand.end()};     // turn, offers
constexpr int kEnd = kPace.end();
}  // namespace color_feature

namespace move_feature {
constexpr nn::Block<2, kLines + 1, 6, 5> kFit{1};  // of color or hidden, target, gaps after, fallen
constexpr nn::Block<kWorths, 6> kWorth{kFit.end()};    // worth, gaps after
constexpr nn::Block<4, 5, 4> kSource{kWorth.end()};    // kind of source, tiles, left behind
constexpr nn::Block<11, 12> kKind{kSource.end()};      // kind of move, offers
constexpr nn::Block<11> kOfColor{kKind.end()};         // kind of move
constexpr nn::Block<2, kSpaces> kSet{kOfColor.end()};  // wild, space
constexpr nn::Block<kLines, 3> kSpace{kSet.end()};    // a plate's color: row; has one, waits or not
constexpr nn::Block<kLines, 5> kSpend{kSpace.end()};  // row, gaps
constexpr int kEnd = kSpend.end();
}  // namespace move_feature

struct Features {
  using State = duel::State;

  static constexpr nn::Shape kShape = {.colors = kColors,
                                       .stages = kStages,
                                       .board_features = 36,
                                       .cell_features = 8,
                                       .seat_features = 8,
                                       .table_features = 4,
                                       .boards = {kLastRound, board_feature::kEnd},
                                       .cells = {kLastRound, cell_feature::kEnd},
                                       .seats = {1, seat_feature::kEnd},
                                       .wants = {kLastRound, want_feature::kEnd},
                                       .colors_table = {1, color_feature::kEnd},
                                       .moves = {kLastRound, move_feature::kEnd}};

  struct View {
    struct Color {
      std::array<u8, kLines + 1>
          best;  // By tiles at hand: the best worth << 3 | 7 - its gaps, or 0.
      u8 most_room;
      u8 all_room;
      u8 started;  // The fewest gaps of a line that it has begun, or 0.
    };
    std::array<Color, kColors> colors{};
    int points = 0;   // Of the full lines.
    int tablets = 0;  // Were the game to end.
    int floor = 0;
    int waiting = 0;  // Lines without a space,
    u32 wanted = 0;   // and their colors.
  };

  static u64 key(const State& state, int seat);
  static View view(const State& state, int seat, nn::BoardInputs& inputs);
  static void describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                       nn::Situation& situation);
  static int list_moves(const State& state, const View& view, nn::MoveList<State>& moves);
};

const Model<State>& network_model();

}  // namespace azul::duel
