// The odds of a game before the deal of a round that may end it, from solving deal after deal.
#pragma once

#include <map>
#include <mutex>

#include "player/deal_crew.hpp"

namespace azul {

// Shares of the win, by seat.
struct DealOdds {
  using BySeat = std::array<double, kMaxPlayers>;

  BySeat win{};
  BySeat error{};  // Standard errors, of the sampling alone.
  BySeat lower{};  // Proven, over every possible deal.
  BySeat upper{};
  i64 deals = 0;
  i64 proven = 0;
  std::optional<i64> distinct;  // Unknown where they are too many to list.
  i64 nodes = 0;
};

// Where the distinct deals can be listed, they are tried without repeats, each next one drawn by
// its probability. Otherwise they are simply drawn.
template <Solvable State>
class DealSolver {
 public:
  // The evaluation estimates the deals that cannot be proven.
  DealSolver(const State& root, const PlayerOptions<State>& options, u64 seed)
      : root_(root),
        crew_(options),
        bytes_(options.bytes.value_or(kSolverBytes) / options.threads),
        seed_(seed),
        guess_(options.leaves.evaluation->make_light_evaluator()->prospects(root)) {
    crew_.reset(seed);
  }

  // `report` is called on this thread now and then, and may throw to interrupt.
  DealOdds solve(const Limit& limit, const std::function<void(const DealOdds&)>& report) {
    Allowance allowance(limit, [&] { report(odds(spent_ + crew_.nodes_spent())); });
    const double nodes =
        std::min(limit.seconds.value_or(kNoLimit) * kNodesPerSecond * crew_.threads(),
                 limit.nodes ? static_cast<double>(*limit.nodes) : kNoLimit * kNodesPerSecond);
    list_deals(static_cast<i64>(std::min(nodes / crew_.threads() / 4, kMostSteps)));
    const bool unlimited = !limit.seconds && !limit.nodes;
    const bool duel = root_.players() == 2;
    const i64 drawn = unlimited ? kUnlimitedDeals : kMostDeals;
    const i64 most = listed_ ? std::ssize(*listed_) : drawn;

    // No deal may take more than a share. Against a coalition a win is rarely provable.
    const double share = duel ? nodes / 16 : std::min(nodes / 256, kMostAgainstCoalition);
    const i64 proving = static_cast<i64>(std::min(share, 1e15));
    const i64 searching = std::clamp<i64>(proving / 4, 1, duel ? 50'000 : 20'000);
    crew_.run(allowance, [&](auto& hand, i64 number) {
      return number < most && attempt(hand, number, proving, searching);
    });
    spent_ = allowance.nodes_spent();

    // What is left goes to the deals that their share did not suffice for.
    if (listed_ && duel && !unlimited && std::ssize(results_) == most) {
      crew_.run(allowance, [&](auto& hand, i64 number) {
        return number < most &&
               (is_proven(number) || attempt(hand, number, 16 * proving, searching));
      });
    }
    return odds(allowance.nodes_spent());
  }

 private:
  static constexpr double kNoLimit = 1e9;  // Seconds.
  static constexpr double kNodesPerSecond = 4e6;
  static constexpr double kMostSteps = 4e6;  // Enough for any bag of 20 tiles.
  static constexpr double kMostAgainstCoalition = 200'000;
  static constexpr i64 kUnlimitedDeals = 1000;
  static constexpr i64 kMostDeals = 1'000'000;

  using Listed = decltype(listed_deals(std::declval<State>(), 0));

  struct Result {
    std::array<float, kMaxPlayers> win;
    bool proven;
  };

  void list_deals(i64 steps) {
    Listed listed = listed_deals(root_, steps);
    if (!listed) return;
    // Each deal rings an exponential clock of its own rate, and they come in that order.
    std::vector<std::pair<double, std::size_t>> order;
    for (const auto& each : *listed) {
      const auto bits = std::bit_cast<u64>(series_key(seed_, std::ssize(order)));
      const double uniform = (static_cast<double>(bits >> 12) + 0.5) / (u64{1} << 52);
      order.emplace_back(-std::log(uniform) / each.probability, order.size());
    }
    std::ranges::sort(order);
    listed_.emplace();
    for (const auto& each : order) listed_->push_back((*listed)[each.second]);
  }

