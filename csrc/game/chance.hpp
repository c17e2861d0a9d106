// Chance. An edition writes each deal once, as State::draw_deal(dealer): a series of single draws,
// each from an urn of weighted outcomes. One dealer samples them, and another walks through them.
//
// An urn has kOutcomes; urn[outcome], a weight; and outcome_at(n), for n below the weights' sum.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "game/legality.hpp"

namespace azul {

// The urn of an edition that has no quicker one.
template <int Outcomes>
struct Weighted {
  static constexpr int kOutcomes = Outcomes;

  std::array<u8, Outcomes> weights{};

  int operator[](int outcome) const { return weights[outcome]; }
  int outcome_at(int index) const {
    int outcome = 0;
    while ((index -= weights[outcome]) >= 0) ++outcome;
    return outcome;
  }
  int draw(auto& dealer) const {
    int total = 0;
    for (const int weight : weights) total += weight;
    return dealer.draw(*this, total);
  }
};

// The names of an edition's outcomes, from those of each kind.
template <std::size_t... Sizes>
constexpr auto one_after_another(const std::array<std::string_view, Sizes>&... kinds) {
  std::array<std::string_view, (Sizes + ...)> names;
  auto* next = names.data();
  ((next = std::ranges::copy(kinds, next).out), ...);
  return names;
}

class RandomDealer {
 public:
  explicit RandomDealer(Draws draws) : draws_(draws) {}

  // `total` is the sum of the urn's weights, and is not 0.
  template <class Urn>
  int draw(const Urn& urn, int total) {
    return urn.outcome_at(draws_.below(total));
  }

 private:
  Draws draws_;
};

// Gives a script's outcomes, and notes the weights of the draw after them.
class ScriptedDealer {
 public:
  explicit ScriptedDealer(std::span<const int> script) : script_(script) {}

  // Past the script it gives the first and the last possible outcome by turns, so that the deal
  // can be finished even where like draws are made again.
  template <class Urn>
  int draw(const Urn& urn, int total) {
    const std::size_t index = draws_++;
    if (index < script_.size()) {
      const int outcome = script_[index];
      if (outcome < 0 || outcome >= Urn::kOutcomes || urn[outcome] == 0) {
        illegal("draw ", index + 1, " cannot have the outcome ", outcome);
      }
      return outcome;
    }
    if (index == script_.size()) {
      for (int outcome = 0; outcome < Urn::kOutcomes; ++outcome) weights_.push_back(urn[outcome]);
    }
    return urn.outcome_at(index % 2 == 0 ? 0 : total - 1);
  }

  // By outcome. Empty where the script was the whole deal.
  const std::vector<int>& next_weights() const { return weights_; }

 private:
  std::span<const int> script_;
  std::size_t draws_ = 0;
  std::vector<int> weights_;
};

template <class Deal>
struct WeightedDeal {
  Deal deal;
  double probability;
};

// The awaited deal of the game that `key` names. Sibling lines that share a key get like deals.
template <class State>
auto sample_deal(const State& state, GameKey key) {
  RandomDealer dealer(Draws::for_deal(key, state.stream()));
  return state.draw_deal(dealer);
}

// Whether only one deal can come.
template <class State>
bool deal_is_certain(const State& state) {
  for (std::vector<int> script;;) {
    ScriptedDealer dealer(script);
    state.draw_deal(dealer);
    const std::vector<int>& weights = dealer.next_weights();
    if (weights.empty()) return true;
    if (std::ranges::count(weights, 0) + 1 < std::ssize(weights)) return false;
    script.push_back(static_cast<int>(std::ranges::max_element(weights) - weights.begin()));
  }
}

template <class State>
void play_certain_deals(State& state) {
  while (state.needs_deal() && deal_is_certain(state)) state.deal(sample_deal(state, {}));
}

// Deals until a seat is to move or the game is over. note(deal) is called before each.
template <class State, class Note>
void deal_on(State& state, GameKey key, Note note) {
  while (state.needs_deal()) {
    const auto deal = sample_deal(state, key);
    note(deal);
    state.deal(deal);
  }
}

template <class State>
void deal_on(State& state, GameKey key) {
  deal_on(state, key, [](const auto& /*deal*/) {});
}

}  // namespace azul
