// What `skilled` sees of a draft. Each term is one of a table's 16 weights, so that lanes can look
// it up. The comments list a block's tables, and then what indexes each.
//
// A line's outlook is one of 3: it stays short this round, may yet be filled, or is filled now.
// `late` is from round 5 on. The rival is the next seat.

namespace skilled {
constexpr int kOutlooks = 3;
constexpr int kPoints = 1;                        // outlook; late, points (to 7)
constexpr int kHoped = kPoints + kOutlooks;       // outlook; late, those with every started line
constexpr int kColumn = kHoped + kOutlooks;       // outlook, column; late, tiles in it
constexpr int kColor = kColumn + kOutlooks * 5;   // outlook; late, tiles of the color
constexpr int kRow = kColor + kOutlooks;          // outlook, row; late, tiles in it
constexpr int kRound = kRow + kOutlooks * 5;      // outlook, row; is started, round (to 6)
constexpr int kContest = kRound + kOutlooks * 5;  // outlook; the rival's lack and room (to 3)
constexpr int kPace = kContest + kOutlooks;       // outlook; is started, factories left (to 7)
constexpr int kOthers = kPace + kOutlooks;        // row; late, colors on the table that fill it
constexpr int kFit = kOthers + 5;                 // row; lack before (from 1), lack after
constexpr int kChance = kFit + 5;                 // lack after (to 3), tiles to spare (-1 to 2)
constexpr int kFall = kChance + 1;                // what the floor costs more
constexpr int kDump = kFall + 1;                  // late, tiles (to 7), for the floor
// A pile is seen by its tiles past a seat's room (-3 to 4), and by whether the round's end is near.
constexpr int kSupply = kDump + 1;        // seat; the color's pile on the table,
constexpr int kLeftOver = kSupply + 2;    // seat; and what is left of it
constexpr int kDenial = kLeftOver + 2;    // seat; its lack (to 3), what is left for it
constexpr int kCentered = kDenial + 2;    // seat; a spilled color's pile in the center,
constexpr int kPile = kCentered + 2;      // seat; and what that becomes
constexpr int kGift = kPile + 2;          // seat; its lack (to 3), how the center meets it
constexpr int kShare = kGift + 2;         // tiles (to 3), the color's others (to 3)
constexpr int kCenterDraft = kShare + 1;  // marker; late, factories left (to 7)
constexpr int kTiles = kCenterDraft + 2;  // is the center; is near, tiles (to 7)
constexpr int kLast = kTiles + 2;         // seat; with no factory left: odd colors, the pile taken
constexpr int kTables = kLast + 2;
}  // namespace skilled

// `Scorer` has a type Sum, and term(table, index), plus(a, b) and choose(mask, yes, no) for it. It
// also has entry(), which is its look_up().
template <class Scorer>
class SkilledTerms {
 public:
  using Sum = typename Scorer::Sum;
  using Space = std::array<Sum, skilled::kOutlooks>;

