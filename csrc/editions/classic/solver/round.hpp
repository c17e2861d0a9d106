// One round's drafting as the solver sees it. Walls, scores and factories do not change while tiles
// are drafted, so they stay in the Round, and a Node holds only what does.
#pragma once

#include <vector>

#include "editions/classic/solver/value.hpp"

namespace azul::classic {

// A player's pattern lines and floor.
struct Lines {
  std::array<u8, kRows> lines{};  // color << 3 | count, or 0 when empty.
  u8 floor = 0;
  u16 full = 0;  // A digit in base 6 for each row: 1 + the color of a full line, else 0.

  int count(int row) const { return lines[row] & 7; }
  int color(int row) const { return lines[row] >> 3; }
  int room(int target) const { return target == kFloor ? 0 : target + 1 - count(target); }

  // The lines and the floor, in 43 bits.
  u64 bits() const {
    u64 packed = u64{floor} << 40;
    for (int row = 0; row < kRows; ++row) packed |= u64{lines[row]} << (8 * row);
    return packed;
  }

  static constexpr std::array<u16, kTargets> kPlace = {1, 6, 36, 216, 1296, 0};
  static constexpr int kFullCodes = 7776;

  void add_to_floor(int tiles) { floor = static_cast<u8>(std::min(floor + tiles, kFloorSpaces)); }

  // Returns the number of tiles that fall.
  int receive(int color, int tiles, int target) {
    const int space = room(target);
    const int fallen = std::max(tiles - space, 0);
    if (target != kFloor)
      lines[target] = static_cast<u8>(color << 3 | (count(target) + tiles - fallen));
    full = static_cast<u16>(full + static_cast<int>(tiles >= space) * (color + 1) * kPlace[target]);
    add_to_floor(fallen);
    return fallen;
  }
};

template <int Players>
struct Node {
  std::array<Lines, Players> seats;
  Tiles center;
  Tiles table;        // The center and the factories.
  u16 factories = 0;  // Bit n: source n is still full. Of equal factories, the first goes first.
  u8 turn = 0;
  u8 starter = 0;
  bool marker = false;
  bool tiles_left = false;  // Bag or lid holds a tile, so the game cannot end for lack of them.
  bool last = false;        // The game is sure to end with this round.

  // Roughly the moves left: one for each color on the table, and two for each factory.
  int size() const {
    return count_in_row(table.colors()) +
           2 * (count_in_row((factories >> 1) & 31) + count_in_row(factories >> 6));
  }
};

class Round {
 public:
  Round(const State& root, int hero);

  const Variant& variant() const { return root_.variant(); }
  int hero() const { return hero_; }
  Tiles factory(int source) const { return root_.source(source); }

  int sign(int seat) const { return seat == hero() ? 1 : -1; }

  template <int Players>
  Tiles tiles(const Node<Players>& node, int source) const {
    return source == kCenter ? node.center : factory(source);
  }

  // As State::offers(), less the factories that equal an earlier one.
  template <int Players>
  u64 offers(const Node<Players>& node) const {
    return offers_[node.factories >> 1] | node.center.colors();
  }

  // The colors that an empty line takes.
  u32 allowed(int seat, int row) const { return allowed_[seat][row]; }

  // The tiles that would complete a wall row, as (row, color).
  Grid finishers(int seat) const { return finishers_[seat]; }

  const Tiling& tiling(int seat, int full) {
    u16& slot = slots_[seat * Lines::kFullCodes + full];
    if (slot == 0) [[unlikely]]
      slot = add_tiling(seat, full);
    return tilings_[slot];
  }
  Options options(int seat, const Lines& lines) {
    return tiling(seat, lines.full).by_floor[lines.floor];
  }

