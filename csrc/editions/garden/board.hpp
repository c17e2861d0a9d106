// One player's garden and storage. Space 7 * slot + direction is a bit, where slot 0 is the
// fountain board and direction 0 the center.
#pragma once

#include <algorithm>

#include "editions/garden/components.hpp"

namespace azul::garden {

using Spaces = u64;
constexpr int kSlots = 7;
constexpr int kSpaces = 7 * kSlots;

constexpr Spaces slot_spaces(int slot) { return Spaces{127} << (7 * slot); }
constexpr Spaces ring_of(int slot) { return Spaces{126} << (7 * slot); }

struct Axial {
  int q;
  int r;
  bool operator==(const Axial&) const = default;
};
constexpr std::array<Axial, 7> kOffsets = {
    {{0, 0}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

constexpr Axial axial_of(int space) {
  return {3 * kOffsets[space / 7].q + kOffsets[space % 7].q,
          3 * kOffsets[space / 7].r + kOffsets[space % 7].r};
}

constexpr Spaces spaces_around(Axial center) {
  Spaces spaces = 0;
  for (int space = 1; space < kSpaces; ++space) {
    const Axial offset = {axial_of(space).q - center.q, axial_of(space).r - center.r};
    if (std::find(kOffsets.begin() + 1, kOffsets.end(), offset) != kOffsets.end())
      spaces |= bit(space);
  }
  return spaces;
}

inline constexpr auto kNeighbors = [] {
  std::array<Spaces, kSpaces> neighbors{};
  for (int space = 0; space < kSpaces; ++space) neighbors[space] = spaces_around(axial_of(space));
  return neighbors;
}();

// Statues and benches alternate between the slots, and earn alike.
constexpr std::array<Axial, 6> kOrnaments = {
    {{2, -1}, {1, 1}, {-1, 2}, {-2, 1}, {-1, -1}, {1, -2}}};
inline constexpr auto kOrnamentRings = [] {
  std::array<Spaces, kOrnaments.size()> rings{};
  std::ranges::transform(kOrnaments, rings.begin(), spaces_around);
  return rings;
}();

constexpr Spaces around(Spaces spaces) {
  Spaces near = 0;
  for (const int space : Bits(spaces)) near |= kNeighbors[space];
  return near;
}

struct Board {
  std::array<Spaces, kTraits> having{};  // The spaces whose hexagon has each trait.
  Spaces filled = 0;
  Spaces touching = 0;  // Beside a hexagon.
  Spaces printed = 0;   // Filled by an expansion, and not by a tile.
  Spaces free = ring_of(0);
  Tiles tiles;
  Hexagons expansions = 0;
  std::array<u8, kSpaces> hexagons{};
  u8 slots = 0;      // A bit for each that is covered, from bit 1,
  u8 pavilions = 0;  // and for each that lies face up.
  u8 jokers = kFirstJokers;
  i16 score = kFirstScore;
  u8 tile_count = 0;
  bool passed = false;

  bool operator==(const Board&) const = default;

  Hexagons stored() const { return tiles.kinds() | expansions; }
  bool has(int item) const {
    return ((is_expansion(item) ? expansions : tiles.kinds()) & bit(hexagon_of(item))) != 0;
  }
  int tile_room() const { return kStoredTiles - tile_count - jokers; }
  int expansion_room() const { return kStoredExpansions - count_bits(expansions); }
  u32 empty_slots() const { return slots ^ 126U; }

  // Calls visit(item) for each kind of item in storage, in item order.
  void for_each_item(Hexagons among, auto visit) const {
    for (const int hexagon : Bits(stored() & among)) {
      if (has(2 * hexagon)) visit(2 * hexagon);
      if (has(2 * hexagon + 1)) visit(2 * hexagon + 1);
    }
  }
  int stored_value() const {
    int sum = 0;
    tiles.for_each([&sum](int hexagon) { sum += value_of(hexagon); });
    for (const int hexagon : Bits(expansions)) sum += value_of(hexagon);
    return sum;
  }

  // The most items and jokers that could go with it.
  int funds(int hexagon) const {
    const Hexagons others = stored() & ~bit(hexagon);
    return jokers + std::max(count_bits(others & with_trait(color_of(hexagon))),
                             count_bits(others & with_trait(pattern_of(hexagon))));
  }
  bool affords(int hexagon) const {
    return value_of(hexagon) - 1 <= jokers || value_of(hexagon) - 1 <= funds(hexagon);
  }

  // The hexagons with a trait that are connected to these spaces.
  Spaces group(Spaces from, int trait) const {
    Spaces found = from & having[trait];
    for (Spaces fresh = found; fresh != 0; found |= fresh)
      fresh = around(fresh) & having[trait] & ~found;
    return found;
  }
  void for_each_group(int trait, auto visit) const {
    for (Spaces left = having[trait]; left != 0;) {
      const Spaces one = group(left & -left, trait);
      visit(one);
      left &= ~one;
    }
  }
  int value_in(Spaces spaces) const {
    int sum = 0;
    for (const int space : Bits(spaces)) sum += value_of(hexagons[space]);
    return sum;
  }
  bool all_differ(Spaces spaces, Hexagons seen = 0) const {
    for (const int space : Bits(spaces)) {
      if ((seen & bit(hexagons[space])) != 0) return false;
      seen |= bit(hexagons[space]);
    }
    return true;
  }

  Spaces room_for(int item) const {
    if (!is_expansion(item)) return free;
    Spaces spaces = 0;
    for (const int slot : Bits(empty_slots())) spaces |= ring_of(slot);
    return spaces;
  }
  Spaces beside_like(int hexagon) const {
    return around(having[color_of(hexagon)] | having[pattern_of(hexagon)]);
  }
  bool makes_twins(int hexagon, int space) const {
    return std::ranges::any_of(traits_of(hexagon), [&](int trait) {
      return !all_differ(group(kNeighbors[space], trait), bit(hexagon));
    });
  }
  Spaces spaces_for(int item) const {
    const Spaces room = room_for(item);
    Spaces spaces = room & ~touching;
    for (const int space : Bits(room & beside_like(hexagon_of(item)))) {
      if (!makes_twins(hexagon_of(item), space)) spaces |= bit(space);
    }
    return spaces;
  }
  bool has_space_for(int item) const {
    return (room_for(item) & ~touching) != 0 || spaces_for(item) != 0;
  }

  // Calls visit(ring, jokers) for each feature that a space lies beside. `face_up` is for a slot
  // that is about to get its pavilion.
  void for_each_feature(int space, bool face_up, auto visit) const {
    const int slot = space / 7;
    if (slot == 0) visit(ring_of(0), 1);
    if ((face_up || ((pavilions >> slot) & 1) != 0) && space % 7 != 0) visit(ring_of(slot), 3);
    for (const Spaces ring : kOrnamentRings) {
      if ((ring & bit(space)) != 0) visit(ring, 2);
    }
  }

  void store(int item) {
    if (is_expansion(item)) {
      expansions |= bit(hexagon_of(item));
    } else {
      tiles.add(hexagon_of(item));
      ++tile_count;
    }
  }
  void give_up(int item) {
    if (is_expansion(item)) {
      expansions &= ~bit(hexagon_of(item));
    } else {
      tiles.remove(hexagon_of(item));
      --tile_count;
    }
  }

  void cover(int slot, bool face_up) {
    slots |= static_cast<u8>(1 << slot);
    pavilions |= static_cast<u8>(static_cast<int>(face_up) << slot);
    free |= face_up ? ring_of(slot) : slot_spaces(slot);
  }

  // An expansion's slot must be covered first.
  void put(int item, int space) {
    hexagons[space] = static_cast<u8>(hexagon_of(item));
    for (const int trait : traits_of(hexagon_of(item))) having[trait] |= bit(space);
    filled |= bit(space);
    free &= ~bit(space);
    touching |= kNeighbors[space];
    printed |= is_expansion(item) ? bit(space) : 0;
  }
};

// What the groups of colors, or of patterns, score at the end.
struct Groups {
  int count = 0;
  int points = 0;
  int full = 0;

  Groups(const Board& board, int first_trait) {
    for (int trait = first_trait; trait < first_trait + 6; ++trait) {
      board.for_each_group(trait, [&](Spaces group) {
        if (count_bits(group) < kSmallestGroup) return;
        ++count;
        points += board.value_in(group);
        full += static_cast<int>(count_bits(group) == kFullGroup);
      });
    }
  }
};

}  // namespace azul::garden
