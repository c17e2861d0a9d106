#include "game/reasons.hpp"

#include "editions/pavilion/view.hpp"

namespace azul::pavilion {
namespace {

using Line = PlayedLine<State>;

// The dearest open space for a color that so many tiles pay for, or 0.
int dearest(const Variant& variant, const Board& board, int color, int tiles) {
  int cost = std::min(tiles, kMaxCost);
  while (cost > 0 && (board.open(color) & variant.costing(cost)) == 0) --cost;
  return cost;
}

void add_draft(const State& state, Action action, Clauses& clauses) {
  const int color = color_of(action);
  const Tiles taken = state.drafted(source_of(action), color);
  const int held = state.mover().hand()[color] + taken[color];
  const int cost = dearest(state.variant(), state.mover(), color, held);
  clauses.add("makes ", held, ' ', Palette::kNames[color], " in hand",
              cost > 1 ? concat(", enough for a space that costs ", cost) : "");
  if (color != state.wild() && taken[state.wild()] > 0) clauses.add("gains a wild tile");
  if (source_of(action) == kCenter && state.marker_in_center()) {
    clauses.add("takes the marker", points_words(-taken.size()));
  }

  int left = -taken[color];
  for (int source = 0; source <= state.factories(); ++source) left += state.source(source)[color];
  for (int seat = 0; seat < state.players() && left == 0; ++seat) {
    const Board& board = state.board(seat);
    const int own = board.hand()[color];
    if (seat == state.to_move() || own == 0) continue;
    if (dearest(state.variant(), board, color, own + taken[color]) > own) {
      clauses.add("denies ", seat_words(seat), " the last ", Palette::kNames[color]);
    }
  }
}

void add_placement(const State& state, Action action, Clauses& clauses) {
  const int space = space_of(action);
  const Spaces filled = state.mover().filled();
  clauses.add("scores ", run_points(filled, space));
  if (const int tiles = bonus_tiles(filled, space))
    clauses.add("earns ", counted(tiles, "bonus tile"));
  Board after = state.mover();
  after.put(state.variant(), space, color_of(action));
  if (const int bonus =
          after.end_bonus(state.variant()) - state.mover().end_bonus(state.variant())) {
    const bool star = star_bits(after.filled(), space / kStarSize) == 63;
    clauses.add("completes ",
                star ? concat("star ", space / kStarSize + 1)
                     : concat("the spaces that cost ", int{state.variant().cost[space]}),
                points_words(bonus));
  }
}

}  // namespace

std::string reason_for(const State& state, std::span<const Action> moves) {
  const Line line(state, moves);
  const Action action = moves[0];
  Clauses clauses;
  if (action < kFirstPlacement) {
    add_draft(state, action, clauses);
  } else if (action < kFirstPayment) {
    add_placement(state, action, clauses);
  } else if (state.phase() == Phase::kPay) {
    clauses.add("keeps ",
                counted(state.mover().hand()[state.wild()] - wilds_of(action), "wild tile"));
  } else if (state.phase() == Phase::kBonus) {
    const int color = color_of(action);
    clauses.add("makes ", state.mover().hand()[color] + 1, ' ', Palette::kNames[color], " in hand");
  } else if (action > kPass && action < kKeepAll && color_of(action) == state.wild() + 1) {
    clauses.add("keeps a tile that is wild next round");
  } else {
    clauses.add(action == kPass || action == kDone ? "ends its round"
                                                   : "saves tiles for the next round");
  }
  for (int seat = 0; seat < state.players(); ++seat) {
    if (const int points = line.points(seat, "discard")) {
      clauses.add("in the line, ", seat_words(seat), " discards ", counted(-points, "tile"));
    }
  }
  return clauses.sentence();
}

}  // namespace azul::pavilion
