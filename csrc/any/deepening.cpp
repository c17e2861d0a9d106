#include "any/deepening.hpp"

namespace azul {
namespace {

constexpr double kFirstStage = 4'000;  // Nodes.
constexpr double kGrowth = 2.5;

// A small stage may end early only because it cannot afford to cross a deal or to solve.
bool has_settled(const Analysis& analysis, double allowed) {
  constexpr double kAmple = 150'000;
  if (analysis.moves.empty()) return false;
  return std::ranges::all_of(analysis.moves, &Candidate::exact) ||
         (allowed > kAmple && static_cast<double>(analysis.nodes) < allowed / 4);
}

}  // namespace

Analysis deepen(AnyPlayer& player, const AnyState& state, const Limit& limit, const Wanted& wanted,
                const Poll& poll, const std::function<void(const Analysis&)>& report) {
  Allowance allowance(limit, poll);
  Analysis known;
  i64 effort = 0;       // That went into `known` alone.
  double expected = 0;  // Seconds for this stage.
  double stage = kFirstStage;
  while (true) {
    // A stage takes all that is left if the next could not be longer, and so would know less.
    Limit part = allowance.left();
    const bool last = (part.nodes && static_cast<double>(*part.nodes) < stage * (1 + kGrowth)) ||
                      (part.seconds && *part.seconds < expected * (1 + kGrowth));
    if (!last) part.nodes = static_cast<i64>(stage);
    const Clock::time_point began = Clock::now();
    Analysis latest = player.analyze(state, part, wanted, poll);
    expected = std::chrono::duration<double>(Clock::now() - began).count() * kGrowth;
    allowance.spend(latest.nodes);

    const bool cut = allowance.exhausted();
    const bool done = last || cut || has_settled(latest, stage);
    if (!cut || latest.nodes >= effort) {
      effort = latest.nodes;
      known = std::move(latest);
    }
    known.nodes = allowance.nodes_spent();
    if (done) return known;
    report(known);
    stage = std::min(stage * kGrowth, 1e18);
  }
}

}  // namespace azul
