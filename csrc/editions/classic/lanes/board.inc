// One player's board in every lane.

using Five = std::array<Bytes, 5>;

template <std::size_t Size>
void take_where(Mask mask, std::array<Bytes, Size>& into, const std::array<Bytes, Size>& from) {
  AZUL_UNROLL for (std::size_t i = 0; i < Size; ++i) into[i] = select(mask, from[i], into[i]);
}

// A number of up to 16 bits in every lane, as its low and high bytes.
struct Wide {
  std::array<Bytes, 2> bytes;

  static Wide of(int value) { return {{all(value & 0xff), all(value >> 8)}}; }
  int operator[](int lane) const { return bytes[0][lane] | (bytes[1][lane] << 8); }

  // Adds, stopping at `top`; then subtracts, stopping at 0.
  void adjust(Bytes gain, int top, Bytes loss) {
    const Shorts sum = least(Shorts::of(bytes[0], bytes[1]) + Shorts::of(gain), Shorts::all(top));
    const Shorts rest = most(sum - Shorts::of(loss), Shorts{});
    bytes = {rest.low(), rest.high()};
  }
};

// What a tile in this row of a wall scores for its neighbors.
Bytes points_of(const Five& wall, int row, Bytes tile) {
  // A row of five holds one run of two or more, or else two runs of two. So a tile with a
  // neighbor is in a longest run, whose length follows from the row's adjacent pairs.
  constexpr Table kLongestRun = {0, 2, 2, 3, 2, 0, 3, 4, 2, 2, 0, 0, 3, 0, 4, 5};
  const Bytes pairs = (wall[row] | tile) & ((wall[row] | tile) >> 1);
  const Bytes across = drop(disjoint(tile, pairs | (pairs + pairs)), look_up(kLongestRun, pairs));

  Bytes neighbors{};
  Bytes above = tile;
  Bytes below = tile;
  AZUL_UNROLL for (int other = row - 1; other >= 0; --other) {
    above &= wall[other];
    neighbors += least(above, all(1));
  }
  AZUL_UNROLL for (int other = row + 1; other < kRows; ++other) {
    below &= wall[other];
    neighbors += least(below, all(1));
  }
  const Bytes runs = across + neighbors + least(neighbors, all(1));
  return increment(equal(runs, Bytes{}), runs);
}

// The same, on a variant that may double them.
Bytes points_of(const Variant& variant, const Five& wall, int row, Bytes tile) {
  const Bytes points = points_of(wall, row, tile);
  return points +
         drop(disjoint(tile, all(static_cast<int>(row_bits(variant.doubled, row)))), points);
}

Bytes tiles_in_column(const Five& wall, int column) {
  Bytes tiles = all(kRows);
  AZUL_UNROLL for (const Bytes row : wall) tiles =
      decrement(disjoint(row, all(1 << column)), tiles);
  return tiles;
}

// The set bit with this rank, from the lowest; 0 if too few are set.
Bytes nth_bit(Bytes bits, Bytes rank) {
  AZUL_UNROLL for (int skipped = 0; skipped < kRows; ++skipped) {
    bits &= decrement(less(all(skipped), rank), bits);
  }
  return bits & -bits;
}

// A variant's floor_cost, to look up.
Table floor_costs(const Variant& variant) {
  Table costs{};
  std::ranges::copy(variant.floor_cost, costs.begin());
  return costs;
}

struct LaneBoard {
  // By color, a bit for each row.
  Five open;     // The line takes the color or is full of it.
  Five placed;   // The wall row has the color.
  Five columns;  // By color, a bit for each column that has it. Not kept on the colored wall.
  // By row.
  Five wall;   // A bit for each column.
  Five color;  // The line's color as a bit. Stale while the line is empty.
  Five room;   // The line's empty spaces.
  Bytes full;  // A bit for each full line.
  Bytes floor;
  Wide score;

