// What the network sees of Queen's Garden.
#pragma once

#include "editions/garden/state.hpp"
#include "nn/block.hpp"
#include "nn/model.hpp"

namespace azul::garden {

// The comments list each block's dimensions. A seat that has passed is seen as in its next round,
// and `boards`, `cells` and `wants` have a copy for each round and one for a seat past the last. A
// gain is a rating in steps, from 1; it is 0 without a space.
constexpr int kCopies = kLastRound + 1;
constexpr int kStages = 3 * kLastRound;  // With a stack, without one, and once a seat has passed.
constexpr int kGains = 12;

namespace board_feature {
constexpr nn::Block<6, 7, 2, 3> kGroup{1};           // value, its largest group, can grow, its next
constexpr nn::Block<6, 6, 4> kStored{kGroup.end()};  // value, kinds in storage, its open group
constexpr nn::Block<3, 7, 3> kRing{kStored.end()};   // jokers, spaces it lacks, those not yet free
constexpr nn::Block<16, 4> kFree{kRing.end()};       // spaces, those without neighbors
constexpr nn::Block<13, 7> kRoom{kFree.end()};       // tiles, jokers
constexpr nn::Block<7, 3> kSlot{kRoom.end()};        // empty ones, expansions in storage
constexpr nn::Block<kGains, 7> kBest{kSlot.end()};  // the best gain that it can pay for, such items
constexpr nn::Block<24> kValue{kBest.end()};        // half of what its storage would cost
constexpr int kEnd = kValue.end();
}  // namespace board_feature

namespace cell_feature {
constexpr nn::Block<6, 2, kGains, 3> kItem{
    1};  // value, is an expansion, gain, what it lacks to pay
constexpr nn::Block<7, 6, 2> kGroup{
    kItem.end()};  // its largest group, a quarter of its value, can grow
constexpr nn::Block<7, 7, 3> kStored{kGroup.end()};  // kinds in storage, the highest value, twins
constexpr int kEnd = kStored.end();
}  // namespace cell_feature

namespace want_feature {
constexpr nn::Block<2, 5, 6, 2> kLot{1};  // color or pattern, new kinds, kinds stored, fits
constexpr nn::Block<2, 3, kGains> kGain{kLot.end()};  // color or pattern, turn, the lot's best gain
constexpr int kEnd = kGain.end();
}  // namespace want_feature

namespace seat_feature {
constexpr nn::Block<kStages, 4, 2, 2> kTurn{1};           // stage, turn, starts next, has passed
constexpr nn::Block<kCopies, 9, 13> kStack{kTurn.end()};  // copy, places stacked, room for tiles
constexpr nn::Block<kCopies, 4, 12> kShown{
    kStack.end()};  // copy, seats that play on, half the display
constexpr nn::Block<kCopies, 4, 3, 4> kFaces{kShown.end()};  // copy, faces shown, room, free / 3
constexpr int kEnd = kFaces.end();
}  // namespace seat_feature

namespace color_feature {
constexpr nn::Block<kStages, kColors> kColor{1};
constexpr nn::Block<64> kShown{kColor.end()};        // the values in the display
constexpr nn::Block<4, 2, 6> kDemand{kShown.end()};  // turn, has passed, kinds in storage
constexpr nn::Block<4, 2> kPace{kDemand.end()};      // turn, has passed
constexpr int kEnd = kPace.end();
}  // namespace color_feature

// A copy for each round.
namespace move_feature {
constexpr nn::Block<10, 13> kKind{1};             // kind, room for tiles
constexpr nn::Block<7, 6, 6> kLot{kKind.end()};   // color or value, new kinds, kinds stored
constexpr nn::Block<2, 3, 3> kStirs{kLot.end()};  // takes off the stack, expansions, twins
constexpr nn::Block<6, 2> kTaken{kStirs.end()};   // of each of a lot: value, is an expansion
constexpr nn::Block<3, 6, 2, 6> kItem{
    kTaken.end()};                                // placed, paid or thrown; value, expansion, funds
constexpr nn::Block<6, 6> kJoins{kItem.end()};    // a space: the groups of color and pattern there
constexpr nn::Block<7, 3> kSpace{kJoins.end()};   // free neighbors; fountain, ring or center
constexpr nn::Block<6, 7> kJokers{kSpace.end()};  // owed, held
constexpr nn::Block<2, 13> kFree{kJokers.end()};  // buying or passing, free spaces
constexpr int kEnd = kFree.end();
}  // namespace move_feature

struct Features {
  using State = garden::State;

  static constexpr nn::Shape kShape = {.colors = kColors,
                                       .stages = kStages,
                                       .board_features = 32,
                                       .cell_features = 8,
                                       .seat_features = 4,
                                       .table_features = 0,
                                       .boards = {kCopies, board_feature::kEnd},
                                       .cells = {kCopies, cell_feature::kEnd},
                                       .seats = {1, seat_feature::kEnd},
                                       .wants = {kCopies, want_feature::kEnd},
                                       .colors_table = {1, color_feature::kEnd},
                                       .moves = {kLastRound, move_feature::kEnd}};

  struct View {
    std::array<u8, kHexagons> gains{};  // Of a tile, roughly: by the largest groups that can grow.
    int sure =
        0;  // What the garden and the jokers will score as they are. Storage counts at the end.
  };

  static u64 key(const State& state, int seat);
  static View view(const State& state, int seat, nn::BoardInputs& inputs);
  static void describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                       nn::Situation& situation);
  static int list_moves(const State& state, const View& view, nn::MoveList<State>& moves);
};

const Model<State>& network_model();

}  // namespace azul::garden
