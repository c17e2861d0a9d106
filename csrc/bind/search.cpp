// The playing searches. The Python layer checks the arguments' ranges.
#include "batch/lanes/lanes.hpp"
#include "bind/bind.hpp"
#include "bind/exclusive.hpp"
#include "search/alpha_beta.hpp"
#include "search/tree_search.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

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

// A search of one edition's positions, for the number of players that it is bound to, if any.
class AnySearch {
 public:
  virtual ~AnySearch() = default;
  virtual void reset(u64 seed) = 0;
  virtual py::dict search(const py::object& state, std::optional<double> seconds,
                          std::optional<i64> nodes, int top) = 0;
};

// Python tells the two kinds apart.
class AnyAlphaBeta : public AnySearch {};
class AnyTreeSearch : public AnySearch {};

template <class Kind, class Search, class State>
class SearchOf final : public Kind {
 public:
  template <class... Arguments>
  explicit SearchOf(std::optional<int> players, Arguments&&... arguments)
      : players_(players), search_(std::forward<Arguments>(arguments)...) {}

  void reset(u64 seed) override { search_.borrow()->reset(seed); }

  py::dict search(const py::object& object, std::optional<double> seconds, std::optional<i64> nodes,
                  int top) override {
    if (!Boxed<State>::holds(object.ptr())) {
      refuse(Fault::kArgument, "this search takes positions of the edition that it was made for");
    }
    const State& state = Boxed<State>::value(object.ptr());
    check_has_mover(state);
    if (players_) check_players(*players_, state);
    const auto search = search_.borrow();
    Report report = without_gil(search->threads(), [&](Team& team) {
      return search->search(state, {.seconds = seconds, .nodes = nodes}, std::max(top, 1), team);
    });
    if (players_ > 2) {
      for (Candidate& move : report.moves) move.prospects = sharpened(move.prospects);
    }
    return report_as_dict(report, state.to_move());
  }

 private:
  std::optional<int> players_;
  Exclusive<Search> search_;
};

template <class Kind>
py::class_<Kind> bind_kind(py::module_& module, const char* name) {
  return py::class_<Kind>(module, name, py::is_final())
      .def("reset", &Kind::reset, "seed"_a)
      .def("search", &Kind::search, "state"_a, "seconds"_a, "nodes"_a, "top"_a);
}

template <class State>
std::unique_ptr<AnyAlphaBeta> make_alpha_beta(const std::shared_ptr<Evaluation<State>>& evaluation,
                                              int threads, std::size_t bytes) {
  if (evaluation->players() != 2) refuse(Fault::kArgument, "alpha-beta is for two players");
  return std::make_unique<SearchOf<AnyAlphaBeta, AlphaBeta<State>, State>>(
      2, evaluation, std::max(threads, 1), bytes);
}

template <class State>
std::unique_ptr<AnyTreeSearch> make_tree_search(const LeafMethod<State>& method,
                                                std::optional<float> exploration, int threads,
                                                std::size_t bytes) {
  const auto players =
      method.evaluation ? std::optional(method.evaluation->players()) : std::nullopt;
  return std::make_unique<SearchOf<AnyTreeSearch, TreeSearch<State>, State>>(
      players, method, exploration, std::max(threads, 1), bytes);
}

template <class State>
auto evaluating_tree_search(const std::shared_ptr<Evaluation<State>>& evaluation,
                            std::optional<float> exploration, int threads, std::size_t bytes) {
  return make_tree_search<State>({.evaluation = evaluation, .cpu = chosen_cpu()}, exploration,
                                 threads, bytes);
}

auto rolling_tree_search(AnyState like, const py::object& policy, int rollouts,
                         std::optional<float> exploration, int threads, std::size_t bytes) {
  return like.visit([&]<class State>(const State& /*like*/) {
    if (rollouts < 1 || rollouts > LeafMethod<State>::kMaxRollouts) {
      refuse(Fault::kArgument, "rollouts must be from 1 to ", LeafMethod<State>::kMaxRollouts);
    }
    return make_tree_search<State>({.evaluation = nullptr,
                                    .policy = policy_of(policy),
                                    .rollouts = rollouts,
                                    .cpu = chosen_cpu()},
                                   exploration, threads, bytes);
  });
}

}  // namespace

void bind_search(py::module_& module) {
  // An edition that gains an evaluation adds its own two constructors.
  bind_kind<AnyAlphaBeta>(module, "AlphaBeta")
      .def(py::init(&make_alpha_beta<classic::State>), "evaluation"_a.none(false), "threads"_a,
           "memory_bytes"_a);
  bind_kind<AnyTreeSearch>(module, "TreeSearch")
      .def(py::init(&evaluating_tree_search<classic::State>), "evaluation"_a.none(false),
           "exploration"_a, "threads"_a, "memory_bytes"_a)
      .def(py::init(&rolling_tree_search), "like"_a, "policy"_a, "rollouts"_a, "exploration"_a,
           "threads"_a, "memory_bytes"_a);
  module.def(
      "policy_action",
      [](AnyState any, const py::object& policy, u64 seed) {
        return any.visit([&](const auto& state) {
          check_has_mover(state);
          Draws draws = Draws::for_moves(GameKey::of(seed, 0), state.stream());
          return policy_of(policy).choose(state, draws);
        });
      },
      "state"_a, "policy"_a, "seed"_a);
}

}  // namespace azul::bind
