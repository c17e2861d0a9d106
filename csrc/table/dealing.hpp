// Tiles come from the bag, and from the lid only once the bag is empty.
#pragma once

#include <algorithm>
#include <vector>

#include "game/chance.hpp"
#include "game/legality.hpp"
#include "table/heap.hpp"

namespace azul {

// Calls put(n, tile) for the first `count` tiles drawn, or as many as there are.
template <class State, class Dealer, class Put>
void draw_tiles(const State& state, int count, Dealer& dealer, Put put) {
  using Tiles = decltype(state.bag());
  Tiles bag = state.bag();
  int left = bag.size();
  bool poured = false;
  for (int tile = 0; tile < count; ++tile, --left) {
    if (left == 0) {
      bag = poured ? Tiles() : state.lid();
      left = bag.size();
      poured = true;
      if (left == 0) break;
    }
    const Tiles drawn = Tiles::of(dealer.draw(bag, left), 1);
    bag -= drawn;
    put(tile, drawn);
  }
}

// The rest throw an illegal-action Error that names the cause.

template <class State>
void check_factory_exists(const State& state, int factory) {
  if (factory < 1 || factory > state.factories()) {
    illegal("there is no factory ", factory, ": ", state.players(), " players use factories 1 to ",
            state.factories());
  }
}

template <class Tiles>
void check_source_has(Tiles tiles, int source, int color) {
  if (tiles[color] != 0) return;
  const std::string name = source == kCenter ? "the center" : concat("factory ", source);
  if (tiles.empty()) illegal(name, " is empty");
  illegal(name, " has no ", Tiles::Palette::kNames[color]);
}

// `dealt` is what drawing `wanted` tiles can give.
template <class State, class Tiles>
void check_drawable(const State& state, Tiles dealt, int wanted) {
  using Palette = typename Tiles::Palette;
  const Tiles bag = state.bag();
  const bool pours = bag.size() < wanted;
  const Tiles stock = pours ? bag + state.lid() : bag;
  if (const int due = std::min(wanted, stock.size()); dealt.size() != due) {
    illegal("the deal has ", dealt.size(), " tiles, but ", due, " must be dealt");
  }
  for (int color = 0; color < Tiles::kColors; ++color) {
    const std::string has = concat("the deal has ", dealt[color], " ", Palette::kNames[color]);
    if (dealt[color] > stock[color]) {
      illegal(has, ", but the bag ", pours ? concat("and ", Palette::kLid, " hold") : "holds",
              " only ", stock[color]);
    }
    if (pours && dealt[color] < bag[color]) {
      illegal(has, ", but the bag's last ", bag[color], " must be dealt before the ", Palette::kLid,
              " is poured in");
    }
  }
}

// A round's factories, which must be drawable together with `others`: tiles that the same deal
// puts elsewhere.
template <class State, class Tiles>
std::array<Tiles, kMaxFactories> drawable_factories(
    const State& state, const std::vector<typename Tiles::Counts>& factories, Tiles others) {
  if (std::ssize(factories) != state.factories()) {
    illegal("the deal has ", factories.size(), " factories, but ", state.players(), " players use ",
            state.factories());
  }
  std::array<Tiles, kMaxFactories> filled{};
  Tiles dealt = others;
  int partly_filled = 0;
  for (int index = 0; index < state.factories(); ++index) {
    const int size = size_of(factories[index]);
    if (size > kTilesPerFactory) {
      illegal("factory ", index + 1, " has ", size, " tiles, but holds at most ", kTilesPerFactory);
    }
    if (size % kTilesPerFactory != 0) ++partly_filled;
    filled[index] = Tiles(factories[index]);
    dealt += filled[index];
  }
  check_drawable(state, dealt, others.size() + state.factories() * kTilesPerFactory);
  if (partly_filled > 1) illegal("at most one factory may be partly filled, not ", partly_filled);
  return filled;
}

}  // namespace azul
