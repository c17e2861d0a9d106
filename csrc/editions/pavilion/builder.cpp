#include "editions/pavilion/builder.hpp"

namespace azul::pavilion {
namespace {

Board build_board(const Variant& variant, const Description::Player& player, int seat) {
  const std::string field = concat("board ", seat + 1);
  if (player.score < kLowestScore || player.score > kMaxScore) {
    invalid(field, " score: a score is from ", kLowestScore, " to ", kMaxScore);
  }
  if (size_of(player.corners) > kCorners) {
    invalid(field, " corners: they hold at most ", kCorners, " tiles");
  }
  Board board(variant);
  board.add_points(player.score - kStartingScore);
  for (int space = 0; space < kSpaces; ++space) {
    const std::optional<int> color = player.colors[space];
    if (!color) continue;
    const std::string fault = space_fault(variant, board, space, *color);
    if (!fault.empty()) invalid(field, " stars: ", fault);
    board.put(variant, space, *color);
  }
  board.receive(Tiles(player.corners));
  board.keep(Tiles(player.corners));
  if (player.passed) board.pass();

  // Checked for each board, so that the sum of four cannot overflow a heap.
  for (int color = 0; color < kColors; ++color) {
    if (const int held = board.tiles()[color] + player.hand[color];
        held > Palette::kTilesPerColor) {
      invalid(field, ": it has ", held, " ", Palette::kNames[color], ", but the game has only ",
              Palette::kTilesPerColor);
    }
  }
  board.receive(Tiles(player.hand));
  return board;
}

void check_seat(const State& state, int seat) {
  const Board& board = state.board(seat);
  const std::string field = concat("board ", seat + 1);
  const bool keeping = state.phase() == Phase::kKeep && seat == state.to_move();
  if (!board.corners().empty()) {
    if (state.round() == kLastRound) invalid(field, " corners: nothing is kept in the last round");
    if (!board.passed() && !keeping) invalid(field, " corners: tiles are kept only on passing");
  }
  if (state.is_over()) {
    if (!board.passed()) invalid(field, " hand: everybody has passed at the end");
    return;
  }
  if (state.phase() == Phase::kDeal && board.hand().size() > kCorners) {
    invalid(field, " hand: at most ", kCorners, " tiles are kept for a new round");
  }
  if (!board.passed()) return;
  if (state.phase() == Phase::kDeal || state.phase() == Phase::kDraft) {
    invalid(field, " hand: nobody passes before the drafting is over");
  }
  if (seat == state.to_move()) invalid("turn: p", seat + 1, " has passed");
}

void check_payment(const State& state) {
  const Action action = state.pending();
  const int space = space_of(action);
  const int color = color_of(action);
  const std::string fault = space_fault(state.variant(), state.mover(), space, color);
  if (!fault.empty()) invalid("turn: ", fault);
  if ((state.affordable(color) & bit(space)) == 0) {
    invalid("turn: the space costs ", state.variant().cost[space],
            ", which the hand cannot pay in ", Palette::kNames[color]);
  }
  if (const auto [fewest, most] = state.payments(action); fewest == most) {
    invalid("turn: the placement has only one payment, so there is no pay step");
  }
}

void check_keeping(const State& state) {
  if (state.round() == kLastRound) invalid("turn: nothing is kept in the last round");
  if (state.mover().hand().empty()) invalid("turn: the hand has no tile to keep");
  if (state.mover().corners().size() == kCorners) invalid("turn: the corners are full");
}

void check_between_rounds(const State& state) {
  if (!state.marker_in_center()) invalid("center: the marker (*) must be there between rounds");
  if (state.is_over()) {
    if (state.round() != kLastRound) invalid("turn: the game ends only after round ", kLastRound);
  } else if (state.round() == 1) {
    if (!state.supply().empty()) invalid("supply: it is empty before the first deal");
    if ((state.bag() + state.lid()).size() < kSupplySize) {
      invalid("bag: the first deal needs ", kSupplySize, " tiles for the supply");
    }
  }
}

void check_phase(const State& state) {
  const Phase phase = state.phase();
  if (phase != Phase::kDraft && state.offers() != 0) {
    invalid("factories and center: they must be empty unless a seat is drafting");
  }
  for (int seat = 0; seat < state.players(); ++seat) check_seat(state, seat);
  if (phase == Phase::kPay) check_payment(state);
  if (phase == Phase::kKeep) check_keeping(state);
  if (phase == Phase::kDeal || phase == Phase::kOver) check_between_rounds(state);
  if (phase == Phase::kRefill && !state.can_refill()) {
    invalid("turn: no refill is due, since the supply is full or there is no tile to draw");
  }
}

}  // namespace

class StateBuilder {
 public:
  static State build(const Description& description) {
    const int players = checked_players(description.players.size());
    State state(description.variant, players);
    state.round_ = checked_round(description.round, kLastRound);
    state.phase_ = description.phase;
    state.next_starter_ = checked_seat(description.table.next_starter, players, "next starter");
    const bool between = state.phase_ == Phase::kDeal || state.is_over();
    state.to_move_ =
        between ? state.next_starter_ : checked_seat(description.to_move, players, "turn");
    state.pending_ = description.pending;

    const auto sources = description.table.checked_sources(players);
    for (int source = 0; source < kMaxSources; ++source) state.set_source(source, sources[source]);
    state.marker_in_center_ = description.table.marker_in_center;
    if (state.phase_ == Phase::kDraft && state.offers_ == 0) state.phase_ = Phase::kPlace;

    const int supply = size_of(description.supply);
    if (supply > kSupplySize) invalid("supply: it holds at most ", kSupplySize, ", not ", supply);
    state.supply_ = Tiles(description.supply);
    if (state.phase_ == Phase::kBonus) {
      if (description.owed < 1 || description.owed > std::min(kMaxBonusTiles, supply)) {
        invalid("turn: 1 to ", kMaxBonusTiles, " bonus tiles are owed, and no more than the ",
                "supply's ", supply);
      }
      state.owed_ = static_cast<u8>(description.owed);
    }

    for (int seat = 0; seat < players; ++seat) {
      state.boards_[seat] = build_board(state.variant(), description.players[seat], seat);
    }
    state.bag_ = description.table.checked_bag(state.shown());
    check_phase(state);
    return state;
  }
};

State build_state(const Description& description) { return StateBuilder::build(description); }

}  // namespace azul::pavilion
