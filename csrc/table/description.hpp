// The fields that every edition's position text has, as they were written, and their checks.
#pragma once

#include "table/notation.hpp"

namespace azul {

template <class... Parts>
[[noreturn]] void invalid(const Parts&... parts) {
  refuse(Fault::kInvalidState, parts...);
}

inline int checked_players(std::size_t boards) {
  if (boards < kMinPlayers || boards > kMaxPlayers) {
    invalid("boards: a game has ", kMinPlayers, " to ", kMaxPlayers, ", not ", boards);
  }
  return static_cast<int>(boards);
}

inline u8 checked_seat(int index, int players, std::string_view field) {
  if (index < 0 || index >= players) invalid(field, ": no such seat; they are p1 to p", players);
  return static_cast<u8>(index);
}

inline u8 checked_round(int round, int last) {
  if (round < 1 || round > last) invalid("round: it must be from 1 to ", last);
  return static_cast<u8>(round);
}

template <class Tiles>
struct TableDescription {
  using Counts = typename Tiles::Counts;

  int next_starter = 0;
  std::vector<Counts> factories;
  Counts center{};
  bool marker_in_center = false;
  std::optional<Counts> bag;  // Absent where nobody counted it.

  static TableDescription read(std::string_view next_starter, std::string_view factories,
                               std::string_view center, std::string_view bag) {
    TableDescription table;
    table.next_starter = seat_in(next_starter, "next starter", "a seat such as p1");
    table.factories = heaps_in<Tiles>(split(factories, '/'), "factories");
    table.marker_in_center = center.starts_with('*');
    if (table.marker_in_center) center.remove_prefix(1);
    if (!center.empty()) table.center = counts_in<Tiles>(center, "center");
    if (bag == "?") return table;

    const Words numbers = parts_of(bag, ',', Tiles::kColors, "bag",
                                   concat(Tiles::kColors, " counts separated by commas, or ?"));
    Counts counts{};
    for (int color = 0; color < Tiles::kColors; ++color) {
      counts[color] = number_in(numbers[color], "bag");
    }
    table.bag = counts;
    return table;
  }

  // The center, and then the factories.
  std::array<Tiles, kMaxSources> checked_sources(int players) const {
    const int count = factories_for(players);
    if (std::ssize(factories) != count) {
      invalid("factories: ", players, " players use ", count, ", not ", factories.size());
    }
    std::array<Tiles, kMaxSources> sources{};
    int on_table = size_of(center);
    for (int source = 1; source <= count; ++source) {
      const int size = size_of(factories[source - 1]);
      if (size > kTilesPerFactory) {
        invalid("factories: factory ", source, " has ", size, " tiles, but holds at most ",
                kTilesPerFactory);
      }
      if (size % kTilesPerFactory != 0 && source != first_short_factory()) {
        invalid("factories: at most one may be short of tiles");
      }
      on_table += size;
      sources[source] = Tiles(factories[source - 1]);
    }
    if (const int dealt = count * kTilesPerFactory; on_table > dealt) {
      invalid("center: the table has ", on_table, " tiles, but a deal brings only ", dealt);
    }
    sources[kCenter] = Tiles(center);
    return sources;
  }

  // `shown` is every tile on the table and the boards.
  Tiles checked_bag(Tiles shown) const {
    constexpr int kEach = Tiles::Palette::kTilesPerColor;
    const int short_factory = first_short_factory();
    Counts counts = bag.value_or(Counts{});
    for (int color = 0; color < Tiles::kColors; ++color) {
      const std::string_view name = Tiles::Palette::kNames[color];
      const int unseen = kEach - shown[color];
      if (unseen < 0) {
        invalid("tiles: the table and boards show ", shown[color], " ", name,
                ", but the game has only ", kEach);
      }
      if (!bag && short_factory == 0) counts[color] = unseen;
      if (counts[color] > unseen) {
        invalid("bag: it can hold at most ", unseen, " ", name, ", since the game has ", kEach,
                " and the table and boards show ", shown[color]);
      }
    }
    if (short_factory != 0 && size_of(counts) != 0) {
      invalid("factories: factory ", short_factory, " is short of tiles, but the bag is not empty");
    }
    return Tiles(counts);
  }

 private:
  // 0 where there is none.
  int first_short_factory() const {
    for (int index = 0; index < std::ssize(factories); ++index) {
      if (size_of(factories[index]) % kTilesPerFactory != 0) return index + 1;
    }
    return 0;
  }
};

}  // namespace azul
