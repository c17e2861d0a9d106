// The shared layers' long-lived objects, for any edition. Each is made for one set of rules, and
// refuses positions of another. One call at a time may use it.
#pragma once

#include <memory>

#include "any/state.hpp"
#include "batch/environment.hpp"
#include "player/deal_odds.hpp"
#include "player/reviewer.hpp"
#include "solver/every_move.hpp"

namespace azul {

struct PlayerRequest {
  Engine engine = Engine::kBest;
  std::shared_ptr<const AnyEvaluation> evaluation;  // Null for rollouts.
  Policy policy;
  std::optional<int> rollouts;
  std::optional<float> exploration;
  int threads = 1;
  std::optional<std::size_t> bytes;
  int level = 0;  // From 1, or 0 for none.
};

class AnyChooser {
 public:
  virtual ~AnyChooser() = default;
  virtual Action choose(const AnyState& state, GameKey key) = 0;
};

class AnyReviewer {
 public:
  virtual ~AnyReviewer() = default;
  virtual const Prospects& prospects() const = 0;
  virtual Judgement move(const AnyState& state, Action played, const Poll& poll) = 0;
  virtual Prospects deal(const AnyState& state, const AnyState& dealt, const Poll& poll) = 0;
};

class AnyPlayer {
 public:
  virtual ~AnyPlayer() = default;
  virtual void reset(u64 seed) = 0;
  virtual Action choose(const AnyState& state, const Limit& limit, const Poll& poll) = 0;
  virtual Analysis analyze(const AnyState& state, const Limit& limit, const Wanted& wanted,
                           const Poll& poll) = 0;
  virtual std::unique_ptr<AnyReviewer> review(const AnyState& start, const Limit& limit, u64 seed,
                                              const Poll& poll) const = 0;
};

class AnyEnvironment {
 public:
  virtual ~AnyEnvironment() = default;
  // With a seed, starts its first games; without, the next ones.
  virtual void reset(std::optional<u64> seed, const StepArrays& out, Team& team) = 0;
  virtual void step(std::span<const i64> actions, const StepArrays& out, Team& team) = 0;
  virtual std::unique_ptr<AnyState> state(i64 index) const = 0;
  virtual u64 episode(i64 index) const = 0;
  virtual void restore(u64 seed, States states, std::span<const u64> episodes) = 0;
};

// As GuidedSearch.
class AnyGuidedSearch {
 public:
  virtual ~AnyGuidedSearch() = default;
  virtual i64 gather(u8* observations, u8* masks, Team& team) = 0;  // Returns the rows written.
  virtual void answer(float* priors, float* values) = 0;            // By the request's evaluation.
  virtual void learn(const float* priors, const float* values) = 0;
  virtual Action report(i64 index, int* visits, float* values) = 0;
};

struct GuidedRequest {
  i64 simulations;
  float exploration;
  u64 seed;
  std::size_t bytes;
  std::shared_ptr<const AnyEvaluation> evaluation;  // May be null.
};

struct SolveRequest {
  Limit limit;
  Goal goal;
  bool every_move;  // A proof for each legal move, best first, in place of one for the position.
  int threads;
  std::size_t bytes;
};

struct DealsRequest {
  Limit limit;
  std::shared_ptr<const AnyEvaluation> evaluation;
  u64 seed;
  int threads;
  std::size_t bytes;
};

using OddsReport = std::function<void(const DealOdds&)>;

}  // namespace azul
