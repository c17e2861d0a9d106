// Playing one game at a time to its end.
#pragma once

#include "batch/games.hpp"
#include "game/chance.hpp"

namespace azul {

// Returns the number of moves. `seats` is like a Chooser.
template <class State, class Seats>
int play_out(State& state, Seats& seats, GameKey key, std::string* events = nullptr) {
  int moves = 0;
  seats.begin(key);
  while (!state.is_over()) {
    deal_on(state, key, [&](const auto& deal) {
      if (events != nullptr) log_event(*events, "deal " + format_deal(state, deal));
    });
    for (Draws draws = Draws::for_moves(key, state.stream()); state.has_mover(); ++moves) {
      const Action action = seats.choose(state, draws);
      if (events != nullptr) log_event(*events, format_action(state, action));
      state.play(action);
    }
  }
  return moves;
}

// Flattened, because an edition's one large file leaves the compiler little room for inlining.
template <class State, class Seats>
[[gnu::flatten]] void play_one_by_one(const State& start, Seats& seats, const Games& games) {
  const int players = start.players();
  for (i64 game = 0; game < games.count; ++game) {
    const Games one = games.slice(game, 1, players);
    const Results& out = one.results;
    State state = start;
    *out.moves =
        static_cast<i16>(play_out(state, seats, GameKey::of(one.seed, one.first), out.events));
    *out.rounds = static_cast<u8>(state.round());
    *out.end_reasons = state.end_reason();
    const u32 winners = state.winners();
    for (int seat = 0; seat < players; ++seat) {
      out.scores[seat] = static_cast<i16>(state.score(seat));
      out.won[seat] = ((winners >> seat) & 1) != 0;
    }
  }
}

}  // namespace azul
