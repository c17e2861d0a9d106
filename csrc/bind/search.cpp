// The playing searches. The Python layer checks the arguments' ranges.
#include "batch/lanes/lanes.hpp"
#include "bind/bind.hpp"
#include "bind/exclusive.hpp"
#include "search/alpha_beta.hpp"
#include "search/tree_search.hpp"

namespace azul::bind {
namespace {

using classic::State;
using namespace py::literals;
using SharedEvaluation = std::shared_ptr<Evaluation<State>>;

// A search, and the number of players that it is bound to, if any.
template <class Search>
struct Searcher {
  template <class... Arguments>
  explicit Searcher(std::optional<int> players, Arguments&&... arguments)
      : players(players), search(std::forward<Arguments>(arguments)...) {}

  std::optional<int> players;
  Exclusive<Search> search;
};

py::dict report_as_dict(const Report& report, int seat) {
  py::list moves;
  for (const Candidate& move : report.moves) {
    py::object proven = py::none();
    if (move.proven != Outcome::kUnknown)
      proven = py::str(kOutcomeNames[static_cast<int>(move.proven)]);
    moves.append(py::dict(
        "action"_a = move.line[0], "win_chance"_a = std::min(move.prospects.win[seat], 1.0F),
        "margin"_a = move.prospects.margin[seat], "pv"_a = move.line, "proven"_a = proven));
  }
  return py::dict("moves"_a = moves, "nodes"_a = report.nodes, "rollouts"_a = report.rollouts,
                  "depth"_a = report.depth);
}

template <class Search>
py::class_<Searcher<Search>> bind_searcher(py::module_& module, const char* name) {
  return py::class_<Searcher<Search>>(module, name, py::is_final())
      .def(
          "reset", [](Searcher<Search>& self, u64 seed) { self.search.borrow()->reset(seed); },
          "seed"_a)
      .def(
          "search",
          [](Searcher<Search>& self, const State& state, std::optional<double> seconds,
             std::optional<i64> nodes, int top) {
            check_has_mover(state);
            if (self.players) check_players(*self.players, state);
            const auto search = self.search.borrow();
            const Report report = without_gil(search->threads(), [&](Team& team) {
              return search->search(state, {.seconds = seconds, .nodes = nodes}, std::max(top, 1),
                                    team);
            });
            return report_as_dict(report, state.to_move());
          },
          "state"_a, "seconds"_a, "nodes"_a, "top"_a);
}

auto make_alpha_beta(const SharedEvaluation& evaluation, int threads, std::size_t bytes) {
  if (evaluation->players() != 2) refuse(Fault::kArgument, "alpha-beta is for two players");
  return std::make_unique<Searcher<AlphaBeta<State>>>(2, evaluation, std::max(threads, 1), bytes);
}

auto make_tree_search(const py::object& leaf, int rollouts, std::optional<float> exploration,
                      int threads, std::size_t bytes) {
  LeafMethod<State> method = {.evaluation = nullptr, .rollouts = rollouts, .cpu = chosen_cpu()};
  std::optional<int> players;
  if (py::isinstance<Evaluation<State>>(leaf)) {
    method.evaluation = leaf.cast<SharedEvaluation>();
    players = method.evaluation->players();
  } else {
    method.policy = policy_named(text_of(leaf, "policy"));
    if (rollouts < 1 || rollouts > LeafMethod<State>::kMaxRollouts) {
      refuse(Fault::kArgument, "rollouts must be from 1 to ", LeafMethod<State>::kMaxRollouts);
    }
  }
  return std::make_unique<Searcher<TreeSearch<State>>>(players, method, exploration,
                                                       std::max(threads, 1), bytes);
}

}  // namespace

void bind_search(py::module_& module) {
  bind_searcher<AlphaBeta<State>>(module, "AlphaBeta")
      .def(py::init(&make_alpha_beta), "evaluation"_a.none(false), "threads"_a, "memory_bytes"_a);
  bind_searcher<TreeSearch<State>>(module, "TreeSearch")
      .def(py::init(&make_tree_search), "leaf"_a, "rollouts"_a, "exploration"_a, "threads"_a,
           "memory_bytes"_a);
  module.def(
      "policy_action",
      [](const State& state, std::string_view policy, u64 seed) {
        check_has_mover(state);
        Draws draws = Draws::for_moves(GameKey::of(seed, 0), state.round());
        return choose_action(policy_named(policy), state, draws);
      },
      "state"_a, "policy"_a, "seed"_a);
}

}  // namespace azul::bind
