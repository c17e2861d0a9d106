// Refusals that every edition shares. Each throws an Error that names the cause.
#pragma once

#include "base/error.hpp"

namespace azul {

template <class... Parts>
[[noreturn]] void illegal(const Parts&... parts) {
  refuse(Fault::kIllegalAction, parts...);
}

template <class State>
void check_has_mover(const State& state) {
  if (state.is_over()) illegal("the game is over");
  if (state.needs_deal()) illegal("round ", state.round(), " awaits its deal");
}

template <class State>
void check_players(int players, const State& state) {
  if (state.players() != players) {
    refuse(Fault::kArgument, "this is for ", players, " players, and the position has ",
           state.players());
  }
}

template <class State>
void check_needs_deal(const State& state) {
  if (state.is_over()) illegal("the game is over");
  if (!state.needs_deal()) illegal("no deal is due: round ", state.round(), " is under way");
}

}  // namespace azul
