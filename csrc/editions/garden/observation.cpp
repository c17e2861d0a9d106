#include "table/observation.hpp"

#include "editions/garden/view.hpp"

namespace azul::garden {
namespace {

constexpr int kSteps = 5;  // The phases that have a mover.

}  // namespace

Layout observation_layout(const State& state) {
  const int players = state.players();
  const int places = places_for(players);
  return {{"display", {places, kHexagons}, Tiles::kCopies},
          {"lies", {places, 4}, 1},
          {"bag", {kHexagons}, Tiles::kCopies},
          {"lid", {kHexagons}, Tiles::kCopies},
          {"undealt", {kHexagons}, 1},
          {"supply", {1}, kHexagons},
          {"round", {1}, kLastRound},
          {"phase", {kSteps}, 1},
          {"steps", {kActions}, kFullGroup},
          {"to_move", {players}, 1},
          {"next_starter", {players}, 1},
          {"scores", {players}, 255},
          {"passed", {players}, 1},
          {"jokers", {players}, kStoredTiles},
          {"tiles", {players, kHexagons}, Tiles::kCopies},
          {"expansions", {players, kHexagons}, 1},
          {"pavilions", {players, kSlots}, 1},
          {"free", {players, kSlots, 7}, 1},
          {"gardens", {players, kTraits, kSlots, 7}, 1}};
}

u8* observe(const State& state, int viewer, u8* bytes) {
  u8* const lies = std::fill_n(bytes, state.places().size() * kHexagons, 0);
  ByteWriter out(lies);
  for (u8* row = bytes; const Expansion& place : state.places()) {
    for (const int hexagon : place.offered) ++row[hexagon];
    row += kHexagons;
    out.flags<4>(1U << place.lie);
  }
  const auto each_hexagon = [&](auto count) {
    for (int hexagon = 0; hexagon < kHexagons; ++hexagon) out.byte(count(hexagon));
  };
  const auto each_seat = [&](auto write) { in_turn_order(state, viewer, write); };
  const Tiles unseen = state.unseen();
  each_hexagon([&](int hexagon) { return state.bag()[hexagon]; });
  each_hexagon([&](int hexagon) { return unseen[hexagon] - state.bag()[hexagon]; });
  out.flags<kHexagons>(state.undealt());
  out.byte(state.supply());
  out.byte(state.round());
  out.flags<kSteps>(1U << static_cast<int>(state.phase()));
  u8* const steps = out.position();
  out = ByteWriter(std::fill_n(steps, kActions, 0));
  for (const Action action : state.steps()) ++steps[action];
  each_seat(
      [&](int seat) { out.byte(static_cast<int>(state.has_mover() && seat == state.to_move())); });
  each_seat([&](int seat) { out.byte(static_cast<int>(seat == state.next_starter())); });
  each_seat([&](int seat) { out.byte(std::min(state.score(seat), 255)); });
  each_seat([&](int seat) { out.byte(static_cast<int>(state.board(seat).passed)); });
  each_seat([&](int seat) { out.byte(state.board(seat).jokers); });
  each_seat([&](int seat) {
    each_hexagon([&](int hexagon) { return state.board(seat).tiles[hexagon]; });
  });
  each_seat([&](int seat) { out.flags<kHexagons>(state.board(seat).expansions); });
  each_seat([&](int seat) { out.flags<kSlots>(state.board(seat).pavilions); });
  each_seat([&](int seat) { out.flags<kSpaces>(state.board(seat).free); });
  each_seat([&](int seat) {
    for (const Spaces spaces : state.board(seat).having) out.flags<kSpaces>(spaces);
  });
  return out.position();
}

}  // namespace azul::garden
