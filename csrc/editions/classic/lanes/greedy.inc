// `greedy` in every lane. It makes the choices of greedy_policy.cpp, noise and ties included.

// A weight for every stage and every n below eight, at index 8 * stage + n.
template <class Value>
consteval ShortsTable by_stage(int entries, Value value) {
  ShortsTable table;
  for (std::size_t stage = 0; stage < greedy::kWeights.size(); ++stage) {
    for (int n = 0; n < entries; ++n) {
      const int entry = value(greedy::kWeights[stage], n);
      table.low[8 * stage + n] = static_cast<u8>(entry);
      table.high[8 * stage + n] = static_cast<u8>(entry >> 8);
    }
  }
  return table;
}

using greedy::Weights;
constexpr auto kOfRow = by_stage(kRows, [](const Weights& w, int n) { return w.row[n]; });
constexpr auto kOfColumn = by_stage(kRows, [](const Weights& w, int n) { return w.column[n]; });
constexpr auto kInColumn =
    by_stage(kRows, [](const Weights& w, int n) { return w.tiles_in_column[n]; });
constexpr auto kOfColor =
    by_stage(kRows, [](const Weights& w, int n) { return w.tiles_of_color[n]; });
constexpr auto kOfMarker = by_stage(1, [](const Weights& w, int /*n*/) { return w.marker; });
// By the tiles that a line lacks. The second is for a line that is still empty.
constexpr auto kShare = by_stage(kRows, [](const Weights& w, int n) { return w.share[n]; });
constexpr auto kToKeep =
    by_stage(kRows + 1, [](const Weights& w, int n) { return 16 * w.kept_tile * n; });
constexpr auto kLacking =
    by_stage(kRows, [](const Weights& w, int n) { return 16 * (w.kept_tile * n + w.burden[n]); });

// So a full line needs no table.
static_assert(std::ranges::all_of(greedy::kWeights, [](const Weights& w) {
  return w.share[0] == 16 && w.burden[0] == 0;
}));

// As Board::can_complete(), negated, by Hall's theorem: some colors have too few spaces among them.
Mask is_dead(const Variant& variant, const LaneBoard& board, int row) {
  std::array<Bytes, 1 << kColors> spaces{};
  std::array<Bytes, 1 << kColors> lacked{};
  Bytes short_of{};
  AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
    const Mask lacks = disjoint(board.placed[hue], all(1 << row));
    const Bytes own = keep(lacks, board.spaces(variant, row, hue));
    for (int others = 0; others < 1 << hue; ++others) {
      const int set = others + (1 << hue);
      spaces[set] = spaces[others] | own;
      lacked[set] = increment(lacks, lacked[others]);
      short_of |= minus_or_zero(lacked[set], count_bits(spaces[set]));
    }
  }
  return less(Bytes{}, short_of);
}

class LaneGreedy {
 public:
  LaneGreedy(const Variant& variant, const LaneBoard& board, Bytes round, const LaneWords& word)
      : variant_(variant),
        board_(board),
        costs_(floor_costs(variant)),
        stage_(drop(less(round, all(greedy::kLateRound)), all(8))),
        floor_(least(board.floor, all(kFloorSpaces))),
        paid_(look_up(costs_, floor_)),
        wall_(board.projected_wall(variant)),
        noise_(word) {
    AZUL_UNROLL for (int x = 0; x < kRows; ++x) {
      of_column_[x] = kOfColumn[stage_ + all(x)] + kInColumn[stage_ + tiles_in_column(wall_, x)];
    }
  }

