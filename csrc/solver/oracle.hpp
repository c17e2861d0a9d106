// Answers probes about any state of one round, on as many threads as pay.
#pragma once

#include <memory>
#include <span>

#include "search/budget.hpp"
#include "solver/value.hpp"

namespace azul::classic {

// The value is at least `value` where that is at least the probe's beta, and else at most `value`.
struct Answer {
  int value;
  Action move;  // Where the mover's side succeeded, a move by which it does; else maybe kNoAction.
};

// The threads of one solve, each with its meter.
struct Workforce {
  Team& team;
  std::span<Meter> meters;
};

class Oracle {
 public:
  // The hero is the root's mover.
  static std::unique_ptr<Oracle> make(const State& root, int threads, std::size_t table_bytes);
  virtual ~Oracle() = default;

  // Is the value at least `beta`? No answer means that the budget ran out.
  virtual std::optional<Answer> probe(const State& state, Bound bound, int beta,
                                      const Workforce& workforce) = 0;

  // A quick estimate of the value.
  virtual int guess(const State& state, Bound bound, Meter& meter) = 0;

  // The two bounds are known to be equal.
  virtual bool sure_to_end(const State& state) = 0;
};

}  // namespace azul::classic
