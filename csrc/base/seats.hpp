// A result as each seat sees it.
#pragma once

#include <algorithm>
#include <bit>

#include "base/types.hpp"

namespace azul {

template <class State>
std::array<int, kMaxPlayers> scores_of(const State& state) {
  std::array<int, kMaxPlayers> scores{};
  for (int seat = 0; seat < state.players(); ++seat) scores[seat] = state.score(seat);
  return scores;
}

// Calls visit(seat) for every seat, from `first` on.
template <class State, class Visit>
void in_turn_order(const State& state, int first, Visit visit) {
  for (int turn = 0; turn < state.players(); ++turn) {
    visit(first);
    first = first + 1 == state.players() ? 0 : first + 1;
  }
}

// Each seat's number less the highest of the others'.
template <class Number>
std::array<Number, kMaxPlayers> leads(const std::array<Number, kMaxPlayers>& numbers, int players) {
  Number first = std::max(numbers[0], numbers[1]);
  Number second = std::min(numbers[0], numbers[1]);
  for (int seat = 2; seat < players; ++seat) {
    second = std::max(second, std::min(first, numbers[seat]));
    first = std::max(first, numbers[seat]);
  }
  std::array<Number, kMaxPlayers> lead{};
  for (int seat = 0; seat < players; ++seat) {
    lead[seat] = numbers[seat] - (numbers[seat] == first ? second : first);
  }
  return lead;
}

// A seat's share of the win when `winners` win.
inline float share_of(u32 winners, int seat) {
  return ((winners >> seat) & 1) == 0 ? 0 : 1 / static_cast<float>(std::popcount(winners));
}

// Learners get a share of the win as a value: 1 for the whole, and 0 for an even share.
constexpr float value_of_share(float share, int players) {
  return (share * static_cast<float>(players) - 1) / static_cast<float>(players - 1);
}
constexpr float share_of_value(float value, int players) {
  return (value * static_cast<float>(players - 1) + 1) / static_cast<float>(players);
}

}  // namespace azul