  bool is_proven(i64 number) {
    const std::scoped_lock lock(mutex_);
    return results_.at(number).proven;
  }

  bool attempt(auto& hand, i64 number, i64 proving, i64 searching) {
    State dealt = root_;
    if (listed_) dealt.deal((*listed_)[number].deal);
    deal_on(dealt, series_key(seed_, number));
    const bool duel = root_.players() == 2;
    std::optional<Prospects> found = duel ? Prospects{} : hand.search(dealt, searching);
    if (!found) return false;

    // With more players, only the favorite is likely to have a win against all the rest.
    const auto hero = static_cast<int>(std::ranges::max_element(found->win) - found->win.begin());
    const Outcome outcome = hand.prove(dealt, hero, proving, 1, bytes_);
    const bool proven = duel ? outcome != Outcome::kUnknown : outcome == Outcome::kWin;
    if (proven) {
      award(*found, winners_of(outcome, hero));
    } else if (duel) {
      found = hand.search(dealt, searching);
      if (!found) return false;
    }
    const std::scoped_lock lock(mutex_);
    results_[number] = {.win = found->win, .proven = proven};
    return true;
  }

  // Des Raj's estimates: each deal stands for those not yet tried when it was drawn. They are
  // weighted by their precision, which grows as the rest shrinks.
  DealOdds odds(i64 nodes) {
    const std::scoped_lock lock(mutex_);
    DealOdds odds = {.distinct = std::nullopt, .nodes = nodes};
    if (listed_) odds.distinct = std::ssize(*listed_);
    DealOdds::BySeat known{};
    DealOdds::BySeat sum{};
    DealOdds::BySeat squares{};
    double untried = 1;
    double unproven = 0;
    double weights = 0;
    for (const auto& [number, result] : results_) {
      if (number != odds.deals) break;  // Those that finish first are not typical.
      const double probability = listed_ ? (*listed_)[number].probability : 0;
      const double weight = 1 / (untried * untried);
      for (int seat = 0; seat < kMaxPlayers; ++seat) {
        const double win = result.win[seat];
        odds.win[seat] += weight * (known[seat] + untried * win);
        odds.lower[seat] += result.proven ? probability * win : 0;
        known[seat] += probability * win;
        sum[seat] += win;
        squares[seat] += win * win;
      }
      weights += weight;
      untried = std::max(untried - probability, 1e-12);
      unproven += result.proven ? 0 : probability;
      odds.proven += static_cast<i64>(result.proven);
      ++odds.deals;
    }

    const bool exhaustive = odds.deals == odds.distinct;
    const auto deals = static_cast<double>(odds.deals);
    for (int seat = 0; seat < root_.players(); ++seat) {
      odds.lower[seat] = std::min(odds.lower[seat], 1.0);
      odds.upper[seat] = std::min(odds.lower[seat] + unproven + (exhaustive ? 0 : untried), 1.0);
      // One more win and one more loss keep a few like deals from looking certain.
      const double mean = (sum[seat] + 1) / (deals + 2);
      const double variance = (squares[seat] + 1) / (deals + 2) - mean * mean;
      const double estimate = deals == 0 ? guess_.win[seat] : odds.win[seat] / weights;
      odds.win[seat] =
          std::clamp(exhaustive ? known[seat] : estimate, odds.lower[seat], odds.upper[seat]);
      odds.error[seat] = exhaustive ? 0 : std::sqrt(variance / std::max(weights, 1.0));
    }
    return odds;
  }

  State root_;
  DealCrew<State> crew_;
  std::size_t bytes_;  // For each thread's solver.
  u64 seed_;
  Prospects guess_;
  Listed listed_;
  i64 spent_ = 0;  // By the crew's earlier runs.
  std::mutex mutex_;
  std::map<i64, Result> results_;
};

}  // namespace azul
