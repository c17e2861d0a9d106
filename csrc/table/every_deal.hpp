// Every way in which a round's factories can be filled, whatever their order, with its probability.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "game/chance.hpp"
#include "table/heap.hpp"

namespace azul {

template <class Tiles>
class FactoryDeals {
 public:
  using Deal = std::array<Tiles, kMaxFactories>;

  // None if that takes more than so many steps.
  template <class State>
  static std::optional<std::vector<WeightedDeal<Deal>>> of(const State& state, i64 steps) {
    FactoryDeals lister(state.factories(), steps);
    lister.fill(0, state.bag(), state.lid(), 1, {});
    if (lister.steps_ < 0) return std::nullopt;

    // One deal may come about in several ways, where the lid is poured in.
    const auto bits = [](Tiles tiles) { return tiles.bits(); };
    std::ranges::stable_sort(lister.found_, [&](const auto& a, const auto& b) {
      return std::ranges::lexicographical_compare(a.deal, b.deal, {}, bits, bits);
    });
    std::vector<WeightedDeal<Deal>> deals;
    for (const auto& each : lister.found_) {
      if (deals.empty() || deals.back().deal != each.deal) deals.push_back({each.deal, 0});
      deals.back().probability += each.probability;
    }
    return deals;
  }

 private:
  static constexpr i64 kStepsPerDeal = 8;  // For keeping and sorting it.

  // The factories just filled from one heap. They are listed in one order only, by falling bits.
  struct Run {
    int length = 0;
    int repeats = 0;  // Of the last factory's tiles.
  };

  FactoryDeals(int factories, i64 steps) : factories_(factories), steps_(steps) {}

  static double ways(int count, int chosen) {
    double result = 1;
    for (int index = 0; index < chosen; ++index) result = result * (count - index) / (index + 1);
    return result;
  }

  // Calls visit(tiles, ways) for each handful of `count` tiles, of the colors up to `color`.
  template <class Visit>
  static void for_each_handful(Tiles heap, int count, int color, Tiles tiles, double so_far,
                               Visit& visit) {
    if (count == 0) return visit(tiles, so_far);
    for (int taken = color == 0 ? count : 0; taken <= std::min(count, heap[color]); ++taken) {
      for_each_handful(heap, count - taken, color - 1, tiles + Tiles::of(color, taken),
                       so_far * ways(heap[color], taken), visit);
    }
  }

  void fill(int index, Tiles bag, Tiles lid, double probability, Run run) {
    if (index == factories_) {
      WeightedDeal<Deal>& kept = found_.emplace_back(WeightedDeal<Deal>{deal_, probability});
      std::ranges::sort(kept.deal, std::greater(), &Tiles::bits);
      steps_ -= kStepsPerDeal;
      return;
    }
    // The bag's last tiles share a factory with the lid's first.
    const bool pours = bag.size() < kTilesPerFactory;
    const Tiles first = pours ? bag : Tiles();
    const Tiles heap = pours ? lid : bag;
    const int count = std::min(kTilesPerFactory - first.size(), heap.size());
    const double all_ways = ways(heap.size(), count);
    auto visit = [&](Tiles tiles, double its_ways) {
      if (--steps_ < 0) return;
      deal_[index] = first + tiles;
      const double share = probability * its_ways / all_ways;
      if (pours) return fill(index + 1, heap - tiles, {}, share, {});
      if (run.length > 0 && tiles.bits() > deal_[index - 1].bits()) return;
      const bool repeats = run.length > 0 && tiles == deal_[index - 1];
      const Run longer = {.length = run.length + 1, .repeats = repeats ? run.repeats + 1 : 1};
      fill(index + 1, heap - tiles, lid, share * longer.length / longer.repeats, longer);
    };
    for_each_handful(heap, count, Tiles::kColors - 1, {}, 1, visit);
  }

  int factories_;
  i64 steps_;
  Deal deal_{};
  std::vector<WeightedDeal<Deal>> found_;
};

}  // namespace azul
