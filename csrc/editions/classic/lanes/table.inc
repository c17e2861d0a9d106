// The bag, the factories and the center in every lane, and the uniform choice among their tiles.

// What a draft took, and where it goes.
struct LaneDraft {
  Bytes source;  // Only the log reads this, so it costs nothing without one.
  Bytes color_bit;
  Bytes count;
  Bytes line;  // The target as a bit, or 0 for the floor.
  Mask from_center;
};

// What a policy that rates moves sees of the table.
struct LaneOffers {
  std::array<Five, kMaxSources> tiles;  // By source and color.
  int sources;
  Bytes marker;  // 1 while it is in the center.
  Bytes round;
};

// A draft as a LaneBest's label: the source in the high byte, and the color above the target.
constexpr int label_of(int source, int hue) { return (source << 8) | (hue << 4); }
constexpr int kNoDraft = label_of(kMaxSources, 0) | kFloor;

// The mover's legal actions, lined up by color.
struct LaneChoices {
  Five lines;  // The open lines for each color.
  Five ends;   // Running totals of actions, less 128 so that they compare as signed bytes.

  Bytes total() const { return ends[kColors - 1] ^ 128; }
};

template <int Factories>
struct LaneTable {
  // A factory is three bytes, of which taking it clears only the last:
  //   [0] blue | yellow << 4    [1] red | black << 4    [2] a bit for each color | white << 5
  using Factory = std::array<Bytes, 3>;

  std::array<Factory, Factories> factories;
  Five holders;  // By color, the number of factories that hold it.
  Five center;
  Five bag;

  static LaneTable of(const State& state) {
    LaneTable table{};
    Five tiles{};
    for (int index = 0; index < Factories; ++index) {
      for (int hue = 0; hue < kColors; ++hue) tiles[hue] = all(state.source(index + 1)[hue]);
      table.fill(index, tiles);
    }
    for (int hue = 0; hue < kColors; ++hue) {
      table.center[hue] = all(state.source(kCenter)[hue]);
      table.bag[hue] = all(state.bag()[hue]);
    }
    return table;
  }

  static Five tiles_on(const Factory& factory) {
    return {factory[0] & 15, factory[0] >> 4, factory[1] & 15, factory[1] >> 4, factory[2] >> 5};
  }

  void fill(int index, const Five& tiles) {
    // No value leaves its byte, so two lanes shift at once.
    const auto shifted = [](Bytes value, int bits) { return Bytes(Halves(value) << bits); };
    Bytes colors{};
    AZUL_UNROLL for (int hue = kColors - 1; hue >= 0; --hue) {
      const Bytes present = least(tiles[hue], all(1));
      holders[hue] += present;
      colors += colors + present;
    }
    factories[index] = {tiles[0] | shifted(tiles[1], 4), tiles[2] | shifted(tiles[3], 4),
                        colors | shifted(tiles[4], 5)};
  }

  void become(Mask mask, const LaneTable& other) {
    for (int index = 0; index < Factories; ++index) {
      take_where(mask, factories[index], other.factories[index]);
    }
    take_where(mask, holders, other.holders);
    take_where(mask, center, other.center);
    take_where(mask, bag, other.bag);
  }

  // Fills the empty table. `supply` counts the tiles of bag and lid together.
  void deal(const LaneStreams& streams, const Five& supply) {
    // The bag is kept as running totals by color: a draw lowers those that lie past it.
    Five ends = totals(bag);
    Five lid_ends = totals(supply);
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) lid_ends[hue] -= ends[hue];
    Bytes until_empty = ends[kColors - 1];

