// `skilled` for one game, which is put in every lane and read from the first. Only its legal moves
// are rated.

struct FirstLane {
  static Bytes entry(const Table& table, Bytes index) { return all(table[index[0]]); }
};

struct FirstLaneScorer : FirstLane {
  using Sum = int;

  SkilledWeights weights;

  Sum term(int table, Bytes index) const { return weights[table * 16 + index[0]]; }
  static Sum plus(Sum a, Sum b) { return std::clamp(a + b, kLowestRating, 127); }
  static Sum choose(Mask mask, Sum yes, Sum no) { return mask[0] != 0 ? yes : no; }
};

struct TermLister : FirstLane {
  using Sum = Terms;

  static Sum term(int table, Bytes index) {
    Terms terms{};
    terms.push(static_cast<u16>(table * 16 + index[0]));
    return terms;
  }
  static Sum plus(Sum terms, const Sum& more) {
    for (const u16 term : more) terms.push(term);
    return terms;
  }
  static Sum choose(Mask mask, const Sum& yes, const Sum& no) { return mask[0] != 0 ? yes : no; }
};

// Calls on_target(action, sum) for each of an offer's targets, and then on_offer(offer, taking,
// from).
template <class Scorer, class OnTarget, class OnOffer>
void for_each_draft(const State& state, Scorer scorer, OnTarget on_target, OnOffer on_offer) {
  LaneOffers offers;  // NOLINT(*-member-init): only the tiles of its sources are read.
  offers.sources = state.factories() + 1;
  offers.marker = all(static_cast<int>(state.marker_in_center()));
  offers.round = all(state.round());
  for (int source = 0; source < offers.sources; ++source) {
    for (int hue = 0; hue < kColors; ++hue)
      offers.tiles[source][hue] = all(state.source(source)[hue]);
  }
  const LaneBoard board = LaneBoard::of(state.mover());
  const LaneBoard rival = LaneBoard::of(state.board(state.seat_after(state.to_move())));
  const SkilledTerms terms(scorer, state.variant(), board, rival, offers);

  std::array<typename SkilledTerms<Scorer>::Space, std::size_t{kRows} * kColors> spaces{};
  for (const int open : Bits(state.mover().open_lines() & (state.table().colors() * kLeftColumn))) {
    spaces[open] = terms.space(open / kColors, open % kColors);
  }
  for (int source = 0; source < offers.sources; ++source) {
    const Five& tiles = offers.tiles[source];
    const u32 colors = state.source(source).colors();
    std::array<typename Scorer::Sum, kColors> spilled{};
    for (const int hue : Bits(source == kCenter ? 0 : colors))
      spilled[hue] = terms.spilling(hue, tiles[hue]);
    for (const int hue : Bits(colors)) {
      on_target(draft(source, hue, kFloor), terms.to_floor(tiles[hue]));
      for (const int row : Bits(column_bits(state.mover().open_lines(), hue))) {
        on_target(draft(source, hue, row),
                  terms.to_line(spaces[row * kColors + hue], row, hue, tiles[hue]));
      }
      on_offer(source * kColors + hue, terms.taking(hue, tiles[hue]),
               terms.from(source, hue, spilled));
    }
  }
}

[[gnu::flatten]] Action skilled_draft(const State& state, SkilledWeights weights, u32 word) {
  struct Pick {
    Action action = kNoAction;
    int rating = kLowestRating - 1;
  };
  Pick target;
  Pick best;
  for_each_draft(
      state, FirstLaneScorer{{}, weights},
      [&](Action action, int rating) {
        if (rating > target.rating) target = {action, rating};
      },
      [&](int offer, int taking, int from) {
        constexpr auto kPlus = FirstLaneScorer::plus;
        const int noise =
            static_cast<u8>(word + static_cast<u32>(offer) * (word >> 8)) >> kNoiseShift;
        const int rating = kPlus(kPlus(kPlus(target.rating, taking), from), noise + 1);
        if (rating > best.rating) best = {target.action, rating};
        target = {};
      });
  return best.action;
}

std::vector<MoveTerms> list_drafts(const State& state) {
  std::vector<MoveTerms> moves;
  std::size_t done = 0;
  for_each_draft(
      state, TermLister{},
      [&](Action action, const Terms& terms) { moves.push_back({action, terms}); },
      [&](int /*offer*/, const Terms& taking, const Terms& from) {
        for (; done < moves.size(); ++done) {
          moves[done].terms = TermLister::plus(TermLister::plus(moves[done].terms, taking), from);
        }
      });
  std::erase_if(moves, [&](const MoveTerms& move) {
    return ((repeated_factories(state) >> source_of(move.action)) & 1) != 0;
  });
  return moves;
}
