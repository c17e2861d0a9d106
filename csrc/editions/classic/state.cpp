#include "editions/classic/state.hpp"

#include <algorithm>

#include "game/explanation.hpp"

namespace azul::classic {

bool State::ends_now() const {
  return end_reason() != EndReason::kRoundLimit || round_ == kLastRound;
}

EndReason State::end_reason() const {
  Grid rows = 0;
  for (const Board& board : boards_) rows |= complete_rows(board.wall());
  if (rows != 0) return EndReason::kRow;
  return bag_.empty() && lid().empty() ? EndReason::kNoTiles : EndReason::kRoundLimit;
}

u32 State::winners() const {
  if (!is_over()) return 0;
  u32 seats = 0;
  int best = -1;
  for (int seat = 0; seat < players_; ++seat) {
    const int rank = standing(score(seat), boards_[seat].complete_row_count());
    if (rank > best) seats = 0;
    if (rank >= best) seats |= 1U << seat;
    best = std::max(best, rank);
  }
  return seats;
}

// Tiles in seat order, from the mover's topmost full line, until somebody has to pick a space.
template <class Sink>
void State::continue_tiling(Sink sink) {
  const Variant& rules = variant();
  do {
    Board& board = boards_[to_move_];
    while (board.full_lines() != 0) {
      const int row = board.top_full_line();
      const u32 columns = placement_columns();
      if (rules.colored) {
        board.tile(rules, row, std::countr_zero(columns), sink.of(to_move_));
      } else if (columns == 0) {
        board.drop_line(row, sink.of(to_move_));
      } else {
        return;
      }
    }
    to_move_ = static_cast<u8>(seat_after(to_move_));
  } while (to_move_ != next_starter_);
  finish_round(sink);
}

template void State::continue_tiling(NoSink);
template void State::continue_tiling(EntrySink);

template <class Sink>
void State::finish_round(Sink sink) {
  for (int seat = 0; seat < players_; ++seat) {
    boards_[seat].pay_for_floor(variant(), sink.of(seat));
  }
  marker_in_center_ = true;
  if (!ends_now()) {
    phase_ = Phase::kDeal;
    ++round_;
    return;
  }
  phase_ = Phase::kOver;
  for (int seat = 0; seat < players_; ++seat) {
    boards_[seat].add_points(boards_[seat].end_bonus(variant(), sink.of(seat)), sink.of(seat));
  }
}

void State::deal(const Deal& factories) {
  assert(needs_deal());
  if (bag_.size() < this->factories() * kTilesPerFactory) bag_ += lid();
  for (int index = 0; index < this->factories(); ++index) {
    put_on_source(index + 1, factories[index]);
    bag_ -= factories[index];
  }
  phase_ = Phase::kDraft;
}

}  // namespace azul::classic
