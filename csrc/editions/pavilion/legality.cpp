#include "editions/pavilion/legality.hpp"

#include "game/defaults.hpp"

namespace azul::pavilion {
namespace {

std::string name_of(int space) {
  return concat("star ", space / kStarSize + 1, ", space ", space % kStarSize + 1);
}

std::string payments_of(const State& state) {
  const auto [fewest, most] = state.payments(state.pending());
  return concat(name_of(space_of(state.pending())), " can be paid with ", fewest, " to ", most,
                " wild tiles");
}

std::string what_is_due(const State& state) {
  switch (state.phase()) {
    case Phase::kDraft:
      return "the table still has tiles: take a color from a factory or the center";
    case Phase::kPay:
      return concat("a payment is due: ", payments_of(state), ", as in wild-",
                    state.payments(state.pending()).fewest);
    case Phase::kBonus:
      return "a bonus tile is due: take one from the supply, as in bonus-R";
    case Phase::kKeep:
      return "this seat has passed: pick tiles to keep, as in keep-R or keep-all, or say done";
    default:
      return "it is time to place a tile or pass";
  }
}

[[noreturn]] void refuse_placement(const State& state, int space, int color) {
  const std::string fault = space_fault(state.variant(), state.mover(), space, color);
  if (!fault.empty()) illegal(fault);
  const Tiles hand = state.mover().hand();
  if (hand[color] == 0) illegal("the hand has no ", Palette::kNames[color]);
  illegal(name_of(space), " costs ", state.variant().cost[space], ", but the hand has only ",
          hand[color], " ", Palette::kNames[color],
          color == state.wild() ? "" : concat(" and ", hand[state.wild()], " wild"));
}

}  // namespace

std::string space_fault(const Variant& variant, const Board& board, int space, int color) {
  if ((board.open(color) & bit(space)) != 0) return "";
  if ((board.filled() & bit(space)) != 0) return name_of(space) + " is already covered";
  const int star = space / kStarSize;
  const std::string name = concat("star ", star + 1);
  if (variant.colored && star != kCenterStar) {
    return concat(name, " takes only ", Palette::kNames[kStarColors[star]], ", not ",
                  Palette::kNames[color]);
  }
  if (star_bits(board.filled(color), star) != 0) {
    return concat(name, " is of different colors, and already has ", Palette::kNames[color]);
  }
  return concat(name, " is of one color, which is not ", Palette::kNames[color]);
}

Action existing_action(const State& state, i64 number) {
  const Action action = plainly::existing_action(state, number);
  if (action < kFirstPlacement && source_of(action) != kCenter) {
    check_factory_exists(state, source_of(action));
  }
  return action;
}

void check_legal(const State& state, Action action) {
  if (state.allows(action)) return;
  if (state.phase() == Phase::kRefill) illegal("the supply awaits its deal");
  check_has_mover(state);
  if (phase_of(action) != state.phase()) illegal(what_is_due(state));
  if (action == kKeepAll) illegal("the hand does not fit on the ", kCorners, " corners");
  if (state.phase() == Phase::kPay) illegal(payments_of(state), ", not ", wilds_of(action));

  const int color = color_of(action);
  const std::string_view name = Palette::kNames[color];
  if (state.phase() == Phase::kPlace) refuse_placement(state, space_of(action), color);
  if (state.phase() == Phase::kBonus) illegal("the supply has no ", name);
  if (state.phase() == Phase::kKeep) illegal("the hand has no ", name);
  check_source_has(state.source(source_of(action)), source_of(action), color);
  illegal(name, " is wild, and can be chosen only where there is no other color");
}

void check_can_top_up(const State& state) {
  if (state.can_top_up()) return;
  if (state.needs_deal() && state.supply_wanted() > 0) {
    illegal("the awaited deal fills the supply, so there is no top-up");
  }
  std::string_view start = "no deal is due, and ";
  if (state.needs_deal()) start = "the factories await their deal, and ";
  if (state.is_over()) start = "the game is over, and ";
  if (state.supply_room() == 0) illegal(start, "the supply is full");
  if (!state.can_refill()) illegal(start, "bag and tower have no tile for the supply");
  illegal(start, "the supply is topped up only between turns of placing");
}

}  // namespace azul::pavilion
