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

  // Adds, stopping at `most`; then subtracts, stopping at 0.
  void adjust(Bytes gain, i16 most, Bytes loss) {
    const auto step = [most](Halves value, Halves plus, Halves minus) {
      auto sum = SignedHalves(value + plus);
      sum = (sum < most ? sum : most) - SignedHalves(minus);
      return Halves(sum > 0 ? sum : 0);
    };
    const auto low = Halves(bytes[0]);
    const auto high = Halves(bytes[1]);
    const Halves even = step((low & 0xff) | (high << 8), Halves(gain) & 0xff, Halves(loss) & 0xff);
    const Halves odd = step((low >> 8) | (high & 0xff00), Halves(gain) >> 8, Halves(loss) >> 8);
    bytes = {Bytes((even & 0xff) | (odd << 8)), Bytes((even >> 8) | (odd & 0xff00))};
  }
};

struct LaneBoard {
  // By color, a bit for each row.
  Five open;    // The line takes the color or is full of it.
  Five placed;  // The wall row has the color.
  // By row.
  Five wall;   // A bit for each column.
  Five color;  // The line's color as a bit. Stale while the line is empty.
  Five room;   // The line's empty spaces.
  Bytes full;  // A bit for each full line.
  Bytes floor;
  Wide score;

  static LaneBoard of(const Board& board) {
    LaneBoard lanes{};
    for (int row = 0; row < kRows; ++row) {
      const int count = board.line_count(row);
      lanes.wall[row] = all(static_cast<int>(row_bits(board.wall(), row)));
      lanes.room[row] = all(row + 1 - count);
      if (count > 0) lanes.color[row] = all(1 << board.line_color(row));
      if (count > row) {
        lanes.full |= all(1 << row);
        lanes.open[board.line_color(row)] |= all(1 << row);
      }
      for (int hue = 0; hue < kColors; ++hue) {
        if (board.row_has(row, hue)) lanes.placed[hue] |= all(1 << row);
        if ((board.open_lines() & cell(row, hue)) != 0) lanes.open[hue] |= all(1 << row);
      }
    }
    lanes.floor = all(board.floor());
    lanes.score = Wide::of(board.score());
    return lanes;
  }

  void become(Mask mask, const LaneBoard& other) {
    take_where(mask, open, other.open);
    take_where(mask, placed, other.placed);
    take_where(mask, wall, other.wall);
    take_where(mask, color, other.color);
    take_where(mask, room, other.room);
    take_where(mask, score.bytes, other.score.bytes);
    full = select(mask, other.full, full);
    floor = select(mask, other.floor, floor);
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

  // Tiles the full lines, and settles the round's score.
  void tile() {
    Bytes gain{};
    AZUL_UNROLL for (int row = 0; row < kRows; ++row) {
      const Mask done = equal(room[row], Bytes{});
      const Bytes tile = keep(done, ((color[row] << row) | (color[row] >> (5 - row))) & 31);
      wall[row] |= tile;
      room[row] = select(done, all(row + 1), room[row]);
      gain += keep(done, points(row, tile));
    }
    AZUL_UNROLL for (int hue = 0; hue < kColors; ++hue) {
      placed[hue] |= open[hue] & full;
      open[hue] = (open[hue] | full) & ~placed[hue];
    }
    constexpr Table kFloorCost = [] {
      Table costs{};
      std::ranges::copy(kClassic.floor_cost, costs.begin());
      return costs;
    }();
    score.adjust(gain, kMaxScore, look_up(kFloorCost, least(floor, all(kFloorSpaces))));
    full = floor = Bytes{};
  }

  // What the tile just placed in this row scores.
  Bytes points(int row, Bytes tile) const {
    // A row of five holds one run of two or more, or else two runs of two. So a tile with a
    // neighbor is in a longest run, whose length follows from the row's adjacent pairs.
    constexpr Table kLongestRun = {0, 2, 2, 3, 2, 0, 3, 4, 2, 2, 0, 0, 3, 0, 4, 5};
    const Bytes pairs = wall[row] & (wall[row] >> 1);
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

  Bytes end_bonus(Bytes complete_rows) const {
    const Bytes columns = count_bits(wall[0] & wall[1] & wall[2] & wall[3] & wall[4]);
    // No product leaves its byte, so two lanes multiply at once.
    return Bytes(Halves(complete_rows) * u16{kClassic.row_bonus} +
                 Halves(columns) * u16{kClassic.column_bonus} +
                 Halves(count_complete(placed)) * u16{kClassic.color_bonus});
  }
};
