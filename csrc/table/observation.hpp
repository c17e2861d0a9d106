// Writing observations, and the fields that editions with factories share.
#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "base/seats.hpp"
#include "game/observation.hpp"
#include "table/heap.hpp"

namespace azul {

static_assert(std::endian::native == std::endian::little, "observations copy words as bytes");

class ByteWriter {
 public:
  explicit ByteWriter(u8* out) : out_(out) {}

  void byte(int value) { *out_++ = static_cast<u8>(value); }

  // From the lowest.
  template <int Count>
  void bytes(u64 word) {
    std::memcpy(out_, &word, Count);
    out_ += Count;
  }

  template <class Palette>
  void heap(Heap<Palette> tiles) {
    bytes<Heap<Palette>::kColors>(tiles.bits());
  }

  // A byte for each bit.
  template <int Count>
  void flags(u64 bits) {
    bytes<std::min(Count, 8)>(spread(bits));
    if constexpr (Count > 8) flags<Count - 8>(bits >> 8);
  }

  u8* position() const { return out_; }

 private:
  u8* out_;
};

// The fields with which every edition's observation begins.
template <class State>
Layout common_layout(const State& state, int last_round) {
  using Tiles = decltype(state.bag());
  constexpr int kEach = Tiles::Palette::kTilesPerColor;
  return {{"center", {Tiles::kColors}, kEach},
          {"factories", {state.factories(), Tiles::kColors}, kTilesPerFactory},
          {"bag", {Tiles::kColors}, kEach},
          {"lid", {Tiles::kColors}, kEach},
          {"marker_in_center", {1}, 1},
          {"round", {1}, last_round},
          {"to_move", {state.players()}, 1},
          {"next_starter", {state.players()}, 1},
          {"scores", {state.players()}, 255}};
}

template <class State>
[[gnu::always_inline]] inline ByteWriter observe_common(const State& state, int viewer, u8* bytes) {
  ByteWriter out(bytes);
  for (int source = 0; source <= state.factories(); ++source) out.heap(state.source(source));
  out.heap(state.bag());
  out.heap(state.lid());
  out.byte(state.marker_in_center());
  out.byte(state.round());
  const int mover = state.has_mover() ? state.to_move() : -1;
  in_turn_order(state, viewer, [&](int seat) { out.byte(seat == mover); });
  in_turn_order(state, viewer, [&](int seat) { out.byte(seat == state.next_starter()); });
  in_turn_order(state, viewer, [&](int seat) { out.byte(std::clamp(state.score(seat), 0, 255)); });
  return out;
}

}  // namespace azul
