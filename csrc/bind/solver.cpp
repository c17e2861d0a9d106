// The endgame solver. The Python layer checks the arguments' ranges.
#include "bind/bind.hpp"
#include "bind/stop.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

py::list as_dicts(const std::vector<Proof>& proofs) {
  py::list dicts;
  for (const Proof& proof : proofs) {
    dicts.append(py::dict("lower"_a = proof.lower, "upper"_a = proof.upper,
                          "outcome"_a = kOutcomeNames[static_cast<int>(proof.outcome)],
                          "best"_a = proof.line[0], "pv"_a = py::tuple(py::cast(proof.line)),
                          "nodes"_a = proof.nodes, "seconds"_a = proof.seconds,
                          "complete"_a = proof.complete));
  }
  return dicts;
}

py::list solve(const AnyState& state, std::optional<double> seconds, std::optional<i64> nodes,
               std::string_view goal, bool every_move, int threads, std::size_t bytes,
               const py::object& progress) {
  const ContextStop stop;
  const SolveRequest request = {.limit = stop.limit(seconds, nodes),
                                .goal = goal == "outcome" ? Goal::kOutcome : Goal::kMargin,
                                .every_move = every_move,
                                .threads = threads,
                                .bytes = bytes};
  const bool reports = !progress.is_none();
  std::vector<Proof> proofs;
  {
    ReleasedGil released;
    proofs = state.edition().solve(state, request, [&](const std::vector<Proof>& so_far) {
      released.visit_python([&] {
        if (reports) progress(as_dicts(so_far));
      });
    });
  }
  return as_dicts(proofs);
}

py::dict as_dict(const DealOdds& odds, int players) {
  const auto seats = [players](const DealOdds::BySeat& numbers) {
    return tuple_of(players, [&](int seat) { return numbers[seat]; });
  };
  return py::dict("win_chances"_a = seats(odds.win), "errors"_a = seats(odds.error),
                  "lower"_a = seats(odds.lower), "upper"_a = seats(odds.upper),
                  "deals"_a = odds.deals, "proven"_a = odds.proven, "distinct"_a = odds.distinct,
                  "nodes"_a = odds.nodes);
}

py::dict solve_deals(const AnyState& state, std::optional<double> seconds, std::optional<i64> nodes,
                     const std::shared_ptr<AnyEvaluation>& evaluation, u64 seed, int threads,
                     std::size_t bytes, const py::object& progress) {
  const ContextStop stop;
  const DealsRequest request = {.limit = stop.limit(seconds, nodes),
                                .evaluation = evaluation,
                                .seed = seed,
                                .threads = threads,
                                .bytes = bytes};
  const bool reports = !progress.is_none();
  DealOdds odds;
  {
    ReleasedGil released;
    odds = state.edition().solve_deals(state, request, [&](const DealOdds& so_far) {
      released.visit_python([&] {
        if (reports) progress(as_dict(so_far, state.players()));
      });
    });
  }
  return as_dict(odds, state.players());
}

}  // namespace

void bind_solver(py::module_& module) {
  module.def("solve_deals", &solve_deals, "state"_a, "seconds"_a, "nodes"_a,
             "evaluation"_a.none(false), "seed"_a, "threads"_a, "memory_bytes"_a, "progress"_a);
  module.def("solve", &solve, "state"_a, "seconds"_a, "nodes"_a, "goal"_a, "every_move"_a,
             "threads"_a, "memory_bytes"_a, "progress"_a);
  module.def("check_may_end", &check_may_end, "state"_a);
  module.def("may_end", [](const AnyState& state) { return state.may_end(); }, "state"_a);
}

}  // namespace azul::bind
