// Table keys: a node without what no longer matters, and with everything that does.
#pragma once

#include "editions/classic/solver/round.hpp"
#include "solver/proof_table.hpp"

namespace azul::classic {

template <int Players>
using TableFor = ProofTable<Players == 2 ? 2 : 3>;

// A line that the table's tiles can no longer complete is only room for its color, and room for all
// of it. So its row and count are dropped, and a seat's code is 30 bits:
//   0-21 the five lines, 22-26 the colors with such room, 27-29 the floor
// kLineCodes[row][line][tiles of its color on the table, up to 5] is a line's part of that.
inline constexpr auto kLineCodes = [] {
  constexpr std::array<int, kRows> kShifts = {0, 3, 7, 12, 17};
  std::array<std::array<std::array<u32, 6>, std::size_t{8} * kColors>, kRows> codes{};
  for (int row = 0; row < kRows; ++row) {
    for (int color = 0; color < kColors; ++color) {
      for (int count = 1; count <= row + 1; ++count) {
        for (int supply = 0; supply < 6; ++supply) {
          const u32 live = static_cast<u32>(2 + (count - 1) * kColors + color) << kShifts[row];
          const u32 dead = 1U << kShifts[row] | (supply > 0 ? 1U << (22 + color) : 0);
          codes[row][color << 3 | count][supply] = count + supply > row ? live : dead;
        }
      }
    }
  }
  return codes;
}();

inline u64 code_of(const Lines& lines, Tiles table) {
  u32 code = u32{lines.floor} << 27;
  for (int row = 0; row < kRows; ++row) {
    code |= kLineCodes[row][lines.lines[row]][std::min(table[lines.color(row)], 5)];
  }
  return code;
}

// The center's five counts, in five bits each.
inline u64 code_of(Tiles center) {
  const u64 bits = center.bits();
  const u64 pairs = (bits & 0x1f001f) | ((bits >> 3) & 0x3e003e0);
  return (pairs & 1023) | ((pairs >> 6) & (1023 << 10)) | (bits >> 32) << 20;
}

// No key is zero, since the table is never empty in a stored node. Node::tiles_left is not in the
// key: the rare nodes without it are not stored.
template <int Players>
typename TableFor<Players>::Key key_of(const Node<Players>& node, Bound bound, bool colored) {
  // The two bounds differ only while the game may go on, and only choosers care who tiles first.
  const u64 upper = static_cast<u64>(bound == Bound::kUpper && !node.last);
  const u64 starter = colored || node.last ? 0 : node.starter;
  const u64 center = code_of(node.center) | u64{node.marker} << 25 | upper << 26;
  const auto seat = [&node](int index) { return code_of(node.seats[index], node.table); };
  const u64 seats = seat(0) | seat(1) << 30 | u64{node.turn} << 60 | starter << 62;
  if constexpr (Players == 2) {
    return {(center | u64{node.factories} << 26) << 32, seats};
  } else {
    const u64 factories = node.factories >> 1;
    const u64 more =
        seat(2) | (Players == 4 ? seat(Players - 1) : 0) << 30 | (factories >> 5) << 60;
    return {(center | (factories & 31) << 27) << 32, seats, more};
  }
}

}  // namespace azul::classic
