// The C table through which a user's compiled policy sees a position.
//
// src/azul_fast/compiled.pxd declares the same structures. Compiled policies outlive releases, so
// a later version may only add members at the end of Api, and raise kApiVersion.
#pragma once

#include <new>

#include "base/types.hpp"

namespace azul::compiled {

constexpr u32 kApiVersion = 1;
constexpr const char* kCapsuleName = "azul_fast.policy/1";

// Room for any edition's state.
struct Position {
  std::array<u64, 256> opaque;
};

struct Api {
  u32 version;
  int (*players)(const Position*);
  int (*round)(const Position*);
  int (*to_move)(const Position*);
  int (*is_over)(const Position*);
  int (*score)(const Position*, int seat);
  int (*legal_actions)(const Position*, u16* out);
  int (*observe)(const Position*, int seat, u8* out);
  int (*play)(const Position*, int action, Position* out);
};

using Function = int (*)(const Api*, const Position*, u32 random);

// A policy may ask anything of these, so they check what they are given.
template <class State>
struct ApiOf {
  static_assert(sizeof(State) <= sizeof(Position) && alignof(State) <= alignof(Position));

  static Position* write(const State& state, Position* out) {
    new (out) State(state);
    return out;
  }
  static const State& read(const Position* position) {
    return *std::launder(reinterpret_cast<const State*>(position));
  }
  static bool is_seat(const State& state, int seat) { return seat >= 0 && seat < state.players(); }
  static bool is_legal(const State& state, int action) {
    return state.has_mover() && action >= 0 && action < state.num_actions() &&
           state.allows(static_cast<Action>(action));
  }

  static constexpr Api kTable = {
      .version = kApiVersion,
      .players = [](const Position* at) { return read(at).players(); },
      .round = [](const Position* at) { return read(at).round(); },
      .to_move = [](const Position* at) { return read(at).has_mover() ? read(at).to_move() : -1; },
      .is_over = [](const Position* at) { return static_cast<int>(read(at).is_over()); },
      .score = [](const Position* at,
                  int seat) { return is_seat(read(at), seat) ? read(at).score(seat) : -1; },
      .legal_actions =
          [](const Position* at, u16* out) {
            int count = 0;
            read(at).for_each_action([&](Action action) { out[count++] = action; });
            return count;
          },
      .observe =
          [](const Position* at, int seat, u8* out) {
            return is_seat(read(at), seat) ? static_cast<int>(observe(read(at), seat, out) - out)
                                           : -1;
          },
      .play =
          [](const Position* at, int action, Position* out) {
            if (!is_legal(read(at), action)) return -1;
            State next = read(at);
            next.play(static_cast<Action>(action));
            write(next, out);
            return 0;
          },
  };
};

}  // namespace azul::compiled
