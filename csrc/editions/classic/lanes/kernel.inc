// The games on the lanes. All lanes play a round in step; between rounds, a lane whose game has
// ended starts the next one. Boards are kept in turn order, so every lane's mover is in one slot.

// In the order in which they need each other.
// clang-format off
#include "editions/classic/lanes/shorts.inc"
#include "editions/classic/lanes/board.inc"
#include "editions/classic/lanes/draws.inc"
#include "editions/classic/lanes/table.inc"
#include "editions/classic/lanes/greedy.inc"
#include "editions/classic/lanes/skilled_terms.inc"
#include "editions/classic/lanes/skilled.inc"
// clang-format on

template <int Players>
class Kernel {
 public:
  Kernel(const State& start, const Policy& policy, const Games& games)
      : start_(start), policy_(policy), games_(games) {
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
      if (policy_.kind != PolicyKind::kRandom) {
        draft_by_rating();
      } else if (games_.results.events == nullptr) {
        draft_uniformly<false>();
      } else {
        draft_uniformly<true>();
      }
      pass_the_start();
      tile();
      finish_round();
    }
  }

 private:
  static constexpr int kFactories = factories_for(Players);
  static constexpr u64 kEveryLane = ~u64{0} >> (64 - kLanes);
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
    for (int slot = 0; slot < Players; ++slot) {
      boards_[slot].become(lanes, start_boards_[slot], variant_.colored);
    }
    take_where(lanes, table_.bag, start_table_.bag);
    take_where(lanes, supply_, start_supply_);
    take_where(lanes, moves_.bytes, Wide{}.bytes);
    round_ = select(lanes, all(start_.round()), round_);
    first_seat_ = select(lanes, all(start_.to_move()), first_seat_);
  }

  [[gnu::noinline, gnu::flatten]] void deal() {
    table_.deal(streams_, supply_);
    marker_ = all(1);
    starter_ = turns_ = Bytes{};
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

  template <bool kMayLog>
  [[gnu::noinline, gnu::flatten]] void draft_uniformly() {
    std::array<LaneDraw, 2> draws{};
    for (int turn = 0, slot = 0;; ++turn, slot = slot + 1 == Players ? 0 : slot + 1) {
      if (turn % 2 == 0) draws = streams_.draws(kFirstMoveWord + turn / 2);
      const LaneChoices choices = table_.choices(boards_[slot]);
      const Mask idle = equal(choices.total(), Bytes{});
      if (lanes_of(idle) == kEveryLane) break;
      receive<kMayLog>(slot, table_.take(choices, draws[turn % 2].below(choices.total()), idle),
                       idle);
    }
  }

  [[gnu::noinline, gnu::flatten]] void draft_by_rating() {
    constexpr Table kBits = {1, 2, 4, 8, 16};
    LaneOffers offers = {
        .tiles = {}, .sources = kFactories + 1, .marker = marker_, .round = round_};
    for (int turn = 0, slot = 0;; ++turn, slot = slot + 1 == Players ? 0 : slot + 1) {
      const Mask idle = table_.is_empty();
      if ((playing_ & ~lanes_of(idle)) == 0) break;
      table_.list(offers.tiles);
      offers.marker = marker_;
      const LaneWords word = streams_.word(kFirstMoveWord + turn);
      const LaneBoard& rival = boards_[(slot + 1) % Players];
      const Shorts label =
          policy_.kind == PolicyKind::kGreedy
              ? greedy_draft(variant_, boards_[slot], offers, word)
              : skilled_draft(variant_, policy_.weights, boards_[slot], rival, offers, word);
      receive(slot,
              table_.take(label.high(), look_up(kBits, label.low() >> 4),
                          look_up(kBits, label.low() & 15)),
              idle);
    }
  }

  template <bool kMayLog = true>
  void receive(int slot, const LaneDraft& draft, Mask idle) {
    const Bytes marker = keep(draft.from_center, marker_);
    marker_ -= marker;
    starter_ = select(equal(marker, Bytes{}), starter_, all(slot));
    boards_[slot].floor += marker;
    boards_[slot].receive(draft.color_bit, draft.count, draft.line);
    turns_ += drop(idle, all(1));
    if (kMayLog && games_.results.events != nullptr) [[unlikely]] {
      log_moves(playing_ & ~lanes_of(idle), draft.source, draft.color_bit, draft.line);
    }
  }

  void tile() {
    for (LaneBoard& board : boards_) {
      board.finish_round(variant_.colored ? board.tile_printed() : tile_by_choice(board),
                         floor_costs_);
    }
  }

  // Returns the points. A full line with no space falls to the floor.
  [[gnu::noinline, gnu::flatten]] Bytes tile_by_choice(LaneBoard& board) {
    Bytes gain{};
    AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
      const Bytes columns = board.placement_columns(variant_, row);
      const Mask idle = equal(columns, Bytes{});
      board.floor += keep(idle, keep(board.is_full(row), all(row + 1)));
      if ((playing_ & ~lanes_of(idle)) == 0) continue;
      const Bytes tile = placement_of(board, row, columns);
      gain += drop(idle, points_of(variant_, board.wall, row, tile));
      board.put_on_wall(row, tile);
      turns_ += drop(idle, all(1));
      if (games_.results.events != nullptr) log_placements(playing_ & ~lanes_of(idle), row, tile);
    }
    return gain;
  }

  // By now the lanes have made different numbers of moves, and so of draws.
  Bytes placement_of(const LaneBoard& board, int row, Bytes columns) const {
    if (policy_.kind != PolicyKind::kRandom) {
      const LaneWords word = streams_.word(kFirstMoveWord, turns_);
      return greedy_placement(variant_, board, round_, row, columns, word);
    }
    const auto [low, high] = streams_.draws(kFirstMoveWord, turns_ >> 1);
    const Bytes count = count_bits(columns);
    return nth_bit(columns, select(disjoint(turns_, all(1)), low.below(count), high.below(count)));
  }

  void finish_round() {
    moves_.adjust(turns_, std::numeric_limits<i16>::max(), Bytes{});
    supply_.fill(all(Palette::kTilesPerColor));
    std::array<Bytes, Players> rows{};
    Bytes any_row{};
    for (int slot = 0; slot < Players; ++slot) {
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

    round_ += 1;
    streams_.next_round();
    start_games(ended);
  }

  // Rotates the boards until the next starter's is in slot 0, by one slot and then by two.
  void pass_the_start() {
    AZUL_UNROLL for (int step = 1; step < Players; step *= 2) {
      const Mask moves = equal(starter_ & all(step), all(step));
      // Swaps with each slot's successor add up to a rotation.
      AZUL_UNROLL for (int slot = 0; slot < (Players == 4 ? 4 - step : Players - 1); ++slot) {
        const int from = Players == 3 ? slot * step % 3 : slot;
        boards_[from].swap(moves, boards_[(from + step) % Players], variant_.colored);
      }
    }
    first_seat_ += starter_;
    first_seat_ = least(first_seat_, first_seat_ - all(Players));
  }

  void report(u64 lanes, const std::array<Bytes, Players>& rows, Bytes reason) const {
    std::array<Wide, Players> scores{};
    for (int slot = 0; slot < Players; ++slot) {
      scores[slot] = boards_[slot].score;
      scores[slot].adjust(boards_[slot].end_bonus(variant_, rows[slot]), kMaxScore, Bytes{});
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

  [[gnu::noinline]] void log_placements(u64 lanes, int row, Bytes tile) const {
    for (const int lane : Bits(lanes)) {
      const Action action = placement(row, std::countr_zero(u32{tile[lane]}));
      log_event(games_.results.events[game_[lane]], format_action(start_, action));
    }
  }

  const State& start_;
  const Variant& variant_ = start_.variant();
  Table floor_costs_ = floor_costs(variant_);
  const Policy& policy_;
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
  Bytes turns_{};  // The moves of this round,
  Wide moves_{};   // and of those before it.
  Mask fresh_{};   // The lanes in their game's first round.

  std::array<i64, kLanes> game_{};
  u64 playing_ = 0;
  i64 started_ = 0;
};

void run_kernel(const State& start, const Policy& policy, const Games& games) {
  if (start.players() == 2) {
    Kernel<2>(start, policy, games).run();
  } else if (start.players() == 3) {
    Kernel<3>(start, policy, games).run();
  } else {
    Kernel<4>(start, policy, games).run();
  }
}
