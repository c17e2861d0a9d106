// Drafts whose targets are left open until the round is over. A player who may do that does at
// least as well as one who must choose at once, and has far fewer moves.
#pragma once

#include "editions/classic/solver/round.hpp"

namespace azul::classic {

struct Hoard {
  // So many tiles fill the longest line and the floor.
  static constexpr int kMostTiles = kRows + kFloorSpaces;

  // A prime for each count and color. A seat has at most ten drafts, of twenty tiles in all, which
  // keeps the product within 52 bits.
  static constexpr auto kPrimes = [] {
    std::array<u16, std::size_t{kMostTiles} * kColors> primes{};
    std::size_t found = 0;
    for (u16 number = 2; found < primes.size(); ++number) {
      const auto divides = [number](u16 prime) { return prime != 0 && number % prime == 0; };
      if (std::ranges::none_of(primes, divides)) primes[found++] = number;
    }
    return primes;
  }();

  u64 drafts = 0;  // Six bits each: 1 + an index into kPrimes.
  u64 code = 1;    // The product of their primes, which is the same in any order.

  Hoard with(int color, int tiles) const {
    const int index = (std::min(tiles, kMostTiles) - 1) * kColors + color;
    return {.drafts = drafts << 6 | static_cast<u64>(index + 1), .code = code * kPrimes[index]};
  }
};

// A seat's lines, as they are when it starts to hoard.
struct Hoarder {
  Hoarder() = default;
  Hoarder(const Round& round, int seat, const Lines& lines)
      : seat(seat), full(lines.full), key(lines.bits() % (u64{1} << 40) * 2 + seat) {
    Grid open = 0;
    for (int row = 0; row < kRows; ++row) {
      const int count = lines.count(row);
      const u32 held = static_cast<u32>(count <= row) << lines.color(row);
      open |= (count == 0 ? round.allowed(seat, row) : held) << (5 * row);
      rooms |= static_cast<u32>(row + 1 - count) << (5 * row);
    }
    for (int color = 0; color < kColors; ++color) rows[color] = column_bits(open, color);
  }

  int seat = 0;
  int full = 0;
  u64 key = 0;                      // The seat and the lines, in 41 bits.
  u32 rooms = 0;                    // Five bits for each row.
  std::array<u32, kColors> rows{};  // That take each color.
};

// The best choice of targets for a hoard, which is not empty. Its order does not change what a
// choice comes to.
class Placing {
 public:
  Placing(Round& round, const Hoarder& hoarder, int floor, Hoard hoard)
      : round_(round), seat_(hoarder.seat), eager_(round.variant().colored) {
    for (u64 rest = hoard.drafts; rest != 0; rest >>= 6) {
      const int index = static_cast<int>(rest & 63) - 1;
      const Draft draft = {.color = index % kColors,
                           .tiles = index / kColors + 1,
                           .rows = hoarder.rows[index % kColors],
                           .wanted = 0,
                           .is_last = true};
      int place = count_++;
      for (; place > 0 && drafts_[place - 1].color > draft.color; --place)
        drafts_[place] = drafts_[place - 1];
      drafts_[place] = draft;
    }
    for (int index = count_ - 2; index >= 0; --index) {
      const Draft& next = drafts_[index + 1];
      drafts_[index].is_last = next.color != drafts_[index].color;
      drafts_[index].wanted = next.wanted | (drafts_[index].is_last ? next.rows : 0);
    }
    place(0, {.rooms = hoarder.rooms, .full = hoarder.full, .floor = floor, .closed = 0}, 0);
  }

  // Where the best completes a row, another choice is taken to do as well without one.
  Options best() const {
    return {.with_row = best_.with_row, .without_row = static_cast<i16>(best_.best())};
  }

 private:
  struct Draft {
    int color;
    int tiles;
    u32 rows;      // That take the color.
    u32 wanted;    // Those that later colors could use.
    bool is_last;  // Of its color.
  };

  struct Partial {
    u32 rooms;
    int full;
    int floor;
    u32 closed;  // Rows that are full, or hold an earlier color.
  };

  void finish(const Partial& all) {
    const Options found =
        round_.tiling(seat_, all.full).by_floor[std::min(all.floor, kFloorSpaces)];
    best_ = {std::max(best_.with_row, found.with_row),
             std::max(best_.without_row, found.without_row)};
  }

  // `used` has the rows that hold this draft's color.
  void place(int index, Partial partial, u32 used) {
    const Draft& draft = drafts_[index];
    const auto go_on = [&](Partial next, u32 rows) {
      if (index + 1 == count_) {
        finish(next);
        return;
      }
      next.closed |= draft.is_last ? rows : 0;
      place(index + 1, next, draft.is_last ? 0 : rows);
    };
    u32 rows = draft.rows & ~partial.closed;
    const u32 free = rows & (used | ~draft.wanted);

    // A color's last draft loses nothing by a line that no other wants, so that beats the floor,
    // and one with room to spare beats every other that it would not complete.
    const u32 roomy = rows & rows_with_room(partial.rooms, draft.tiles + 1);
    if (const u32 spare = roomy & free; draft.is_last && spare != 0) {
      rows &= ~roomy;
      go_on(partial, used);
    } else if (free == 0 || !eager_ || !draft.is_last) {
      go_on({partial.rooms, partial.full, partial.floor + draft.tiles, partial.closed}, used);
    }
    for (const int row : Bits(rows)) {
      const auto room = static_cast<int>((partial.rooms >> (5 * row)) & 15);
      const int kept = std::min(room, draft.tiles);
      const int fills = static_cast<int>(kept == room);
      go_on({.rooms = partial.rooms - (kept << (5 * row)),
             .full = partial.full + fills * (draft.color + 1) * Lines::kPlace[row],
             .floor = partial.floor + draft.tiles - kept,
             .closed = partial.closed | fills << row},
            used | 1U << row);
    }
  }

  static u32 rows_with_room(u32 rooms, int tiles) {
    return column_bits(rooms + kLeftColumn * (16 - tiles), 4);
  }

  Round& round_;
  int seat_;
  bool eager_;  // Completing a line never costs points.
  std::array<Draft, 10> drafts_;
  int count_ = 0;
  Options best_;
};

// Remembers what hoards come to.
class HoardValues {
 public:
  HoardValues() : entries_(std::size_t{1} << kBits) {}

  Options best(Round& round, const Hoarder& hoarder, int floor, Hoard hoard) {
    const u64 owner = hoarder.key * 8 + floor;
    Entry& entry =
        entries_[((owner + hoard.code * 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15) >> (64 - kBits)];
    if (entry.code != hoard.code || entry.owner != owner) {
      entry = {
          .owner = owner, .code = hoard.code, .best = Placing(round, hoarder, floor, hoard).best()};
    }
    return entry.best;
  }

 private:
  static constexpr int kBits = 14;

  struct Entry {
    u64 owner = 0;
    u64 code = 0;
    Options best;
  };

  std::vector<Entry> entries_;
};

}  // namespace azul::classic
