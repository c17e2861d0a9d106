// `skilled` in every lane. Ratings are signed bytes that stop at their limits. Of equal ones the
// first wins: the floor before the lines, and the center before the factories.

constexpr int kLowestRating = -128;
constexpr int kNoiseShift =
    6;  // The noise is the top bits of a byte that grows from offer to offer.

struct LaneScorer {
  using Sum = Bytes;

  SkilledWeights weights;

  Sum term(int table, Bytes index) const {
    Table entries;  // NOLINT(*-member-init)
    std::memcpy(entries.data(), &weights[table * entries.size()], entries.size());
    return look_up(entries, index);
  }
  static Bytes entry(const Table& table, Bytes index) { return look_up(table, index); }
  static Sum plus(Sum a, Sum b) { return add_saturating(a, b); }
  static Sum choose(Mask mask, Sum yes, Sum no) { return select(mask, yes, no); }
};

struct LanePick {
  Bytes rating;
  Bytes label;

  // Returns where it is better.
  Mask consider(Bytes other, Bytes its_label, Mask absent) {
    const Mask better = less(rating, other) & ~absent;
    rating = select(better, other, rating);
    label = select(better, its_label, label);
    return better;
  }
};

// A label for each lane's draft.
[[gnu::noinline, gnu::flatten]] Shorts skilled_draft(const Variant& variant, SkilledWeights weights,
                                                     const LaneBoard& board, const LaneBoard& rival,
                                                     const LaneOffers& offers,
                                                     const LaneWords& word) {
  const SkilledTerms terms(LaneScorer{weights}, variant, board, rival, offers);
  // By color: for the center's tiles, and then for 1 to 4.
  std::array<std::array<LanePick, kTilesPerFactory + 1>, kColors> targets;  // NOLINT(*-member-init)
  for (int hue = 0; hue < kColors; ++hue) {
    const auto tiles = [&](int count) {
      return count == 0 ? offers.tiles[kCenter][hue] : all(count);
    };
    std::array<LanePick, kTilesPerFactory + 1> picks;  // NOLINT(*-member-init)
    AZUL_UNROLL for (int count = 0; count <= kTilesPerFactory; ++count) {
      picks[count] = {terms.to_floor(tiles(count)), all(label_of(0, hue) | kFloor)};
    }
    for (int row = 0; row < kRows; ++row) {
      const Mask closed = disjoint(board.open[hue] & ~board.full, all(1 << row));
      const auto space = terms.space(row, hue);
      AZUL_UNROLL for (int count = 0; count <= kTilesPerFactory; ++count) {
        picks[count].consider(terms.to_line(space, row, hue, tiles(count)),
                              all(label_of(0, hue) | row), closed);
      }
    }
    AZUL_UNROLL for (int count = 0; count <= kTilesPerFactory; ++count) {
      picks[count].rating = add_saturating(picks[count].rating, terms.taking(hue, tiles(count)));
    }
    targets[hue] = picks;
  }

  const LaneDraw draw = word.low();
  const Shorts bits = {SignedHalves(draw.even), SignedHalves(draw.odd)};
  Bytes noise = bits.low();
  const Bytes step = bits.high();
  LanePick best = {all(kLowestRating), all(kFloor)};
  Bytes best_source = all(kMaxSources);
  for (int source = 0; source < offers.sources; ++source) {
    const Five& tiles = offers.tiles[source];
    Five spilled{};
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
      if (source != kCenter) spilled[hue] = terms.spilling(hue, tiles[hue]);
    }
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue, noise += step) {
      LanePick pick = targets[hue][source == kCenter ? 0 : 1];
      AZUL_UNROLL for (int count = 2; count <= kTilesPerFactory; ++count) {
        if (source == kCenter) break;
        const Mask here = equal(tiles[hue], all(count));
        pick = {select(here, targets[hue][count].rating, pick.rating),
                select(here, targets[hue][count].label, pick.label)};
      }
      // The 1 keeps a legal draft above the lowest rating.
      const Bytes rating =
          add_saturating(add_saturating(pick.rating, terms.from(source, hue, spilled)),
                         (noise >> kNoiseShift) + 1);
      best_source = select(best.consider(rating, pick.label, equal(tiles[hue], Bytes{})),
                           all(source), best_source);
    }
  }
  return Shorts::of(best.label, best_source);
}
