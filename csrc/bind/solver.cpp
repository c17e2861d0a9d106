// The endgame solver. The Python layer checks the arguments' ranges.
#include "solver/solver.hpp"

#include "bind/bind.hpp"
#include "bind/exclusive.hpp"

namespace azul::bind {
namespace {

using namespace classic;
using namespace py::literals;

py::dict proof_as_dict(const Proof& proof) {
  return py::dict("lower"_a = proof.lower, "upper"_a = proof.upper,
                  "outcome"_a = kOutcomeNames[static_cast<int>(proof.outcome)],
                  "best"_a = proof.line[0], "pv"_a = proof.line, "nodes"_a = proof.nodes,
                  "complete"_a = proof.complete);
}

py::dict solve(Exclusive<Solver<State>>& self, std::optional<double> seconds,
               std::optional<i64> nodes, std::string_view goal, std::optional<i64> action,
               const py::object& progress) {
  const auto solver = self.borrow();
  std::optional<Action> first;
  if (action) {
    first = existing_action(solver->root(), *action);
    check_legal(solver->root(), *first);
  }
  const bool reports = !progress.is_none();
  Proof proof;
  {
    ReleasedGil released;
    const auto report = [&](const Proof& so_far) {
      released.visit_python([&] {
        if (reports) progress(proof_as_dict(so_far));
      });
    };
    proof = solver->solve({.seconds = seconds, .nodes = nodes},
                          goal == "outcome" ? Goal::kOutcome : Goal::kMargin, first, report);
  }
  return proof_as_dict(proof);
}

}  // namespace

void bind_solver(py::module_& module) {
  py::class_<Exclusive<Solver<State>>>(module, "Solver", py::is_final())
      .def(py::init([](const State& state, int threads, std::size_t bytes) {
             check_has_mover(state);
             return std::make_unique<Exclusive<Solver<State>>>(
                 state, SolverOptions{.hero = state.to_move(),
                                      .threads = std::max(threads, 1),
                                      .table_bytes = bytes});
           }),
           "state"_a, "threads"_a, "memory_bytes"_a)
      .def("solve", &solve, "seconds"_a, "nodes"_a, "goal"_a, "action"_a = py::none(),
           "progress"_a = py::none());
  module.def("may_end", [](const State& state) { return may_end(state); }, "state"_a);
  module.def("may_end", [](AnyState /*state*/) { return false; }, "state"_a);
  module.attr("SOLVED_VARIANTS") = variants_of<classic::Edition>();
}

}  // namespace azul::bind
