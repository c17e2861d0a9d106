// The seam between searches and whatever estimates positions for them.
#pragma once

#include <algorithm>
#include <bit>
#include <limits>
#include <memory>

#include "base/fixed_list.hpp"
#include "base/seats.hpp"

namespace azul {

// e to a power of at most 0, in basic arithmetic, so that every machine gets the same bits.
constexpr float exp_of_negative(float power) {
  const float small = std::max(power, -40.0F) / 64;
  float result = 1 + small * (1 + small * (0.5F + small / 6));
  for (int step = 0; step < 6; ++step) result *= result;
  return result;
}

// What is expected of a game, by seat.
struct Prospects {
  std::array<float, kMaxPlayers> win{};     // The share of the win.
  std::array<float, kMaxPlayers> margin{};  // The final score less the best rival's.
  // The final score less the rivals' mean. Rollouts leave it out.
  std::array<float, kMaxPlayers> edge{};

  void add(const Prospects& other, float weight) {
    for (int seat = 0; seat < kMaxPlayers; ++seat) {
      win[seat] += weight * other.win[seat];
      margin[seat] += weight * other.margin[seat];
      edge[seat] += weight * other.edge[seat];
    }
  }
};

// Each seat's number less the mean of the others'.
inline std::array<int, kMaxPlayers> edges(const std::array<int, kMaxPlayers>& numbers,
                                          int players) {
  int sum = 0;
  for (int seat = 0; seat < players; ++seat) sum += numbers[seat];
  std::array<int, kMaxPlayers> edge{};
  for (int seat = 0; seat < players; ++seat) {
    edge[seat] = numbers[seat] - (sum - numbers[seat]) / std::max(players - 1, 1);
  }
  return edge;
}

// Prospects in fixed point, as an evaluation gives them.
struct Estimate {
  static constexpr int kUnit = 256;
  static constexpr int kMaxLogit = 16 * kUnit;  // Of an estimate, either way.
  static constexpr int kLostLogit = -64 * kUnit;
  static constexpr int kMaxMargin = kMaxScore * kUnit;

  std::array<int, kMaxPlayers> logit{};  // Their softmax is the share of the win.
  std::array<int, kMaxPlayers> margin{};
  std::array<int, kMaxPlayers> edge{};

  // The exact result of a finished game. Bit n of `winners` is seat n.
  static Estimate of_result(std::array<int, kMaxPlayers> scores, u32 winners, int players) {
    for (int& score : scores) score *= kUnit;
    Estimate result = {.margin = leads(scores, players), .edge = edges(scores, players)};
    for (int seat = 0; seat < players; ++seat) {
      result.logit[seat] = ((winners >> seat) & 1) != 0 ? 0 : kLostLogit;
    }
    return result;
  }

  // One number for a seat to maximise: the win first, the margin second. It fits 16 bits, and any
  // finished win ranks above any estimate that has a margin below 500.
  int utility(int seat, int players) const {
    return leads(logit, players)[seat] + margin[seat] / 32;
  }

  Prospects prospects(int players) const {
    Prospects result;
    const int top = *std::max_element(logit.begin(), logit.begin() + players);
    float sum = 0;
    for (int seat = 0; seat < players; ++seat) {
      const int below = logit[seat] - top;
      result.win[seat] =
          below == kLostLogit ? 0 : exp_of_negative(static_cast<float>(below) / kUnit);
      result.margin[seat] = static_cast<float>(margin[seat]) / kUnit;
      result.edge[seat] = static_cast<float>(edge[seat]) / kUnit;
      sum += result.win[seat];
    }
    for (float& share : result.win) share /= sum;
    return result;
  }
};

template <class State>
Estimate result_of(const State& finished) {
  return Estimate::of_result(scores_of(finished), finished.winners(), finished.players());
}

// What an evaluator worked out about a position, and needs again to rate its moves.
struct alignas(64) Insight {
  std::array<std::array<u16, 32>, 7> units;
};

// A policy rates a move by the logarithm of its odds of being best, in these units.
constexpr int kRatingPerLogit = 64;

// An edition with turns of several steps may say where one is under way.
template <class State>
concept Stepped = requires(const State& state) {
  { state.is_mid_turn() } -> std::same_as<bool>;
};

// One thread's use of an evaluation, with whatever it caches.
template <class State>
class Evaluator {
 public:
  using Ratings = FixedList<RatedAction, State::kMaxLegalActions>;

  virtual ~Evaluator() = default;

  // Takes any state, one left by play_briefly() included. A game that has ended gets its result.
  virtual Estimate estimate(const State& state, Insight& insight) = 0;
  // The policy: every legal action, once for twins. A network rates its favorite 0. `insight` is
  // from this state's estimate.
  virtual Ratings rate(const State& state, const Insight& insight) = 0;

  Estimate estimate(const State& state) {
    Insight unused;  // NOLINT(*-member-init)
    return estimate(state, unused);
  }
  Ratings rate(const State& state) {
    Insight insight;  // NOLINT(*-member-init)
    estimate(state, insight);
    return rate(state, insight);
  }
  Prospects prospects(const State& state) { return estimate(state).prospects(state.players()); }
};

// Immutable, and so shared between threads and searches.
class AnyEvaluation {
 public:
  virtual ~AnyEvaluation() = default;
  virtual int players() const = 0;
  // Whether its policy was learned, and so says more than the greedy ratings do.
  virtual bool has_policy() const = 0;
};

template <class State>
class Evaluation : public AnyEvaluation {
 public:
  // The evaluation must outlive these. The first is for a search, which meets many boards again;
  // the second is for one pass over positions, where a large cache would only displace the weights.
  std::unique_ptr<Evaluator<State>> make_evaluator() const { return make_with_cache(512); }
  std::unique_ptr<Evaluator<State>> make_light_evaluator() const { return make_with_cache(2); }

 private:
  virtual std::unique_ptr<Evaluator<State>> make_with_cache(u32 boards_a_seat) const = 0;
};

}  // namespace azul
