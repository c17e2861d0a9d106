// How a tree search values a leaf: by playing games out from it, or by asking an evaluation.
#pragma once

#include "batch/simulate.hpp"
#include "search/recent_estimates.hpp"
#include "search/report.hpp"

namespace azul {

template <class State>
struct LeafMethod {
  static constexpr int kMaxRollouts = 1024;

  std::shared_ptr<const Evaluation<State>> evaluation;  // Null for rollouts.
  Policy policy{};  // NOLINT(*-redundant-member-init): it may be left out.
  int rollouts = 0;
  Cpu cpu = Cpu::kBaseline;

  bool has_policy() const { return evaluation && evaluation->has_policy(); }
  Merit merit() const { return evaluation ? Merit::kOdds : Merit::kPoints; }
};

// One thread's.
template <class State>
class LeafValuer {
 public:
  explicit LeafValuer(const LeafMethod<State>& method)
      : method_(method),
        chooser_(method.policy),
        has_edges_(method.evaluation && method.evaluation->players() > 2) {
    if (method.evaluation) estimates_.emplace(*method.evaluation);
  }

  float reward(const Prospects& prospects, int seat) const {
    return reward_of(prospects.win[seat], (has_edges_ ? prospects.edge : prospects.margin)[seat]);
  }

  // Best first, by the evaluation's ratings or else `greedy`'s.
  auto rate(const State& state, const Wanted& wanted) {
    auto rated = wanted.among(state, estimates_ ? estimates_->rate(state) : rate_actions(state));
    std::ranges::sort(rated, std::greater(),
                      [](RatedAction move) { return move.rating * 65536 + move.action; });
    return rated;
  }

  // Every `seed` draws its own deals, so the search never plans around one imagined future.
  Prospects value(const State& leaf, u64 seed) {
    if (estimates_) return estimates_->prospects(leaf);

    const int fewest_for_lanes = chooser_.kind() == PolicyKind::kRandom ? 3 : 5;
    const int players = leaf.players();
    const int count = method_.rollouts;
    const Games games = {.seed = seed,
                         .first = 0,
                         .count = count,
                         .results = {.scores = scores_.data(),
                                     .won = won_.data(),
                                     .rounds = rounds_.data(),
                                     .moves = moves_.data(),
                                     .end_reasons = end_reasons_.data(),
                                     .events = nullptr}};
    play_games(leaf, chooser_, games,
               count >= fewest_for_lanes ? std::optional(method_.cpu) : std::nullopt);

    Prospects mean;
    const float weight = 1 / static_cast<float>(count);
    for (int game = 0; game < count; ++game) {
      std::array<int, kMaxPlayers> scores{};
      int winners = 0;
      for (int seat = 0; seat < players; ++seat) {
        scores[seat] = scores_[game * players + seat];
        winners += static_cast<int>(won_[game * players + seat]);
      }
      const auto lead = leads(scores, players);
      const float share = weight / static_cast<float>(winners);
      for (int seat = 0; seat < players; ++seat) {
        mean.win[seat] += share * static_cast<float>(won_[game * players + seat]);
        mean.margin[seat] += weight * static_cast<float>(lead[seat]);
      }
    }
    return mean;
  }

 private:
  static constexpr std::size_t kGames = LeafMethod<State>::kMaxRollouts;

  LeafMethod<State> method_;
  Chooser<State> chooser_;
  std::optional<RecentEstimates<State>> estimates_;
  bool has_edges_;
  std::array<i16, kGames * kMaxPlayers> scores_{};
  std::array<bool, kGames * kMaxPlayers> won_{};
  std::array<u8, kGames> rounds_{};
  std::array<i16, kGames> moves_{};
  std::array<EndReason, kGames> end_reasons_{};
};

}  // namespace azul