  // A label for each lane's draft.
  Shorts draft(const LaneOffers& offers) {
    const Targets targets = best_targets(offers);
    const Shorts marker = (kOfMarker[stage_] + (falling(all(1)) >> 4)) * Shorts::of(offers.marker);
    LaneBest best(kNoDraft);
    for (int source = 0; source < offers.sources; ++source) {
      AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
        const Bytes tiles = offers.tiles[source][hue];
        Shorts target = targets[hue][source == kCenter ? kMany : kMany - 1];
        AZUL_UNROLL for (int fewer = kMany - 1; fewer >= 0; --fewer) {
          target = if_less(Shorts::of(tiles), Shorts::all(fewer + 2), targets[hue][fewer], target);
        }
        const Mask absent = equal(tiles, Bytes{});
        best.consider((target >> 4) + (source == kCenter ? marker : Shorts{}) + noise_.next(absent),
                      (target & 15) + Shorts::all(label_of(source, hue)), absent);
      }
    }
    return best.label();
  }

  // One of the columns, as a bit; 0 where there are none.
  Bytes place(int row, Bytes columns) {
    LaneBest best(0);
    for (int column = 0; column < kRows; ++column) {
      const Bytes tile = all(1 << column);
      const Mask absent = disjoint(columns, tile);
      LaneBoard after = board_;
      after.put_on_wall(row, tile);
      Bytes dead{};
      for (int other = 0; other < kRows - 1; ++other) {
        dead = increment(is_dead(variant_, after, other), dead);
      }
      // The terms of the row and the color are the same for every column.
      best.consider(
          space_worth(row, column) - Shorts::of(dead) * greedy::kDeadRowCost + noise_.next(absent),
          Shorts::all(1 << column), absent);
    }
    return best.label().low();
  }

 private:
  // By color, and by the tiles drafted less one: 16 times the best rating, and its target. The last
  // is for the center, where it holds enough to fill any line.
  static constexpr int kMany = kRows - 1;
  using Targets = std::array<std::array<Shorts, kRows>, kColors>;

  // A line's rating is `share` 16ths of its tile's worth, and the `rest`.
  struct Fit {
    Shorts share;
    Shorts rest;
  };

  Targets best_targets(const LaneOffers& offers) {
    Targets targets;  // NOLINT(*-member-init)
    Five in_center;   // NOLINT(*-member-init)
    Five on_table{};
    std::array<Shorts, kColors> of_color;  // NOLINT(*-member-init)
    for (int hue = 0; hue < kColors; ++hue) {
      in_center[hue] = least(offers.tiles[kCenter][hue], all(greedy::kCounts));
      for (int source = 0; source < offers.sources; ++source) {
        on_table[hue] |= offers.tiles[source][hue];
      }
      of_color[hue] = kOfColor[stage_ + count_bits(board_.placed[hue])];
      targets[hue][kMany] = falling(in_center[hue]) + Shorts::all(kFloor);
    }
    for (int count = 0; count < kMany; ++count) {
      const Shorts floor = falling(all(count + 1)) + Shorts::all(kFloor);
      for (auto& of_hue : targets) of_hue[count] = floor;
    }

    AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
      const Fit now = before_drafting(row);
      std::array<Fit, kRows> fits;  // NOLINT(*-member-init)
      for (int count = 0; count < kMany; ++count) {
        fits[count] = count <= row ? fit(row, now, all(count + 1)) : fits[row];
        if (count > row) fits[count].rest = now.rest + falling(all(count + 1) - board_.room[row]);
      }
      fits[kMany].share = Shorts::all(16) - now.share;
      std::array<Shorts, kRows> spaces;  // NOLINT(*-member-init)
      const Shorts of_row = kOfRow[stage_ + all(row)];
      for (int column = 0; column < kRows; ++column)
        spaces[column] = space_worth(row, column) + of_row;

      for (int hue = 0; hue < kColors; ++hue) {
        const Bytes open = drop(equal(on_table[hue], Bytes{}), board_.open[hue] & ~board_.full);
        const Mask closed = disjoint(open, all(1 << row));
        const Shorts worth = line_worth(row, hue, spaces, of_color[hue]);
        const Shorts noise = noise_.next(closed) * 16;
        const Shorts bound = ruling_out(closed);
        fits[kMany].rest = now.rest + falling(minus_or_zero(in_center[hue], board_.room[row]));
        AZUL_UNROLL for (int count = 0; count <= kMany; ++count) {
          const Shorts rating = ((fits[count].share * worth) & ~15) + fits[count].rest + noise;
          targets[hue][count] = most(targets[hue][count], least(rating, bound));
        }
      }
    }
    return targets;
  }

  // 16 times the rating of so many more tiles on the floor.
  Shorts falling(Bytes tiles) const {
    const Bytes cost = look_up(costs_, least(floor_ + tiles, all(kFloorSpaces))) - paid_;
    return Shorts::of(cost) * (-16 * kRatingPerPoint);
  }

  Fit before_drafting(int row) const {
    const Bytes lacks = stage_ + board_.room[row];
    const Shorts room = Shorts::of(board_.room[row]);
    const Shorts size = Shorts::all(row + 1);
    return {.share = if_less(room, size, kShare[lacks], Shorts{}),
            .rest = if_less(room, size, kLacking[lacks], kToKeep[lacks]) + Shorts::all(row)};
  }

  Fit fit(int row, const Fit& before, Bytes tiles) const {
    const Bytes lacks = stage_ + minus_or_zero(board_.room[row], tiles);
    return {
        .share = Shorts::of_signed(look_up(kShare.low, lacks)) - before.share,
        .rest = before.rest - kLacking[lacks] + falling(minus_or_zero(tiles, board_.room[row]))};
  }

  Shorts space_worth(int row, int column) const {
    const Bytes points = points_of(variant_, wall_, row, all(1 << column));
    return Shorts::of(points) * kRatingPerPoint + of_column_[column];
  }

  Shorts line_worth(int row, int hue, const std::array<Shorts, kRows>& spaces,
                    Shorts of_color) const {
    Shorts best = spaces[(row + hue) % kRows] + of_color;
    if (!variant_.colored) {
      best = Shorts::all(-kRatingPerPoint * variant_.floor_cost[row + 1]);
      const Bytes columns = board_.spaces(variant_, row, hue);
      AZUL_UNROLL for (int column = 0; column < kRows; ++column) {
        best = most(best, least(spaces[column] + of_color,
                                ruling_out(disjoint(columns, all(1 << column)))));
      }
    }
    return least(best, Shorts::all(greedy::kMaxWorth));
  }

  const Variant& variant_;
  const LaneBoard& board_;
  Table costs_;
  Bytes stage_;  // Times eight.
  Bytes floor_;
  Bytes paid_;  // What the floor costs already.
  Five wall_;
  std::array<Shorts, kRows> of_column_{};
  LaneNoise noise_;
};

// Not inlined, so that all numbers of players share the code.
[[gnu::noinline, gnu::flatten]] Shorts greedy_draft(const Variant& variant, const LaneBoard& board,
                                                    const LaneOffers& offers,
                                                    const LaneWords& word) {
  return LaneGreedy(variant, board, offers.round, word).draft(offers);
}

[[gnu::noinline, gnu::flatten]] Bytes greedy_placement(const Variant& variant,
                                                       const LaneBoard& board, Bytes round, int row,
                                                       Bytes columns, const LaneWords& word) {
  return LaneGreedy(variant, board, round, word).place(row, columns);
}
