// What the network sees of Stained Glass of Sintra.
#pragma once

#include "editions/sintra/state.hpp"
#include "nn/block.hpp"
#include "nn/model.hpp"

namespace azul::sintra {

// The comments list each block's dimensions. A strip's worth is half of finish_points(). Every
// table but `seats` and `colors` has a copy for rounds 1 and 2, 3 and 4, 5, and 6.
constexpr int kCopies = 4;
constexpr int kStages = 2 * kLastRound;  // Before each round's deal, and after it.

namespace board_feature {
constexpr nn::Block<kWindows, 2, 6, 2> kStrip{1};         // window, frames, lacks, in reach
constexpr nn::Block<12, 6, 3, 2> kWorth{kStrip.end()};    // worth, lacks, colors lacked, in reach
constexpr nn::Block<4, 9, 6, 2> kPair{kWorth.end()};      // ornament, frames, least lack, side
constexpr nn::Block<kWindows, 9> kGlazier{kPair.end()};   // strips left behind, strips in reach
constexpr nn::Block<kTrackSteps> kGlass{kGlazier.end()};  // the marker
constexpr nn::Block<9, 9, 2> kPalace{kGlass.end()};       // full windows, most of a color, side
constexpr nn::Block<24> kPanes{kPalace.end()};            // on the strips
constexpr nn::Block<2, 16> kGlazed{kPanes.end()};         // left or right half, its glazed windows
constexpr int kEnd = kGlazed.end();
}  // namespace board_feature

namespace cell_feature {
constexpr nn::Block<kWindows, 5, 5, 2> kRoom{1};   // window, room less 1, other spaces, in reach
constexpr nn::Block<6, 6> kReach{kRoom.end()};     // the most room in reach, and behind
constexpr nn::Block<12> kReverses{kReach.end()};   // spaces on faces to come
constexpr nn::Block<9, 7> kKept{kReverses.end()};  // side B: in the palace, full windows
constexpr nn::Block<2, 2, 6> kBonus{kKept.end()};  // bonus now, and next; the most on a strip
constexpr int kEnd = kBonus.end();
}  // namespace cell_feature

namespace want_feature {
constexpr nn::Block<3, 12, 2> kAtOnce{1};             // turn, worth that one draft finishes, twice
constexpr nn::Block<12, 5, 4> kInAll{kAtOnce.end()};  // worth within the supply, lack, to spare
constexpr nn::Block<12, 3> kBehind{kInAll.end()};     // such a worth out of reach, turn
constexpr nn::Block<8, kTrackSteps> kOver{kBehind.end()};  // supply past its most room, the marker
constexpr int kEnd = kOver.end();
}  // namespace want_feature

namespace seat_feature {
constexpr nn::Block<kStages, 4, 2, 2> kTurn{1};        // stage, turn, starts next, marker taken
constexpr nn::Block<4, 10, 6, 2> kPicks{kTurn.end()};  // turn, factories, colors, can go back
constexpr nn::Block<kCopies, 12, 3> kBurden{kPicks.end()};  // copy, panes with no space, marker / 3
constexpr nn::Block<kCopies, 4, 16> kHopes{kBurden.end()};  // copy, turn, worths within the supply
constexpr int kEnd = kHopes.end();
}  // namespace seat_feature

namespace color_feature {
constexpr nn::Block<5, 4, 3> kFactories{1};             // those with 1, 2 and more
constexpr nn::Block<7, 11> kOnTable{kFactories.end()};  // in the center, on the table
constexpr nn::Block<kStages, 12> kBag{kOnTable.end()};  // stage, twice those in the next deal
constexpr nn::Block<kStages, 2, 2> kBonus{kBag.end()};  // stage, bonus now, and next
constexpr nn::Block<4, 6, 6> kDemand{kBonus.end()};     // turn, most room, least that finishes
constexpr nn::Block<4, 10, 6> kPace{kDemand.end()};     // turn, factories, colors
constexpr int kEnd = kPace.end();
}  // namespace color_feature

namespace move_feature {
constexpr nn::Block<2, 6, 6, 5> kFit{1};        // of color or hidden, placed, lack, broken
constexpr nn::Block<12, 6> kWorth{kFit.end()};  // worth, lack after
constexpr nn::Block<kWindows, kWindows> kStep{
    kWorth.end()};                                 // strips skipped, strips then in reach
constexpr nn::Block<3, 6, 6> kTaken{kStep.end()};  // kind of source, panes, others of the color
constexpr nn::Block<3, 6> kLeft{kTaken.end()};     // panes that go to the center, panes there
constexpr nn::Block<9, 9> kReturn{kLeft.end()};    // strips regained, strips in reach
constexpr nn::Block<10, 6> kWait{kReturn.end()};   // going back: factories, colors
constexpr nn::Block<3> kJokers{kWait.end()};
constexpr nn::Block<2, 6> kKeep{kJokers.end()};  // side, in the palace
constexpr int kEnd = kKeep.end();
}  // namespace move_feature

struct Features {
  using State = sintra::State;

  static constexpr nn::Shape kShape = {.colors = kColors,
                                       .stages = kStages,
                                       .board_features = 28,
                                       .cell_features = 12,
                                       .seat_features = 4,
                                       .table_features = 0,
                                       .boards = {kCopies, board_feature::kEnd},
                                       .cells = {kCopies, cell_feature::kEnd},
                                       .seats = {1, seat_feature::kEnd},
                                       .wants = {kCopies, want_feature::kEnd},
                                       .colors_table = {1, color_feature::kEnd},
                                       .moves = {kCopies, move_feature::kEnd}};

  struct View {
    struct Color {
      // By panes at hand: the best worth << 3 | 7 - its lack, of a strip that they finish, or 0.
      std::array<u8, kStripSpaces + 1> best;
      std::array<u8, kStripSpaces + 1> behind;  // The same, out of reach.
      u8 most_room;
      u8 all_room;
      u8 least_lack;
    };
    std::array<Color, kColors> colors{};
    int bonus = 0;  // What the game's end would add.
  };

  static u64 key(const State& state, int seat);
  static View view(const State& state, int seat, nn::BoardInputs& inputs);
  static void describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                       nn::Situation& situation);
  static int list_moves(const State& state, const View& view, nn::MoveList<State>& moves);
};

const Model<State>& network_model();

}  // namespace azul::sintra
