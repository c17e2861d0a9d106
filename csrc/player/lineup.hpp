// Simulated games whose seats may differ in their policies, and may search.
#pragma once

#include "batch/simulate.hpp"
#include "player/player.hpp"

namespace azul {

// One thread's seats. A game's moves depend on its key alone, and not on the games before it.
template <class State>
class Lineup {
 public:
  Lineup(std::span<const Policy> by_seat, Poll poll) : poll_(std::move(poll)) {
    for (const Policy& policy : by_seat) seats_.push_back(std::make_unique<Seat>(policy));
  }

  [[gnu::noinline]] void begin(GameKey game) {
    u64 seed = std::bit_cast<u64>(game);
    for (const std::unique_ptr<Seat>& seat : seats_) {
      if (seat->player) seat->player->reset(seed = mix(seed + 1));
    }
  }

  [[gnu::noinline]] Action choose(const State& state, Draws& draws) {
    Seat& seat = *seats_[state.to_move()];
    if (!seat.player) return seat.chooser->choose(state, draws);
    return seat.player->choose(state, Limit{.seconds = std::nullopt, .nodes = seat.nodes}, poll_);
  }

 private:
  struct Seat {
    explicit Seat(const Policy& policy) : nodes(policy.nodes) {
      if (policy.kind != PolicyKind::kSearch) {
        chooser = std::make_unique<Chooser<State>>(policy);
        return;
      }
      PlayerOptions<State> options;
      options.leaves.evaluation =
          std::dynamic_pointer_cast<const Evaluation<State>>(policy.evaluation);
      // Alpha-beta's table is cleared for every game, so it is no larger than a game can fill.
      if (options.uses_alpha_beta() && policy.level == 0) options.bytes = table_bytes_for(nodes);
      if (policy.level > 0) options.set_level(policy.level);
      player = std::make_unique<Player<State>>(options);
    }

    i64 nodes;
    std::unique_ptr<Chooser<State>> chooser;  // It has one of these two.
    std::unique_ptr<Player<State>> player;
  };

  Poll poll_;
  std::vector<std::unique_ptr<Seat>> seats_;
};

// With one policy for all seats, or one for each.
template <class State>
Tally simulate(const State& start, std::span<const Policy> policies, const Games& games,
               std::optional<Cpu> cpu, Team& team) {
  const PolicyKind slowest =
      std::ranges::max(policies, {}, [](const Policy& policy) {
        return std::pair(policy.kind == PolicyKind::kSearch, policy.kind == PolicyKind::kNetwork);
      }).kind;
  const bool alike = policies.size() == 1 && slowest != PolicyKind::kSearch;
  const bool lanes = alike && cpu && plays_on_lanes(start, slowest);
  Shares shares(games, start.players(), State::kLowestScore,
                games_a_share(slowest, lanes && games.results.events == nullptr));
  team.run([&](int member) {
    if (alike) {
      Chooser<State> chooser(policies[0]);
      shares.play(team, member, [&](const Games& part) { play_games(start, chooser, part, cpu); });
      return;
    }
    std::vector<Policy> by_seat(policies.begin(), policies.end());
    by_seat.resize(start.players(), policies[0]);
    Lineup<State> lineup(by_seat, team.poll_for(member));
    shares.play(team, member, [&](const Games& part) { play_one_by_one(start, lineup, part); });
  });
  return shares.total();
}

}  // namespace azul
