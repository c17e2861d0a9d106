// The true result of a move after which only a few ways remain, and all of them end the game.
#pragma once

#include <optional>

#include "search/report.hpp"

namespace azul {

// Every line from a state, with each seat playing as the tree search does: for its share of the
// win, and then for its lead over the rivals' mean. It gives up at a deal, or after so few nodes
// that no time limit notices.
template <class State>
class Exhaustion {
 public:
  struct Ending {
    std::vector<Action> line;  // Last move first.
    Prospects prospects;
    bool certain;  // No seat's choice among equals, or between lost moves, changes the winners.
  };

  std::optional<Ending> best_ending(const State& state) {
    if (state.is_over()) {
      return Ending{
          .line = {}, .prospects = result_of(state).prospects(state.players()), .certain = true};
    }
    if (!state.has_mover()) return std::nullopt;
    const int seat = state.to_move();
    const auto worth = [seat](const Ending& ending) {
      return std::pair(ending.prospects.win[seat], ending.prospects.edge[seat]);
    };
    std::optional<Ending> best;
    bool unanimous = true;
    bool can_win = false;
    const auto moves = rate_actions(state);
    nodes_ -= moves.size();
    if (nodes_ < 0) return std::nullopt;
    for (const RatedAction move : moves) {
      State next = state;
      next.play(move.action);
      std::optional<Ending> ending = best_ending(next);
      if (!ending) return std::nullopt;
      ending->line.push_back(move.action);
      unanimous &= ending->certain && (!best || best->prospects.win == ending->prospects.win);
      can_win |= ending->certain && ending->prospects.win[seat] == 1;
      if (!best || worth(*ending) > worth(*best)) best = std::move(ending);
    }
    if (best) best->certain = unanimous || can_win || state.players() == 2;
    return best;
  }

 private:
  int nodes_ = 256;
};

template <class State>
std::optional<Candidate> played_out(State state, Action action) {
  const int seat = state.to_move();
  state.play(action);
  auto ending = Exhaustion<State>().best_ending(state);
  if (!ending) return std::nullopt;
  ending->line.push_back(action);
  return Candidate{
      .line = {ending->line.rbegin(), ending->line.rend()},
      .prospects = ending->prospects,
      .proven = ending->certain ? outcome_of(ending->prospects.win[seat]) : Outcome::kUnknown};
}

}  // namespace azul
