// Values lines that end at a deal by what lies beyond it. Every line meets the same deals, each is
// searched or solved from its start, and a greater limit buys both more deals and deeper searches.
#pragma once

#include <mutex>

#include "player/deal_crew.hpp"

namespace azul {

// The position at the end of a line.
template <class State>
State after_line(State state, const std::vector<Action>& line) {
  for (const Action action : line) state.play(action);
  return state;
}

template <class State>
class AcrossDeals {
 public:
  explicit AcrossDeals(const PlayerOptions<State>& options) : options_(options), crew_(options) {}

  void reset(u64 seed) {
    seed_ = seed;
    crew_.reset(seed);
  }

  // Whether the allowance is worth spending on so many lines.
  bool can_afford(const Limit& limit, int lines) const {
    return nodes_in(limit) >= lines * kFewestNodes;
  }

  // Corrects the prospects of the moves whose lines end at a deal. A root that awaits one takes an
  // empty line. With `only_best`, lines are dropped as they fall behind, and the best comes first.
  void refine(const State& root, std::vector<Candidate>& moves, bool only_best,
              Allowance& allowance) {
    std::vector<Line> lines;
    lines.reserve(moves.size());
    for (const Candidate& move : moves) lines.push_back(line_of(root, move));
    const int seat = root.to_move();
    const auto open = std::ranges::count_if(lines, &Line::open);
    if (open == 0) return;
    // The best of a few rollouts is mostly the luckiest, so each deal gets just one.
    const double each = nodes_in(allowance.left()) / static_cast<double>(open);
    const i64 effort = options_.leaves.evaluation ? effort_for(each) : 1;

    std::mutex mutex;
    crew_.run(allowance, [&](auto& hand, i64 number) {
      std::vector<std::optional<Prospects>> found(lines.size());
      for (std::size_t index = 0; index < lines.size(); ++index) {
        if (const std::scoped_lock lock(mutex); !lines[index].open) continue;
        found[index] = value(hand, lines[index].leaf, number, effort);
        if (!found[index]) return false;
      }
      const std::scoped_lock lock(mutex);
      for (std::size_t index = 0; index < lines.size(); ++index) {
        if (found[index]) lines[index].add(*found[index]);
      }
      return !only_best || drop_the_worst(lines, seat);
    });

    for (std::size_t index = 0; index < lines.size(); ++index) {
      moves[index].prospects = lines[index].mean();
    }
    if (!only_best) return;
    const auto best = std::ranges::max_element(
        lines, {}, [seat](const Line& line) { return std::pair(!line.dropped, line.worth(seat)); });
    std::swap(moves[0], moves[best - lines.begin()]);
  }

 private:
  static constexpr int kSolverRate = 2;          // Its nodes take half the time of a search's.
  static constexpr i64 kSolvingEffort = 24'000;  // For a deal. With less, proofs rarely finish.
  static constexpr int kFewestNodes = 4'000;     // For a line.
  static constexpr float kWinPerPoint = 0.02F;

  struct Line {
    State leaf;
    Prospects prior;
    float prior_weight;  // In deals.
    bool open;           // It is given more deals.
    bool dropped = false;
    Prospects sum{};
    float deals = 0;

    void add(const Prospects& found) {
      sum.add(found, 1);
      deals += 1;
    }
    Prospects mean() const {
      if (deals == 0) return prior;
      Prospects blend;
      blend.add(sum, 1 / (deals + prior_weight));
      blend.add(prior, prior_weight / (deals + prior_weight));
      return blend;
    }
    float worth(int seat) const {
      const Prospects prospects = mean();
      return prospects.win[seat] + kWinPerPoint * prospects.margin[seat];
    }
  };

  // The evaluation's opinion counts for some deals, and for more where the line is long, since the
  // players may then well avoid the position that the deals are tried on.
  Line line_of(const State& root, const Candidate& move) const {
    const State leaf = after_line(root, move.line);
    const auto plies = static_cast<float>(move.line.size());
    const float weight = options_.leaves.evaluation ? 4 + plies : 0;
    return {.leaf = leaf,
            .prior = move.prospects,
            .prior_weight = weight,
            .open = leaf.needs_deal() && move.proven == Outcome::kUnknown};
  }

  // Roughly, for a limit of time.
  double nodes_in(const Limit& limit) const {
    const double per_second = (options_.uses_alpha_beta() ? 1.2e6 : 2.5e5) * crew_.threads();
    return std::min(limit.seconds.value_or(1e9) * per_second,
                    static_cast<double>(limit.nodes.value_or(std::numeric_limits<i64>::max())));
  }

  // The nodes for each deal grow as the power 5/8 of a line's, and so the deals as the power 3/8.
  static i64 effort_for(double nodes) {
    const double root = std::sqrt(nodes);
    return std::max<i64>(static_cast<i64>(1.5 * root * std::sqrt(std::sqrt(root))), 1);
  }

  std::optional<Prospects> value(auto& hand, State state, i64 number, i64 effort) const {
    deal_on(state, series_key(seed_, number));
    const bool solves = effort >= kSolvingEffort && state.players() == 2 && worth_solving(state);
    const Outcome outcome =
        solves ? hand.prove(state, 0, 4 * effort, kSolverRate, 64 << 20) : Outcome::kUnknown;
    // Once the outcome is proven, a short search will do for the margin.
    auto found = hand.search(state, outcome == Outcome::kUnknown ? effort : effort / 8);
    if (found && outcome != Outcome::kUnknown) award(*found, winners_of(outcome, 0));
    return found;
  }

  // Successive halving, by the share of the limit spent. False once nothing is left to compare.
  bool drop_the_worst(std::vector<Line>& lines, int seat) const {
    const double spent = crew_.share_spent();
    std::size_t room = lines.size();
    if (spent > 0.25) room = spent > 0.5 ? 2 : 3;
    std::vector<Line*> kept;
    for (Line& line : lines) {
      if (!line.dropped) kept.push_back(&line);
    }
    std::ranges::stable_sort(kept, std::greater(),
                             [seat](const Line* line) { return line->worth(seat); });
    for (; kept.size() > room; kept.pop_back()) {
      kept.back()->dropped = true;
      kept.back()->open = false;
    }
    return std::ranges::any_of(kept, &Line::open);
  }

  PlayerOptions<State> options_;
  DealCrew<State> crew_;
  u64 seed_ = 0;
};

}  // namespace azul
