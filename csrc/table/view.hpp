// The zones and words of factories, center, bag and lid.
#pragma once

#include "game/chance.hpp"
#include "game/explanation.hpp"
#include "table/notation.hpp"

namespace azul {

template <class Palette>
std::string letter_of(int color) {
  return {Palette::kLetters[color]};
}

// `tile` and `printed` are colors.
template <class Palette>
Space space_with(std::optional<int> tile, std::optional<int> printed = std::nullopt) {
  Space space;
  if (printed) space.printed = letter_of<Palette>(*printed);
  if (tile) space.piece = letter_of<Palette>(*tile);
  if (const auto color = tile ? tile : printed) space.color = Palette::kNames[*color];
  return space;
}

// One space a tile, and then empty ones up to `room`.
template <class Palette>
std::vector<Space> spread_out(Heap<Palette> tiles, int room = 0) {
  std::vector<Space> spaces;
  for (int color = 0; color < tiles.kColors; ++color) {
    spaces.insert(spaces.end(), tiles[color], space_with<Palette>(color));
  }
  spaces.resize(std::max(tiles.size(), room));
  return spaces;
}

template <class Palette>
Zone tray(std::string_view kind, Heap<Palette> tiles) {
  return {
      .kind = kind, .form = Form::kTray, .label = capitalized(kind), .spaces = spread_out(tiles)};
}

// A pile for each color with at least `fewest` tiles.
template <class Palette>
Zone piles(std::string_view kind, Heap<Palette> tiles, int fewest) {
  Zone zone = {.kind = kind, .form = Form::kPiles, .label = capitalized(kind)};
  for (int color = 0; color < tiles.kColors; ++color) {
    if (tiles[color] < fewest) continue;
    zone.spaces.push_back(space_with<Palette>(color));
    zone.spaces.back().count = tiles[color];
  }
  return zone;
}

// The table, with an edition's `others` between the center and the bag. It has no boards yet.
template <class State>
View view_of_table(const State& state, const std::vector<Zone>& others = {}) {
  using Palette = typename decltype(state.bag())::Palette;
  View view;
  bool bare = state.source(kCenter).empty();
  for (int source = 1; source <= state.factories(); ++source) {
    bare &= state.source(source).empty();
    view.table.push_back({.kind = "factory",
                          .number = source,
                          .form = Form::kPlate,
                          .label = "Factories",
                          .spaces = spread_out(state.source(source), kTilesPerFactory)});
  }
  Zone center = tray("center", state.source(kCenter));
  if (state.marker_in_center()) {
    center.spaces.insert(center.spaces.begin(), {.piece = std::string(kMarkerPiece)});
  } else {
    view.marker_holder = state.next_starter();
  }
  view.table.push_back(center);
  for (Zone& zone : view.table) zone.idle = bare;
  view.table.insert(view.table.end(), others.begin(), others.end());
  view.table.push_back(piles("bag", state.bag(), 0));
  view.table.push_back(piles(Palette::kLid, state.lid(), 0));
  return view;
}

inline Place source_place(int source) {
  return {.zone = zone_name(source == kCenter ? "center" : "factory", source)};
}

inline std::string source_words(int source) {
  return source == kCenter ? "the center" : zone_name("factory", source);
}

// "2 blue", or only the color where there are none.
template <class Palette>
std::string tile_words(int count, int color) {
  return concat(count > 0 ? concat(count, ' ') : "", Palette::kNames[color]);
}

// What a request offers as examples.

template <class State>
std::string example_deal(const State& state) {
  return format_deal(state, sample_deal(state, GameKey::of(0, 0)));
}

template <class State>
std::string example_move(const State& state) {
  Action first = kNoAction;
  state.for_each_action([&first](Action action) { first = std::min(first, action); });
  return format_action(state, first);
}

template <class State>
std::string every_move_text(const State& state) {
  std::string text;
  state.for_each_action([&](Action action) {
    text += concat(text.empty() ? "" : ", ", format_action(state, action));
  });
  return text;
}

// Until the lid is first poured in, the bag has lost each round's deal and so many tiles `besides`.
template <class State>
std::string overfull_bag(const State& state, int besides, std::string_view holds) {
  using Tiles = decltype(state.bag());
  const bool awaited = state.phase() == decltype(state.phase())::kDeal;
  const int deals = state.round() - static_cast<int>(awaited);
  const int due = Tiles::all().size() - besides - deals * state.factories() * kTilesPerFactory;
  if (due < 0 || state.bag().size() <= due) return "";
  return concat("a bag of ? has all ", state.bag().size(), " unseen tiles, but ",
                awaited ? "before the deal of" : "in", " round ", state.round(), " the bag ", holds,
                ' ', due, ", and the rest are in the ", Tiles::Palette::kLid,
                "; give its counts, since they change the advice");
}

}  // namespace azul
