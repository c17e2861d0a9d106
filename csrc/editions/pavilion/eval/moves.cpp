// The features of the mover's moves.
#include "editions/pavilion/eval/features.hpp"
#include "editions/pavilion/greedy_policy.hpp"

namespace azul::pavilion {
namespace {

using namespace move_feature;
using nn::kOfHidden;
using nn::MoveInputs;

void describe_draft(const State& state, int copy, MoveInputs& move) {
  const int source = source_of(move.greedy.action);
  const int color = color_of(move.greedy.action);
  const Tiles taken = state.drafted(source, color);
  const int count = color == state.wild() ? 0 : std::min(taken[color], 6);
  const int kind = source != kCenter ? 0 : 1 + static_cast<int>(state.marker_in_center());
  move.set(0, copy + kTaken + count * 8 + std::min(state.mover().hand()[color], 7), color);
  move.set(1, copy + kDraft + (kind * 7 + count) * 2 + taken[state.wild()], kOfHidden);
  if (source == kCenter) return;
  const Tiles left = state.source(source) - taken;
  int term = 2;
  for (const int other : Bits(left.colors())) {
    const int in_center = std::min(state.source(kCenter)[other], 5);
    move.set(term++, copy + kLeft + (left[other] - 1) * 6 + in_center, other);
  }
}

void describe_placement(const State& state, int copy, MoveInputs& move) {
  const Action action = move.greedy.action;
  const Variant& variant = state.variant();
  const Board& board = state.mover();
  const Spaces filled = board.filled();
  const int space = space_of(action);
  const int color = color_of(action);
  const int star = space / kStarSize;
  const int cost = variant.cost[space];
  const auto covered = static_cast<int>(star_bits(filled, star));
  const int mixed = static_cast<int>(
      variant.colored ? star == kCenterStar : star_bits(filled & ~board.filled(color), star) != 0);
  const int gain = std::min(bonus_tiles(filled, space), 3) * 6 + run_points(filled, space) - 1;
  const int wilds = color == state.wild() ? std::min(cost, 5) : state.payments(action).fewest;
  move.set(0, copy + kSpace + state.variant_index() * kSpaces + space, kOfHidden);
  move.set(1, copy + kSpent + (mixed * 6 + cost - 1) * 9 + std::min(board.hand()[color], 8), color);
  move.set(2, copy + kGain + gain * 6 + count_bits(covered), kOfHidden);
  move.set(3, copy + kWorth + worth_of(variant, filled, space) * 6 + cost - 1, color);
  move.set(4, copy + kWilds + wilds * 8 + std::min(board.hand()[state.wild()], 7), state.wild());
  move.set(5, copy + kStar + space % kStarSize * 64 + covered, color);
}

void describe_step(const State& state, int copy, MoveInputs& move) {
  const Action action = move.greedy.action;
  const Tiles hand = state.mover().hand();
  if (action == kPass || action >= kKeepAll) {
    const int kind = action == kPass ? 0 : 1 + action - kKeepAll;
    move.set(0, copy + kStop + kind * 10 + std::min(hand.size(), 9), kOfHidden);
    return;
  }
  const bool pays = state.phase() == Phase::kPay;
  const int color = color_of(pays ? state.pending() : action);
  const int spent = pays ? state.variant().cost[space_of(state.pending())] - wilds_of(action) : 0;
  const int kind = static_cast<int>(state.phase()) - static_cast<int>(Phase::kPay);
  const int step = (kind * 4 + age_of(color, state.round())) * 8 + std::min(hand[color] - spent, 7);
  move.set(0, copy + kStep + step, color);
  if (!pays) return;
  move.set(1, copy + kWilds + wilds_of(action) * 8 + std::min(hand[state.wild()], 7), state.wild());
}

}  // namespace

int Features::list_moves(const State& state, const View& /*view*/, nn::MoveList<State>& moves) {
  const int copy = period_of(state.round()) * kEnd;
  for (const RatedAction rated : rate_actions(state)) {
    MoveInputs move = {.rows = {}, .units = {}, .greedy = rated};
    if (rated.action < kFirstPlacement) {
      describe_draft(state, copy, move);
    } else if (rated.action < kFirstPayment) {
      describe_placement(state, copy, move);
    } else {
      describe_step(state, copy, move);
    }
    moves.push(move);
  }
  // No seat moves before a deal, so that stage's copy serves the steps after a placement.
  return stage_of(state) - (state.phase() > Phase::kPlace ? 2 : 0);
}

}  // namespace azul::pavilion
