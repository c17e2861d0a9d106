// What a seat has seen. An edition that hides something supplies seen_by(state, seat): the position
// in which whatever that seat has not seen is still to be dealt. So a search needs nothing new for
// it, and two games that a seat cannot tell apart are one position to that seat's player.
#pragma once

#include <concepts>

namespace azul {

template <class State>
concept Hiding = requires(const State& state) {
  { seen_by(state, 0) } -> std::same_as<State>;
};

// Or to the seat that moves after the deal.
template <class State>
decltype(auto) known_to_mover(const State& state) {
  if constexpr (Hiding<State>) {
    return seen_by(state, state.to_move());
  } else {
    return state;
  }
}

}  // namespace azul
