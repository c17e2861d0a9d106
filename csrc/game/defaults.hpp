// The plain way to supply parts of the concepts, for an edition that has no quicker one.
#pragma once

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

#include "base/bits.hpp"
#include "base/fixed_list.hpp"
#include "base/noisy_best.hpp"
#include "game/legality.hpp"

namespace azul::plainly {

template <class State>
int count_actions(const State& state) {
  int count = 0;
  state.for_each_action([&count](Action /*legal*/) { ++count; });
  return count;
}

template <class State>
bool allows(const State& state, Action action) {
  bool found = false;
  state.for_each_action([&](Action legal) { found |= legal == action; });
  return found;
}

template <class State>
Action random_action(const State& state, Draws& draws) {
  FixedList<Action, State::kMaxLegalActions> actions;
  state.for_each_action([&actions](Action action) { actions.push(action); });
  return actions[draws.below(actions.size())];
}

template <class State>
Action greedy_action(const State& state, Draws& draws) {
  NoisyBest best(draws);
  for (const auto [action, rating] : rate_actions(state)) best.consider(action, rating);
  return best.action();
}

template <class State>
void write_mask(const State& state, u8* mask) {
  std::fill_n(mask, state.num_actions(), 0);
  state.for_each_action([mask](Action action) { mask[action] = 1; });
}

template <class State>
Action existing_action(const State& state, i64 number) {
  if (number < 0 || number >= state.num_actions()) {
    illegal("no such action: the numbers run from 0 to ", state.num_actions() - 1);
  }
  return static_cast<Action>(number);
}

// Of a value whose equal copies have equal bytes.
template <class Value>
u64 hash(const Value& value) {
  static_assert(std::has_unique_object_representations_v<Value>, "it has padding");
  std::array<u64, (sizeof(Value) + 15) / 16 * 2> words{};
  std::memcpy(words.data(), &value, sizeof(Value));
  u64 sum = 0;
  _Pragma("GCC unroll 64") for (std::size_t index = 0; index < words.size(); index += 2) {
    sum += fold(words[index], words[index + 1], index);
  }
  return mix(sum);
}

// The seats with the highest standing(seat), as bits.
template <class State, class Standing>
u32 winners(const State& state, Standing standing) {
  if (!state.is_over()) return 0;
  int best = standing(0);
  for (int seat = 1; seat < state.players(); ++seat) best = std::max(best, standing(seat));
  u32 seats = 0;
  for (int seat = 0; seat < state.players(); ++seat) {
    seats |= static_cast<u32>(standing(seat) == best) << seat;
  }
  return seats;
}

}  // namespace azul::plainly
