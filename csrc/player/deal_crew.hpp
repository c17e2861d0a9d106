// Threads that go through deals, each with its own search, and share one limit.
#pragma once

#include "player/proofs.hpp"
#include "player/searcher.hpp"

namespace azul {

// Deal n of a seed's series. No game's own deals come from these keys.
inline GameKey series_key(u64 seed, i64 number) {
  return GameKey::of(mix(seed) ^ 0xdea1, static_cast<u64>(number));
}

template <class State>
class DealCrew {
 public:
  // One thread's tools. They give no answer once the limit is spent.
  class Hand {
   public:
    Hand(DealCrew& crew, Team& team, int member) : crew_(crew), team_(team), member_(member) {}

    bool exhausted() const { return !team_.keep_going(member_) || crew_.share_spent() >= 1; }

    std::optional<Prospects> search(const State& dealt, i64 nodes) {
      std::optional<Searcher<State>>& searcher = crew_.searchers_[member_];
      if (!searcher) {
        searcher.emplace(crew_.options_);
        searcher->reset(crew_.seed_);
      }
      Allowance allowance(crew_.part(nodes), team_.poll_for(member_));
      const Prospects found = searcher->search(dealt, {.top = 1}, allowance).moves[0].prospects;
      crew_.spent_ += allowance.nodes_spent();
      return exhausted() ? std::nullopt : std::optional(found);
    }

    // `rate` of the solver's nodes count for one.
    Outcome prove(const State& dealt, int hero, i64 nodes, int rate, std::size_t bytes) {
      Allowance allowance(crew_.part(nodes), team_.poll_for(member_));
      MeteredSolver<State> solver(dealt, {.hero = hero, .threads = 1, .table_bytes = bytes},
                                  allowance, rate);
      const Proof proof = solver.solve(dealt.players() == 2 ? Goal::kVerdict : Goal::kWin, 1);
      crew_.spent_ += allowance.nodes_spent();
      return proof.outcome;
    }

   private:
    DealCrew& crew_;
    Team& team_;
    int member_;
  };

  explicit DealCrew(const PlayerOptions<State>& options)
      : options_(options), searchers_(options.threads) {
    options_.threads = 1;
    options_.bytes = options.uses_alpha_beta() ? 1 << 20 : 32 << 20;
  }

  int threads() const { return static_cast<int>(searchers_.size()); }

  void reset(u64 seed) {
    seed_ = seed;
    for (std::optional<Searcher<State>>& searcher : searchers_) {
      if (searcher) searcher->reset(seed);
    }
  }

  // Calls work(hand, number) for the numbers from 0, until it says no or the allowance is spent.
  template <class Work>
  void run(Allowance& allowance, Work work) {
    limit_ = allowance.left();
    began_ = Clock::now();
    spent_ = 0;
    std::atomic<i64> next = 0;
    Team team(threads(), allowance.poll());
    team.run([&](int member) {
      Hand hand(*this, team, member);
      while (!hand.exhausted() && work(hand, next++)) {
      }
    });
    allowance.spend(spent_);
  }

  // Of the run under way.
  i64 nodes_spent() const { return spent_; }
  double share_spent() const {
    if (limit_.is_stopped()) return 1;
    const auto share = [](double spent, double whole) { return spent < whole ? spent / whole : 1; };
    return std::max(
        limit_.seconds ? share(seconds_spent(), *limit_.seconds) : 0,
        limit_.nodes ? share(static_cast<double>(spent_), static_cast<double>(*limit_.nodes)) : 0);
  }

 private:
  double seconds_spent() const {
    return std::chrono::duration<double>(Clock::now() - began_).count();
  }

  Limit part(i64 nodes) const {
    Limit rest = {.seconds = std::nullopt, .nodes = nodes, .stop = limit_.stop};
    if (limit_.seconds) rest.seconds = *limit_.seconds - seconds_spent();
    if (limit_.nodes) rest.nodes = std::clamp<i64>(*limit_.nodes - spent_, 0, nodes);
    return rest;
  }

  PlayerOptions<State> options_;
  std::vector<std::optional<Searcher<State>>> searchers_;  // Made when first needed.
  u64 seed_ = 0;
  Limit limit_;
  Clock::time_point began_;
  std::atomic<i64> spent_ = 0;
};

}  // namespace azul