    for (int index = 0; index < Factories; ++index) {
      // What the totals lose, the lid's included if it is poured in, is what the factory gets.
      const Mask pours = equal(minus_or_zero(until_empty, all(kTilesPerFactory - 1)), Bytes{});
      Five drawn{};
      AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
        drawn[hue] = ends[hue] + keep(pours, lid_ends[hue]);
      }
      AZUL_UNROLL for (int pair = 0; pair < kTilesPerFactory / 2; ++pair) {
        AZUL_UNROLL for (const LaneDraw& draw : streams.draws(kFirstDealWord + 2 * index + pair)) {
          take_where(equal(until_empty, Bytes{}), ends, lid_ends);
          until_empty -= 1;
          const Bytes tile = draw.below(ends[kColors - 1]);
          AZUL_UNROLL for (Bytes& end : ends) end = decrement(less(tile, end), end);
        }
      }
      AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) drawn[hue] -= ends[hue];
      fill(index, differences(drawn));
    }
    bag = differences(ends);
  }

  static Five totals(const Five& counts) {
    const Bytes three = counts[0] + counts[1] + counts[2];
    return {counts[0], counts[0] + counts[1], three, three + counts[3],
            three + counts[3] + counts[4]};
  }
  static Five differences(const Five& ends) {
    return {ends[0], ends[1] - ends[0], ends[2] - ends[1], ends[3] - ends[2], ends[4] - ends[3]};
  }

  LaneChoices choices(const LaneBoard& board) const {
    LaneChoices choices{};
    Bytes end = all(128);
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
      choices.lines[hue] = board.open[hue] & ~board.full;
      const Bytes sources = holders[hue] + least(center[hue], all(1));
      end += times(sources, count_bits(choices.lines[hue], 1));
      choices.ends[hue] = end;
    }
    return choices;
  }

  // Takes the tiles of action number `index`. A lane with no actions takes none, for the floor.
  LaneDraft take(const LaneChoices& choices, Bytes index, Mask idle) {
    // The color.
    index ^= 128;
    Bytes first = choices.ends[kColors - 2];
    Bytes lines = drop(idle, choices.lines[kColors - 1]);
    Bytes color_bit = all(1 << (kColors - 1));
    AZUL_UNROLL for (int hue = kColors - 2; hue >= 0; --hue) {
      const Mask within = less(index, choices.ends[hue]);
      first = select(within, hue == 0 ? all(128) : choices.ends[hue - 1], first);
      lines = select(within, choices.lines[hue], lines);
      color_bit = select(within, all(1 << hue), color_bit);
    }

    // The source. Each factory with the color accounts for `targets` actions, so the one at which
    // the remainder turns negative is taken, and the last remainder before that ranks the target.
    const Bytes targets = count_bits(lines, 1);
    Bytes rest = index - first;
    Bytes rank = rest;
    Bytes source{};
    Factory taken{};
    const Bytes held = holders[0] | holders[1] | holders[2] | holders[3] | holders[4];
    const bool any_factory = lanes_of(less(Bytes{}, held)) != 0;  // A round's last moves have none.
    AZUL_UNROLL for (int number = 1; number <= Factories; ++number) {
      if (!any_factory) break;
      Factory& factory = factories[number - 1];
      const Bytes next = rest - drop(disjoint(factory[2], color_bit), targets);
      const Mask here = less(next & ~rest, Bytes{});
      take_where(here, taken, factory);
      factory[2] = drop(here, factory[2]);
      source = select(here, all(number), source);
      rank = least(rank, next);
      rest = next;
    }
    const Mask from_center = less(all(-1), decrement(idle, rest));

    return {.source = source,
            .color_bit = color_bit,
            .count = move_tiles(taken, from_center, color_bit),
            .line = nth_bit(lines, rank),
            .from_center = from_center};
  }

  // Takes a color from a source. A lane whose source does not exist takes nothing.
  LaneDraft take(Bytes source, Bytes color_bit, Bytes line) {
    Factory taken{};
    AZUL_UNROLL for (int number = 1; number <= Factories; ++number) {
      Factory& factory = factories[number - 1];
      const Mask here = equal(source, all(number));
      take_where(here, taken, factory);
      factory[2] = drop(here, factory[2]);
    }
    const Mask from_center = equal(source, all(kCenter));
    return {.source = source,
            .color_bit = color_bit,
            .count = move_tiles(taken, from_center, color_bit),
            .line = line,
            .from_center = from_center};
  }

  // Returns how many are drafted. The others of a factory go to the center.
  Bytes move_tiles(const Factory& taken, Mask from_center, Bytes color_bit) {
    const Five tiles = tiles_on(taken);
    Bytes count{};
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
      const Bytes offered = select(from_center, center[hue], tiles[hue]);
      const Bytes chosen = keep(equal(color_bit, all(1 << hue)), offered);
      holders[hue] -= least(tiles[hue], all(1));
      center[hue] += tiles[hue] - chosen;
      count |= chosen;
    }
    return count;
  }

  Mask is_empty() const {
    Bytes any{};
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) any |= holders[hue] | center[hue];
    return equal(any, Bytes{});
  }

  // The tiles of each source, the center first.
  void list(std::array<Five, kMaxSources>& sources) const {
    sources[kCenter] = center;
    for (int number = 1; number <= Factories; ++number) {
      const Factory& factory = factories[number - 1];
      const Mask gone = equal(factory[2], Bytes{});
      sources[number] = tiles_on({drop(gone, factory[0]), drop(gone, factory[1]), factory[2]});
    }
  }
};
