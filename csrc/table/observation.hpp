// A position as bytes for a learner. Seats are listed in turn order from the one that looks.
#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "table/heap.hpp"

namespace azul {

// Whoever changes a layout must raise this, and keep the old one available.
constexpr int kObservationVersion = 1;

struct Field {
  std::string_view name;
  std::vector<int> shape;
  int high;  // No byte of the field exceeds it.
};
using Layout = std::vector<Field>;

inline int size_of(const Layout& layout) {
  int size = 0;
  for (const Field& field : layout) {
    size += std::reduce(field.shape.begin(), field.shape.end(), 1, std::multiplies());
  }
  return size;
}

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

// Calls visit(seat) for every seat, from `first` on.
template <class State, class Visit>
void in_turn_order(const State& state, int first, Visit visit) {
  for (int turn = 0; turn < state.players(); ++turn, first = state.seat_after(first)) visit(first);
}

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
  in_turn_order(state, viewer, [&](int seat) { out.byte(std::min(state.score(seat), 255)); });
  return out;
}

}  // namespace azul