  // The best standing after one last draft of 1 to 20 tiles. Exact on the colored wall.
  int best_finish(int seat, const Lines& lines, int color, int tiles) {
    // An entry holds the whole question in bits 0-50, and the answer above them.
    constexpr u64 kQuestion = (u64{1} << 51) - 1;
    const u64 question = lines.bits() | static_cast<u64>(tiles * 8 + color) << 43;
    u64& entry =
        finishes_[(seat << kFinishBits) + ((question * 0x9e3779b97f4a7c15) >> (64 - kFinishBits))];
    if ((entry & kQuestion) != question) {
      entry = question | static_cast<u64>(find_best_finish(seat, lines, color, tiles)) << 51;
    }
    return static_cast<int>(entry >> 51);
  }

  // Likewise, or with no draft if there are no tiles.
  int finish(int seat, const Lines& lines, int color, int tiles) {
    return tiles == 0 ? options(seat, lines).best() : best_finish(seat, lines, color, tiles);
  }

  // `state` must be drafting, at the root or later in its round.
  template <int Players>
  Node<Players> node_of(const State& state);

  // The action in `state` for one of its node's moves, whose factory may have an equal twin.
  Action action_of(const State& state, Action move) const;

  // The first half of a move: the tiles leave the table. Returns their number.
  template <int Players>
  int take(Node<Players>& node, int source, int color) const;
  template <int Players>
  Node<Players> after(const Node<Players>& node, Action move);

 private:
  static constexpr int kFinishBits = 12;

  int find_best_finish(int seat, const Lines& lines, int color, int tiles);
  u16 add_tiling(int seat, int full);
  bool ends_game(int seat, const Lines& lines, int row) const {
    return lines.count(row) > row && (sure_finishers_[seat] & cell(row, lines.color(row))) != 0;
  }
  u16 factories_of(const State& state) const;

  State root_;
  int hero_;
  std::array<std::array<u8, kRows>, kMaxPlayers> allowed_{};
  std::array<Grid, kMaxPlayers> finishers_{};
  std::array<Grid, kMaxPlayers> sure_finishers_{};  // No line above can block these.
  std::vector<u64> offers_;                         // By set of factories.
  std::vector<u16> slots_;  // By seat and full lines, an index into tilings_; 0 until needed.
  std::vector<Tiling> tilings_;
  std::vector<u64> finishes_;
};

template <int Players>
Node<Players> Round::node_of(const State& state) {
  Node<Players> node = {.seats = {},
                        .center = state.source(kCenter),
                        .table = state.table(),
                        .factories = factories_of(state),
                        .turn = static_cast<u8>(state.to_move()),
                        .starter = static_cast<u8>(state.next_starter()),
                        .marker = state.marker_in_center(),
                        .tiles_left = !state.bag().empty() || !state.lid().empty(),
                        .last = state.round() == kLastRound};
  for (int seat = 0; seat < Players; ++seat) {
    const Board& board = state.board(seat);
    Lines& lines = node.seats[seat];
    lines.add_to_floor(board.floor());
    for (int row = 0; row < kRows; ++row) {
      if (const int count = board.line_count(row)) lines.receive(board.line_color(row), count, row);
      node.last |= ends_game(seat, lines, row);
    }
  }
  return node;
}

template <int Players>
int Round::take(Node<Players>& node, int source, int color) const {
  const bool from_center = source == kCenter;
  const Tiles poured = from_center ? Tiles() : factory(source);
  const int count = (from_center ? node.center : poured)[color];
  node.center += poured - Tiles::of(color, count);
  node.table -= Tiles::of(color, count);
  node.factories &= static_cast<u16>(~(1U << source));
  if (node.marker && from_center) {
    node.marker = false;
    node.starter = node.turn;
    node.seats[node.turn].add_to_floor(1);
  }
  return count;
}

template <int Players>
Node<Players> Round::after(const Node<Players>& node, Action move) {
  const int color = color_of(move);
  const int target = target_of(move);
  Node<Players> next = node;
  Lines& lines = next.seats[node.turn];
  const int count = take(next, source_of(move), color);
  next.tiles_left |= lines.receive(color, count, target) > 0;
  if (!node.last && target != kFloor) next.last = ends_game(node.turn, lines, target);
  next.turn = static_cast<u8>(node.turn + 1 == Players ? 0 : node.turn + 1);
  return next;
}

}  // namespace azul::classic