  SkilledTerms(Scorer scorer, const Variant& variant, const LaneBoard& board,
               const LaneBoard& rival, const LaneOffers& offers)
      : scorer_(scorer),
        variant_(variant),
        board_(board),
        offers_(offers),
        costs_(floor_costs(variant)),
        late_(drop(less(offers.round, all(5)), all(8))),
        floor_(least(board.floor, all(kFloorSpaces))),
        paid_(Scorer::entry(costs_, floor_)),
        wall_(board.projected_wall(variant)),
        seats_{wants_of(board), wants_of(rival)} {
    for (int source = 0; source < offers.sources; ++source) {
      Bytes any{};
      AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
        supply_[hue] += offers.tiles[source][hue];
        any |= offers.tiles[source][hue];
      }
      if (source != kCenter) factories_ += least(any, all(1));
    }
    near_ = keep(less(factories_, all(3)), all(8));
    AZUL_UNROLL for (int x = 0; x < kRows; ++x) in_column_[x] = tiles_in_column(wall_, x);
    AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
      const Mask empty = equal(board.room[row], all(row + 1));
      hoped_[row] =
          board.wall[row] | (variant.colored ? drop(empty, board.space_of_line(row)) : Bytes{});
      started_[row] = drop(empty, all(8));
      AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
        const Mask fails =
            disjoint(board.open[hue], all(1 << row)) | less(supply_[hue], board.room[row]);
        fillers_[row] = increment(~fails, fillers_[row]);
      }
    }
    AZUL_UNROLL for (const Bytes tiles : supply_) odd_ ^= keep(less(Bytes{}, tiles), all(8));
  }

  // Of a line's tile, by outlook.
  Space space(int row, int hue) const {
    using namespace skilled;
    const int printed = (row + hue) % kRows;
    Bytes best = worth(row, printed);
    if (!variant_.colored) {
      const Bytes columns = board_.spaces(variant_, row, hue);
      best = Bytes{};
      AZUL_UNROLL for (int x = 0; x < kRows; ++x) {
        best = most(best, drop(disjoint(columns, all(1 << x)), worth(row, x)));
      }
    }
    const Bytes tiles = count_bits(board_.placed[hue] | (board_.open[hue] & board_.full));
    const Bytes round = started_[row] + least(offers_.round, all(6));
    const Bytes pace = started_[row] + least(factories_, all(7));
    const Bytes hoped =
        variant_.colored ? least(points_of(hoped_, row, all(1 << printed)), all(7)) : Bytes{};
    const Sum others = term(kOthers + row, late_ + fillers_[row]);
    const Bytes contest = fours(seats_[1].lack[hue]) + least(seats_[1].room[hue], all(3));
    Space sums;
    AZUL_UNROLL for (int outlook = 0; outlook < kOutlooks; ++outlook) {
      const int column = outlook * 5 + (variant_.colored ? printed : 0);
      sums[outlook] =
          sum(others, term(kPoints + outlook, late_ + (best >> 3)),
              term(kHoped + outlook, late_ + hoped), term(kPace + outlook, pace),
              term(kColumn + column, late_ + (best & 7)), term(kColor + outlook, late_ + tiles),
              term(kRow + outlook * 5 + row, late_ + count_bits(board_.wall[row])),
              term(kRound + outlook * 5 + row, round), term(kContest + outlook, contest));
    }
    return sums;
  }

  // Of so many tiles, and where they go.
  Sum to_line(const Space& space, int row, int hue, Bytes tiles) const {
    using namespace skilled;
    constexpr Table kFirstFit = {0, 0, 1, 3, 6, 10};
    const Bytes room = board_.room[row];
    const Bytes lack = minus_or_zero(room, tiles);
    const Bytes spare = least(minus_or_zero(supply_[hue] + 1, room), all(3));
    return sum(scorer_.choose(equal(lack, Bytes{}), space[2],
                              scorer_.choose(equal(spare, Bytes{}), space[0], space[1])),
               term(kFit + row, Scorer::entry(kFirstFit, room) + lack),
               term(kChance, fours(lack) + spare), falling(minus_or_zero(tiles, room)));
  }
  Sum to_floor(Bytes tiles) const {
    return sum(term(skilled::kDump, late_ + least(tiles, all(7))), falling(tiles));
  }

  // Of taking so many of a color, wherever they go.
  Sum taking(int hue, Bytes tiles) const {
    const Bytes left = supply_[hue] - tiles;
    const auto of = [&](int seat) {
      const Wants& wants = seats_[seat];
      const Bytes lack = wants.lack[hue];
      // There never was enough, this takes too many, just enough is left, or more.
      const Bytes enough =
          drop(less(supply_[hue], lack), least(minus_or_zero(left + 1, lack), all(2)) + 1);
      return sum(term(skilled::kSupply + seat, past(supply_[hue], wants.room[hue])),
                 term(skilled::kLeftOver + seat, past(left, wants.room[hue])),
                 term(skilled::kDenial + seat, fours(lack) + enough));
    };
    return sum(of(0), of(1), term(skilled::kShare, fours(tiles) + least(left, all(3))));
  }

  // Of a factory's tiles of a color that go to the center.
  Sum spilling(int hue, Bytes tiles) const {
    const Bytes before = offers_.tiles[kCenter][hue];
    const Bytes pile = before + tiles;
    const auto of = [&](int seat) {
      const Wants& wants = seats_[seat];
      const Bytes lack = wants.lack[hue];
      // It fell short and still does, meets it exactly, now passes it, or was enough before.
      const Bytes meets =
          select(less(before, lack), least(minus_or_zero(pile + 1, lack), all(2)), all(3));
      return sum(term(skilled::kCentered + seat, past(before, wants.room[hue])),
                 term(skilled::kPile + seat, past(pile, wants.room[hue])),
                 term(skilled::kGift + seat, fours(lack) + meets));
    };
    return scorer_.choose(equal(tiles, Bytes{}), Sum{}, sum(of(0), of(1)));
  }

  // Of the source. `spilled` has spilling() for each of its colors.
  Sum from(int source, int hue, const std::array<Sum, kColors>& spilled) const {
    using namespace skilled;
    const Bytes tiles = near_ + least(offers_.tiles[source][hue], all(7));
    if (source == kCenter) {
      const Bytes progress = late_ + least(factories_, all(7));
      const auto last = [&](int seat) {
        return term(kLast + seat, odd_ + past(supply_[hue], seats_[seat].room[hue]) - near_);
      };
      return sum(term(kTiles + 1, tiles),
                 scorer_.choose(equal(factories_, Bytes{}), sum(last(0), last(1)), Sum{}),
                 scorer_.choose(equal(offers_.marker, Bytes{}), term(kCenterDraft, progress),
                                term(kCenterDraft + 1, progress)));
    }
    const auto other = [&](int step) { return spilled[(hue + step) % kColors]; };
    return sum(term(kTiles, tiles), other(1), other(2), other(3), other(4));
  }

 private:
  // By color.
  struct Wants {
    Five room;  // The most that one line takes.
    Five lack;  // The least that a started line lacks, or 0.
  };

  static Wants wants_of(const LaneBoard& board) {
    Wants wants{};
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
      Bytes lack = all(-1);  // Less one, so that 0 for none is the greatest.
      AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
        const Bytes room = drop(disjoint(board.open[hue], all(1 << row)), board.room[row]);
        wants.room[hue] = most(wants.room[hue], room);
        lack = least(lack, drop(equal(room, all(row + 1)), room) - 1);
      }
      wants.lack[hue] = lack + 1;
    }
    return wants;
  }

  // Up to three, times four.
  static Bytes fours(Bytes count) { return Bytes(Halves(least(count, all(3))) << 2); }

  Bytes past(Bytes tiles, Bytes room) const {
    return near_ + least(minus_or_zero(tiles + 3, room), all(7));
  }

  // A space's points, up to 7, above the tiles in its column.
  Bytes worth(int row, int column) const {
    const Bytes points = least(points_of(variant_, wall_, row, all(1 << column)), all(7));
    return Bytes(Halves(points) << 3) + in_column_[column];
  }

  Sum falling(Bytes tiles) const {
    return term(skilled::kFall,
                Scorer::entry(costs_, least(floor_ + tiles, all(kFloorSpaces))) - paid_);
  }

  Sum term(int table, Bytes index) const { return scorer_.term(table, index); }
  template <class... More>
  Sum sum(Sum total, const More&... more) const {
    ((total = scorer_.plus(total, more)), ...);
    return total;
  }

  Scorer scorer_;
  const Variant& variant_;
  const LaneBoard& board_;
  const LaneOffers& offers_;
  Table costs_;
  Bytes late_;  // 8 or 0, as is near_.
  Bytes floor_;
  Bytes paid_;
  Five wall_;
  std::array<Wants, 2> seats_;  // The mover's and the rival's.
  Five supply_{};
  Five in_column_{};
  Five hoped_{};       // The colored wall with the tile of every started line.
  Five started_{};     // By row, 8 or 0.
  Five fillers_{};     // By row, the colors of which the table holds enough.
  Bytes odd_{};        // 8 where the table has an odd number of colors.
  Bytes factories_{};  // Those that hold tiles.
  Bytes near_{};       // The round's end: at most two of them do.
};
