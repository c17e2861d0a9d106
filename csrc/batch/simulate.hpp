// Many games, on many threads.
#pragma once

#include <algorithm>
#include <mutex>
#include <optional>
#include <vector>

#include "base/cpu.hpp"
#include "base/team.hpp"
#include "batch/playout.hpp"

namespace azul {

// Sums over games, so that a summary needs no second pass over the results.
struct Tally {
  explicit Tally(int lowest)
      : lowest_score(lowest), score_counts(static_cast<std::size_t>(kMaxPlayers) * scores()) {}

  int scores() const { return kMaxScore + 1 - lowest_score; }

  int lowest_score;
  std::vector<i64> score_counts;                      // By seat, and then by score from the lowest.
  std::array<i64, 1 << kMaxPlayers> winner_counts{};  // By set of winners.
  std::array<i64, kEndReasonNames.size()> end_counts{};
  i64 rounds = 0;
  i64 moves = 0;

  void add(const Games& games, int players);
  void add(const Tally& other);
};

// An edition may play some policies' games many at once, with the results of play_one_by_one().
template <class State>
concept HasLanes = requires(const State& start, Policy policy, const Games& games, Cpu cpu) {
  { fits_lanes(start, policy) } -> std::same_as<bool>;
  play_on_lanes(start, games, cpu);
};

template <class State>
bool plays_on_lanes(const State& start, Policy policy) {
  if constexpr (HasLanes<State>) return fits_lanes(start, policy);
  return false;
}

// Plays on the lanes of `cpu` where the edition has lanes for these games; else, and without a
// `cpu`, one by one. The results are the same.
template <class State>
void play_games(const State& start, Policy policy, const Games& games, std::optional<Cpu> cpu) {
  if constexpr (HasLanes<State>) {
    if (cpu && fits_lanes(start, policy)) {
      play_on_lanes(start, games, *cpu);
      return;
    }
  }
  play_one_by_one(start, policy, games);
}

template <class State>
Tally simulate(const State& start, Policy policy, const Games& games, std::optional<Cpu> cpu,
               Team& team) {
  // A few milliseconds of work. Lanes idle at the end of a chunk, so theirs are long.
  const bool quick = cpu && plays_on_lanes(start, policy) && games.results.events == nullptr;
  const i64 chunk = quick ? 32768 : 512;

  Tally total(State::kLowestScore);
  std::mutex mutex;
  std::atomic<i64> next = 0;
  team.run([&](int member) {
    Tally tally(State::kLowestScore);
    while (team.keep_going(member)) {
      const i64 offset = next.fetch_add(chunk);
      if (offset >= games.count) break;
      const Games part =
          games.slice(offset, std::min(chunk, games.count - offset), start.players());
      play_games(start, policy, part, cpu);
      tally.add(part, start.players());
    }
    const std::scoped_lock lock(mutex);
    total.add(tally);
  });
  return total;
}

}  // namespace azul
