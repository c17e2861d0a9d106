// What the network sees of Summer Pavilion.
#pragma once

#include "editions/pavilion/state.hpp"
#include "nn/inputs.hpp"
#include "nn/model.hpp"

namespace azul::pavilion {

// Where each block starts. The comments list a block's dimensions.
//
// A seat that has passed is seen as at the start of its next round, with its corners as its hand,
// and a placement that awaits payment as made with the fewest wild tiles. A side is the variant. A
// color's age is 0 once it has been wild, 1 while it is, 2 if it is next, and else 3.

// For each round: before its deal, while drafting, and while placing.
constexpr int kStages = 3 * kLastRound;

// `boards` and `cells` have a copy for each round. A seat past its last has no features.
namespace board_feature {
constexpr int kStar = 1;                         // side, star, covered positions
constexpr int kKind = kStar + 2 * kStars * 64;   // uncolored: a star's color or mixed, tiles
constexpr int kCost = kKind + 7 * 7;             // side, cost (1 to 4), covered (to 12)
constexpr int kDecoration = kCost + 2 * 4 * 13;  // side, pillar or statue, star, covered
constexpr int kEnd = kDecoration + 2 * 2 * 6 * 16;
}  // namespace board_feature

namespace cell_feature {
constexpr int kOwnStar = 1;                       // side, its fullest open star's covered positions
constexpr int kColor = kOwnStar + 2 * 64;         // color, that star's tiles or none, a mixed star
constexpr int kMixed = kColor + kColors * 7 * 2;  // side, the fullest mixed star that takes it
constexpr int kEnd = kMixed + 2 * 64;
}  // namespace cell_feature

// A copy for rounds 1 and 2, 3 and 4, 5, and 6; each before placing, and then during it.
constexpr int kWantCopies = 8;
namespace want_feature {
constexpr int kHeld = 1;                // age, in hand (to 12)
constexpr int kCosts = kHeld + 4 * 13;  // costs open on its own star, in hand (to 7)
constexpr int kBest = kCosts + 64 * 8;  // the best worth that it alone pays for, cost, tiles over
constexpr int kWild = kBest + 12 * 6 * 3;  // the best worth with wild tiles, those (to 4), others
constexpr int kEnd = kWild + 12 * 5 * 3;
}  // namespace want_feature

namespace seat_feature {
constexpr int kHand = 1;                            // its stage or past the last, tiles (to 27)
constexpr int kWilds = kHand + (kStages + 1) * 28;  // likewise, wild tiles (to 9)
constexpr int kTurn = kWilds + (kStages + 1) * 10;  // stage, turn, starts next, marker or passed
constexpr int kStep = kTurn + kStages * 16;         // round, the mover's phase, owed or corners
constexpr int kScore = kStep + kLastRound * 5 * 5;  // before placing, score (to 11)
constexpr int kPicks = kScore + 2 * 12;             // turn, factories left, colors on the table
constexpr int kUseless = kPicks + 4 * 10 * 7;       // its stage, tiles that cannot be placed (to 7)
constexpr int kNextWilds = kUseless + kStages * 8;  // its stage, of the next wild color (to 5)
constexpr int kEnd = kNextWilds + kStages * 6;
}  // namespace seat_feature

namespace color_feature {
constexpr int kSupply = 1;                      // age, in the supply (to 4)
constexpr int kOnTable = kSupply + 4 * 5;       // age, on the table (to 10), in the center (to 5)
constexpr int kFactories = kOnTable + 4 * 66;   // age, those with 1 (to 4) and with more (to 3)
constexpr int kColor = kFactories + 4 * 5 * 4;  // stage, color
constexpr int kDemand = kColor + kStages * 6;   // placing, turn, own star's tiles or none, in hand
constexpr int kPace = kDemand + 2 * 4 * 7 * 7;  // turn, factories left or placing or passed
constexpr int kEnd = kPace + 4 * 12;
}  // namespace color_feature

// A copy for rounds 1 and 2, 3 and 4, 5, and 6.
constexpr int kMoveCopies = 4;
namespace move_feature {
constexpr int kTaken = 1;                     // tiles of the color (to 6), in hand (to 7)
constexpr int kDraft = kTaken + 7 * 8;        // kind of source, tiles (to 6), with a wild one
constexpr int kLeft = kDraft + 3 * 7 * 2;     // tiles that go to the center, tiles there (to 5)
constexpr int kSpace = kLeft + 3 * 6;         // side, space
constexpr int kSpent = kSpace + 2 * kSpaces;  // mixed star, cost, in hand (to 8)
constexpr int kGain = kSpent + 2 * 6 * 9;     // bonus tiles, run, tiles on the star
constexpr int kWorth = kGain + 4 * 6 * 6;     // worth, cost
constexpr int kWilds = kWorth + 12 * 6;       // wild tiles paid (to 5), in hand (to 7)
constexpr int kStar = kWilds + 6 * 8;         // position, the star's covered positions
constexpr int kStep = kStar + 6 * 64;         // paying, bonus or keeping; age, tiles (to 7)
constexpr int kStop = kStep + 3 * 4 * 8;      // pass, keep all or done; tiles in hand (to 9)
constexpr int kEnd = kStop + 3 * 10;
}  // namespace move_feature

struct Features {
  using State = pavilion::State;

  static constexpr nn::Shape kShape = {.colors = kColors,
                                       .stages = kStages,
                                       .board_features = 32,
                                       .cell_features = 4,
                                       .seat_features = 8,
                                       .table_features = 0,
                                       .boards = {kLastRound, board_feature::kEnd},
                                       .cells = {kLastRound, cell_feature::kEnd},
                                       .seats = {1, seat_feature::kEnd},
                                       .wants = {kWantCopies, want_feature::kEnd},
                                       .colors_table = {1, color_feature::kEnd},
                                       .moves = {kMoveCopies, move_feature::kEnd}};

  struct View {
    struct Color {
      // By the tiles to spend: the best placement's worth << 3 | 7 - its cost, or 0.
      std::array<u8, kMaxCost + 1> best;
      u8 costs;  // Bit n: its own star has an open space that costs n + 1.
      u8 tiles;  // On that star, or 6 if there is none.
    };
    std::array<Color, kColors> colors{};
    int bonus = 0;
  };

  static u64 key(const State& state, int seat);
  static View view(const State& state, int seat, nn::BoardInputs& inputs);
  static void describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                       nn::Situation& situation);
  static int list_moves(const State& state, const View& view, nn::MoveList<State>& moves);
};

// A placement's run, bonus tiles and end bonuses in one number, from 1 to 11.
int worth_of(const Variant& variant, Spaces filled, int space);

// The placement that a seat is paying for, or kNoAction.
inline Action pending_of(const State& state, int seat) {
  return seat == state.to_move() ? state.pending() : kNoAction;
}

inline int round_of(const State& state, int seat) {
  return state.round() + static_cast<int>(state.board(seat).passed());
}

constexpr int age_of(int color, int round) { return std::clamp(color - round + 2, 0, 3); }
constexpr int period_of(int round) { return round < 5 ? (round - 1) / 2 : round - 3; }

inline int stage_of(const State& state) {
  const int deal = (state.round() - 1) * 3;
  if (state.phase() == Phase::kDeal) return deal;
  return deal + (state.phase() == Phase::kDraft ? 1 : 2);
}

const Model<State>& network_model();

}  // namespace azul::pavilion
