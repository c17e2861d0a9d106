// The games on the lanes. All lanes play a round in step; between rounds, a lane whose game has
// ended starts the next one. Boards are kept in turn order, so every lane's mover is in one slot.

#include "editions/classic/lanes/board.inc"
#include "editions/classic/lanes/draws.inc"
#include "editions/classic/lanes/table.inc"

template <int Players>
class Kernel {
 public:
  Kernel(const State& start, const Games& games) : start_(start), games_(games) {
    for (int slot = 0; slot < Players; ++slot) {
      start_boards_[slot] = LaneBoard::of(start.board((start.to_move() + slot) % Players));
    }
    const Tiles supply = start.bag() + start.lid();
    for (int hue = 0; hue < kColors; ++hue) start_supply_[hue] = all(supply[hue]);
    start_games(equal(Bytes{}, Bytes{}));
  }

  [[gnu::flatten]] void run() {
    while (playing_ != 0) {
      deal();
      draft();
      finish_round();
    }
  }

 private:
  static constexpr int kFactories = factories_for(Players);
  using Boards = std::array<LaneBoard, Players>;

  // Lanes for which no game is left play on, unobserved.
  void start_games(Mask lanes) {
    fresh_ = lanes;
    playing_ &= ~lanes_of(lanes);
    for (const int lane : Bits(lanes_of(lanes))) {
      if (started_ == games_.count) break;
      streams_.start(lane, GameKey::of(games_.seed, games_.first + started_), start_.round());
      game_[lane] = started_++;
      playing_ |= u64{1} << lane;
    }
    for (int slot = 0; slot < Players; ++slot) boards_[slot].become(lanes, start_boards_[slot]);
    take_where(lanes, table_.bag, start_table_.bag);
    take_where(lanes, supply_, start_supply_);
    take_where(lanes, moves_.bytes, Wide{}.bytes);
    round_ = select(lanes, all(start_.round()), round_);
    first_seat_ = select(lanes, all(start_.to_move()), first_seat_);
  }

  void deal() {
    table_.deal(streams_, supply_);
    marker_ = all(1);
    starter_ = Bytes{};
    u64 dealt = playing_;
    if (start_.has_mover()) {
      // A game that starts within a round gets its table back, in place of the deal.
      const int starter = (start_.next_starter() + Players - start_.to_move()) % Players;
      table_.become(fresh_, start_table_);
      marker_ = select(fresh_, all(start_.marker_in_center() ? 1 : 0), marker_);
      starter_ = keep(fresh_, all(starter));
      dealt &= ~lanes_of(fresh_);
    }
    if (games_.results.events != nullptr) log_deals(dealt);
  }

  void draft() {
    constexpr u64 kEveryLane = ~u64{0} >> (64 - kLanes);
    std::array<LaneDraw, 2> draws{};
    Bytes moves{};
    for (int turn = 0, slot = 0;; ++turn, slot = slot + 1 == Players ? 0 : slot + 1) {
      if (turn % 2 == 0) draws = streams_.draws(kFirstMoveWord + turn / 2);
      LaneBoard& board = boards_[slot];
      const LaneChoices choices = table_.choices(board);
      const Mask idle = equal(choices.total(), Bytes{});
      if (lanes_of(idle) == kEveryLane) break;

      const LaneDraft draft = table_.take(choices, draws[turn % 2].below(choices.total()), idle);
      const Bytes marker = keep(draft.from_center, marker_);
      marker_ -= marker;
      starter_ = select(equal(marker, Bytes{}), starter_, all(slot));
      board.floor += marker;
      board.receive(draft.color_bit, draft.count, draft.line);
      moves += drop(idle, all(1));
      if (games_.results.events != nullptr) [[unlikely]] {
        log_moves(playing_ & ~lanes_of(idle), draft.source, draft.color_bit, draft.line);
      }
    }
    moves_.adjust(moves, std::numeric_limits<i16>::max(), Bytes{});
  }

