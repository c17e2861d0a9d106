// Many games, on many threads.
#pragma once

#include <algorithm>
#include <mutex>
#include <optional>
#include <vector>

#include "base/cpu.hpp"
#include "base/play_only.hpp"
#include "base/team.hpp"
#include "batch/chooser.hpp"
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
concept HasLanes =
    !kPlayOnly && requires(const State& start, const Policy& policy, const Games& games, Cpu cpu) {
      { fits_lanes(start, policy.kind) } -> std::same_as<bool>;
      play_on_lanes(start, policy, games, cpu);
    };

template <class State>
bool plays_on_lanes(const State& start, PolicyKind policy) {
  if constexpr (HasLanes<State>) return fits_lanes(start, policy);
  return false;
}

// Plays on the lanes of `cpu` where the edition has lanes for these games; else, and without a
// `cpu`, one by one. The results are the same.
template <class State>
void play_games(const State& start, Chooser<State>& chooser, const Games& games,
                std::optional<Cpu> cpu) {
  if constexpr (HasLanes<State>) {
    if (cpu && fits_lanes(start, chooser.kind())) {
      play_on_lanes(start, chooser.policy(), games, *cpu);
      return;
    }
  }
  play_one_by_one(start, chooser, games);
}

// A few milliseconds of work. Lanes idle at the end of a share, so theirs are long.
constexpr i64 games_a_share(PolicyKind policy, bool on_lanes) {
  if (policy == PolicyKind::kSearch) return 1;
  if (policy == PolicyKind::kNetwork) return 32;
  if (!on_lanes) return 512;
  return policy == PolicyKind::kRandom ? 32768 : 2048;
}

// Hands a run's games out to a team's members, a share at a time, and tallies them.
class Shares {
 public:
  Shares(const Games& games, int players, int lowest_score, i64 size)
      : games_(games), players_(players), size_(size), total_(lowest_score) {}

  void play(Team& team, int member, const std::function<void(const Games&)>& play_share);
  const Tally& total() const { return total_; }

 private:
  Games games_;
  int players_;
  i64 size_;
  Tally total_;
  std::mutex mutex_;
  std::atomic<i64> next_ = 0;
};

}  // namespace azul