  static LaneBoard of(const Board& board) {
    LaneBoard lanes;  // NOLINT(*-member-init)
    AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
      lanes.wall[row] = all(static_cast<int>(row_bits(board.wall(), row)));
      lanes.room[row] = all(row + 1 - board.line_count(row));
      lanes.color[row] = all(static_cast<int>(row_bits(board.line_colors(), row)));
    }
    u32 full = 0;
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
      const u32 filled = column_bits(board.lines_full_of(hue), 0);
      full |= filled;
      lanes.open[hue] = all(static_cast<int>(column_bits(board.open_lines(), hue) | filled));
      lanes.placed[hue] = all(static_cast<int>(board.rows_with(hue)));
      lanes.columns[hue] = all(static_cast<int>(used_columns(board.wall(hue))));
    }
    lanes.full = all(static_cast<int>(full));
    lanes.floor = all(board.floor());
    lanes.score = Wide::of(board.score());
    return lanes;
  }

  // Calls `visit` with each of its registers and the same one of `other`.
  template <class Other, class Visit>
  void beside(Other& other, bool colored, Visit visit) {
    AZUL_UNROLL for (int index = 0; index < 5; ++index) {
      if (!colored) visit(columns[index], other.columns[index]);
      visit(open[index], other.open[index]);
      visit(placed[index], other.placed[index]);
      visit(wall[index], other.wall[index]);
      visit(color[index], other.color[index]);
      visit(room[index], other.room[index]);
    }
    visit(score.bytes[0], other.score.bytes[0]);
    visit(score.bytes[1], other.score.bytes[1]);
    visit(full, other.full);
    visit(floor, other.floor);
  }

  void become(Mask mask, const LaneBoard& other, bool colored) {
    beside(other, colored, [&](Bytes& own, const Bytes& its) { own = select(mask, its, own); });
  }
  void swap(Mask mask, LaneBoard& other, bool colored) {
    beside(other, colored, [&](Bytes& own, Bytes& its) {
      const Bytes was = own;
      own = select(mask, its, own);
      its = select(mask, was, its);
    });
  }

  // `line` is the target as a bit, or 0 for the floor.
  void receive(Bytes color_bit, Bytes count, Bytes line) {
    Bytes space{};
    AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
      const Mask here = equal(line, all(1 << row));
      space = select(here, room[row], space);
      room[row] = minus_or_zero(room[row], keep(here, count));
      color[row] = select(here, color_bit, color[row]);
    }
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
      open[hue] &= ~drop(equal(color_bit, all(1 << hue)), line);
    }
    full |= drop(less(count, space), line);
    floor += minus_or_zero(count, space);
  }

  Mask is_full(int row) const { return equal(room[row], Bytes{}); }

  // On the colored wall: where a full line's tile goes, or 0.
  Bytes printed_space(int row) const { return keep(is_full(row), space_of_line(row)); }
  Bytes space_of_line(int row) const {
    return ((color[row] << row) | (color[row] >> (5 - row))) & 31;
  }

  // The colored wall as it will be once the full lines are tiled, or another as it is.
  Five projected_wall(const Variant& variant) const {
    Five rows = wall;
    AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
      if (variant.colored) rows[row] |= printed_space(row);
    }
    return rows;
  }

  // Tiles the colored wall, and returns the points.
  Bytes tile_printed() {
    Bytes gain{};
    AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
      const Bytes tile = printed_space(row);
      wall[row] |= tile;
      gain += keep(is_full(row), points_of(wall, row, tile));
    }
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) placed[hue] |= open[hue] & full;
    return gain;
  }

  // On the other walls: the columns that a wall row offers a color that it lacks.
  Bytes spaces(const Variant& variant, int row, int hue) const {
    return all(static_cast<int>(row_bits(variant.spaces[hue], row))) & ~(wall[row] | columns[hue]);
  }

  // Those that it offers its full line; 0 if it has none.
  Bytes placement_columns(const Variant& variant, int row) const {
    Bytes offered{};
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
      offered |= keep(equal(color[row], all(1 << hue)), spaces(variant, row, hue));
    }
    return keep(is_full(row), offered);
  }

  // Sets the line's tile in a column, given as a bit, or in none.
  void put_on_wall(int row, Bytes tile) {
    wall[row] |= tile;
    const Bytes set = drop(equal(tile, Bytes{}), color[row]);
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
      const Mask here = equal(set, all(1 << hue));
      columns[hue] |= keep(here, tile);
      placed[hue] |= keep(here, all(1 << row));
    }
  }

  // After tiling: empties the full lines, and settles the round's score.
  void finish_round(Bytes gain, const Table& costs) {
    AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
      room[row] = select(is_full(row), all(row + 1), room[row]);
    }
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) open[hue] =
        (open[hue] | full) & ~placed[hue];
    score.adjust(gain, kMaxScore, look_up(costs, least(floor, all(kFloorSpaces))));
    full = floor = Bytes{};
  }

  // Takes the tiles on the wall and the lines out of `tiles`, which counts by color.
  void subtract_tiles(Five& tiles) const {
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) tiles[hue] -= count_bits(placed[hue]);
    AZUL_UNROLL for (int row = 1; row < kRows; ++row) {
      const Bytes count = all(row + 1) - room[row];
      AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
        tiles[hue] -= drop(disjoint(color[row], all(1 << hue)), count);
      }
    }
  }

  static Bytes count_complete(const Five& masks) {
    Bytes count{};
    AZUL_UNROLL for (const Bytes mask : masks) count = increment(equal(mask, all(31)), count);
    return count;
  }

  Bytes end_bonus(const Variant& variant, Bytes complete_rows) const {
    const Bytes complete_columns = count_bits(wall[0] & wall[1] & wall[2] & wall[3] & wall[4]);
    // No product leaves its byte, so two lanes multiply at once.
    return Bytes(Halves(complete_rows) * static_cast<u16>(variant.row_bonus) +
                 Halves(complete_columns) * static_cast<u16>(variant.column_bonus) +
                 Halves(count_complete(placed)) * static_cast<u16>(variant.color_bonus));
  }
};