  void finish_round() {
    supply_.fill(all(Palette::kTilesPerColor));
    std::array<Bytes, Players> rows{};
    Bytes any_row{};
    for (int slot = 0; slot < Players; ++slot) {
      boards_[slot].tile();
      boards_[slot].subtract_tiles(supply_);
      rows[slot] = LaneBoard::count_complete(boards_[slot].wall);
      any_row |= rows[slot];
    }

    const auto code = [](EndReason reason) { return all(static_cast<int>(reason)); };
    const Bytes going_on = all(-1);
    const Bytes any_tile = supply_[0] | supply_[1] | supply_[2] | supply_[3] | supply_[4];
    Bytes reason = select(equal(round_, all(kLastRound)), code(EndReason::kRoundLimit), going_on);
    reason = select(equal(any_tile, Bytes{}), code(EndReason::kNoTiles), reason);
    reason = select(equal(any_row, Bytes{}), reason, code(EndReason::kRow));
    const Mask ended = less(going_on, reason);
    report(playing_ & lanes_of(ended), rows, reason);

    pass_the_start();
    round_ += 1;
    streams_.next_round();
    start_games(ended);
  }

  // Rotates the boards until the next starter's is in slot 0, by one slot and then by two.
  void pass_the_start() {
    AZUL_UNROLL for (int step = 1; step < Players; step *= 2) {
      const Mask moves = equal(starter_ & all(step), all(step));
      const Boards before = boards_;
      AZUL_UNROLL for (int slot = 0; slot < Players; ++slot) {
        boards_[slot].become(moves, before[(slot + step) % Players]);
      }
    }
    first_seat_ += starter_;
    first_seat_ = least(first_seat_, first_seat_ - all(Players));
  }

  void report(u64 lanes, const std::array<Bytes, Players>& rows, Bytes reason) const {
    std::array<Wide, Players> scores{};
    for (int slot = 0; slot < Players; ++slot) {
      scores[slot] = boards_[slot].score;
      scores[slot].adjust(boards_[slot].end_bonus(rows[slot]), kMaxScore, Bytes{});
    }
    const Results out = games_.results;
    for (const int lane : Bits(lanes)) {
      const i64 game = game_[lane];
      std::array<int, Players> standings{};
      AZUL_UNROLL for (int slot = 0; slot < Players; ++slot) {
        standings[slot] = standing(scores[slot][lane], rows[slot][lane]);
      }
      int best = 0;
      AZUL_UNROLL for (const int rank : standings) best = std::max(best, rank);
      const unsigned first_seat = first_seat_[lane];
      AZUL_UNROLL for (unsigned slot = 0; slot < Players; ++slot) {
        const i64 entry = game * Players + (first_seat + slot) % Players;
        out.scores[entry] = static_cast<i16>(scores[slot][lane]);
        out.won[entry] = standings[slot] == best;
      }
      out.rounds[game] = round_[lane];
      out.moves[game] = static_cast<i16>(moves_[lane]);
      out.end_reasons[game] = static_cast<EndReason>(reason[lane]);
    }
  }

  [[gnu::noinline]] void log_deals(u64 lanes) const {
    for (const int lane : Bits(lanes)) {
      Deal deal{};
      for (int index = 0; index < kFactories; ++index) {
        const Five tiles = LaneTable<kFactories>::tiles_on(table_.factories[index]);
        for (int hue = 0; hue < kColors; ++hue) deal[index] += Tiles::of(hue, tiles[hue][lane]);
      }
      log_event(games_.results.events[game_[lane]], "deal " + format_deal(start_, deal));
    }
  }

  [[gnu::noinline]] void log_moves(u64 lanes, Bytes source, Bytes color_bit, Bytes line) const {
    for (const int lane : Bits(lanes)) {
      const Action action = classic::draft(source[lane], std::countr_zero(u32{color_bit[lane]}),
                                           std::countr_zero(line[lane] | (1U << kFloor)));
      log_event(games_.results.events[game_[lane]], format_action(start_, action));
    }
  }

  const State& start_;
  const Games games_;
  LaneTable<kFactories> start_table_ = LaneTable<kFactories>::of(start_);
  Boards start_boards_{};
  Five start_supply_{};

  LaneStreams streams_;
  LaneTable<kFactories> table_{};
  Boards boards_{};
  Five supply_{};       // Between rounds, the tiles of bag and lid by color.
  Bytes marker_{};      // 1 while the marker is in the center.
  Bytes starter_{};     // The slot that starts the next round.
  Bytes first_seat_{};  // The seat in slot 0.
  Bytes round_{};
  Wide moves_{};
  Mask fresh_{};  // The lanes in their game's first round.

  std::array<i64, kLanes> game_{};
  u64 playing_ = 0;
  i64 started_ = 0;
};

void run_kernel(const State& start, const Games& games) {
  if (start.players() == 2) {
    Kernel<2>(start, games).run();
  } else if (start.players() == 3) {
    Kernel<3>(start, games).run();
  } else {
    Kernel<4>(start, games).run();
  }
}
