#include "editions/pavilion/format.hpp"

namespace azul::pavilion {
namespace {

std::string format_board(const Board& board) {
  return concat(board.score(), ':',
                join(kStars, '/', [&](int star) { return format_star(board, star); }), ':',
                board.passed() ? "passed" : or_dash(format_tiles(board.hand())), ':',
                or_dash(format_tiles(board.corners())));
}

std::string format_turn(const State& state) {
  std::string seat = concat('p', state.to_move() + 1);
  switch (state.phase()) {
    case Phase::kPay:
      return concat(seat, ":pay:", format_action(state, state.pending()));
    case Phase::kBonus:
      return concat(seat, ":bonus:", state.owed());
    case Phase::kKeep:
      return seat + ":keep";
    case Phase::kDeal:
      return "deal";
    case Phase::kRefill:
      return concat("deal:", seat);
    case Phase::kOver:
      return "end";
    default:
      return seat;
  }
}

}  // namespace

std::string format_star(const Board& board, int star) {
  std::string text(kStarSize, '.');
  for (int color = 0; color < kColors; ++color) {
    for (const int n : Bits(star_bits(board.filled(color), star)))
      text[n] = Palette::kLetters[color];
  }
  return text;
}

std::string format_position(const State& state) {
  return concat(
      state.variant().name, ' ', state.round(), ' ', format_turn(state), ' ', format_table(state),
      ' ', or_dash(format_tiles(state.supply())), ' ', format_bag(state.bag()), ' ',
      join(state.players(), ' ', [&](int seat) { return format_board(state.board(seat)); }));
}

std::string format_action(const State& /*state*/, Action action) {
  if (action == kPass) return "pass";
  if (action == kKeepAll) return "keep-all";
  if (action == kDone) return "done";
  const char color = Palette::kLetters[color_of(action)];
  switch (phase_of(action)) {
    case Phase::kDraft:
      return {source_letter(source_of(action)), color};
    case Phase::kPlace:
      return {'S', digit(space_of(action) / kStarSize), digit(space_of(action) % kStarSize), color};
    case Phase::kPay:
      return concat("wild-", wilds_of(action));
    case Phase::kBonus:
      return concat("bonus-", color);
    default:
      return concat("keep-", color);
  }
}

std::string format_deal(const State& state, const Deal& deal) {
  if (deal.is_top_up) return concat('+', format_tiles(deal.supply));
  const int first = state.supply_wanted() > 0 ? 1 : 0;
  return join(first + state.factories_wanted(), '/', [&](int index) {
    return index < first ? concat('+', format_tiles(deal.supply))
                         : format_tiles(deal.factories[index - first]);
  });
}

}  // namespace azul::pavilion
