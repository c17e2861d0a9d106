// Players and reviewers. The Python layer checks the arguments' ranges.
#include "any/deepening.hpp"
#include "base/exclusive.hpp"
#include "bind/bind.hpp"
#include "bind/stop.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

// Signals reach only the main thread. A search on another one is interrupted by the function in
// this context variable, which it calls whenever it looks for a signal.
py::handle poll_variable() {
  static const py::handle variable = PyContextVar_New("poll", Py_None);
  return variable;
}

void call_poll() {
  if (const py::object poll = poll_variable().attr("get")(); !poll.is_none()) poll();
}

template <class Work>
auto with_poll(Work work) {
  ReleasedGil released;
  return work(Poll([&released] { released.visit_python(call_poll); }));
}

std::optional<std::string_view> name_or_none(const auto& names, auto value) {
  const auto index = static_cast<std::size_t>(value);
  return index == 0 ? std::nullopt : std::optional(names[index]);
}

using Seconds = std::optional<double>;
using Nodes = std::optional<i64>;
using BoundPlayer = Exclusive<AnyPlayer>;

struct BoundReviewer {
  BoundReviewer(std::unique_ptr<AnyReviewer> any, int seats)
      : reviewer(std::move(any)), players(seats) {}

  Exclusive<AnyReviewer> reviewer;
  int players;
};

std::unique_ptr<BoundPlayer> make_player(const AnyState& like, std::string_view engine,
                                         const py::object& leaves, std::optional<int> rollouts,
                                         std::optional<float> exploration, int threads,
                                         std::optional<std::size_t> bytes, int level) {
  const auto index = std::ranges::find(kEngineNames, engine) - kEngineNames.begin();
  if (index == std::ssize(kEngineNames)) refuse(Fault::kArgument, "unknown engine ", engine);
  const bool evaluates = py::isinstance<AnyEvaluation>(leaves);
  const PlayerRequest request = {
      .engine = static_cast<Engine>(index),
      .evaluation = evaluates ? leaves.cast<std::shared_ptr<AnyEvaluation>>() : nullptr,
      .policy = evaluates ? Policy() : policy_of(leaves),
      .rollouts = rollouts,
      .exploration = exploration,
      .threads = threads,
      .bytes = bytes,
      .level = level};
  return std::make_unique<BoundPlayer>(like.edition().make_player(like, request));
}

Action choose(BoundPlayer& self, const AnyState& state, Seconds seconds, Nodes nodes) {
  const auto player = self.borrow();
  const ContextStop stop;
  const Limit limit = stop.limit(seconds, nodes);
  return with_poll([&](const Poll& poll) { return player->choose(state, limit, poll); });
}

py::dict as_dict(const AnyState& state, const Analysis& analysis) {
  const int seat = state.to_move();
  py::list moves;
  for (const Candidate& move : analysis.moves) {
    moves.append(py::dict(
        "action"_a = move.line[0], "win_chance"_a = std::min(move.prospects.win[seat], 1.0F),
        "margin"_a = move.prospects.margin[seat], "pv"_a = py::tuple(py::cast(move.line)),
        "proven"_a = name_or_none(kOutcomeNames, move.proven), "exact"_a = move.exact,
        "why"_a = state.reason(move.line)));
  }
  return py::dict("moves"_a = moves, "nodes"_a = analysis.nodes, "rollouts"_a = analysis.rollouts,
                  "depth"_a = analysis.depth,
                  "win_chances"_a = by_seat(analysis.prospects.win, state.players()),
                  "margins"_a = by_seat(analysis.prospects.margin, state.players()));
}

py::dict analyze(BoundPlayer& self, const AnyState& state, Seconds seconds, Nodes nodes, int top,
                 const std::vector<i64>& numbers, const py::object& progress) {
  std::vector<Action> only;
  only.reserve(numbers.size());
  for (const i64 number : numbers) only.push_back(state.existing_action(number));
  const auto player = self.borrow();
  const ContextStop stop;
  const Limit limit = stop.limit(seconds, nodes);
  const bool deepens = !progress.is_none();
  const auto search = [&] {
    ReleasedGil released;
    const Poll poll = [&released] { released.visit_python(call_poll); };
    if (!deepens) return player->analyze(state, limit, {top, only}, poll);
    return deepen(*player, state, limit, {top, only}, poll, [&](const Analysis& so_far) {
      released.visit_python([&] { progress(as_dict(state, so_far)); });
    });
  };
  return as_dict(state, search());
}

std::unique_ptr<BoundReviewer> review(BoundPlayer& self, const AnyState& start, Seconds seconds,
                                      Nodes nodes, u64 seed) {
  const auto player = self.borrow();
  const Limit limit = {.seconds = seconds, .nodes = nodes};
  return std::make_unique<BoundReviewer>(
      with_poll([&](const Poll& poll) { return player->review(start, limit, seed, poll); }),
      start.players());
}

py::dict judge_move(BoundReviewer& self, const AnyState& state, i64 played) {
  const Action action = state.existing_action(played);
  const auto reviewer = self.reviewer.borrow();
  const Judgement found =
      with_poll([&](const Poll& poll) { return reviewer->move(state, action, poll); });
  return py::dict("line"_a = found.line, "loss"_a = found.loss,
                  "best_win_chance"_a = found.best_win_chance, "exact"_a = found.exact,
                  "decided"_a = found.decided,
                  "verdict"_a = name_or_none(kVerdictNames, found.verdict));
}

py::tuple judge_deal(BoundReviewer& self, const AnyState& state, const AnyState& dealt) {
  const auto reviewer = self.reviewer.borrow();
  const Prospects luck =
      with_poll([&](const Poll& poll) { return reviewer->deal(state, dealt, poll); });
  return py::make_tuple(by_seat(luck.margin, self.players), by_seat(luck.win, self.players));
}

}  // namespace

void bind_player(const py::module_& module) {
  py::class_<BoundReviewer>(module, "Reviewer", py::is_final())
      .def("win_chances",
           [](BoundReviewer& self) {
             return by_seat(self.reviewer.borrow()->prospects().win, self.players);
           })
      .def("move", &judge_move, "state"_a, "played"_a)
      .def("deal", &judge_deal, "state"_a, "dealt"_a);
  py::class_<BoundPlayer>(module, "Player", py::is_final())
      .def(py::init(&make_player), "like"_a, "engine"_a, "leaves"_a, "rollouts"_a = py::none(),
           "exploration"_a = py::none(), "threads"_a = 1, "memory_bytes"_a = py::none(),
           "level"_a = 0)
      .def(
          "reset", [](BoundPlayer& self, u64 seed) { self.borrow()->reset(seed); }, "seed"_a)
      .def("choose", &choose, "state"_a, "seconds"_a, "nodes"_a)
      .def("analyze", &analyze, "state"_a, "seconds"_a, "nodes"_a, "top"_a,
           "only"_a = std::vector<i64>(), "progress"_a = py::none())
      .def("review", &review, "start"_a, "seconds"_a, "nodes"_a, "seed"_a);
  py::class_<StopFlag, std::shared_ptr<StopFlag>>(module, "Stop", py::is_final())
      .def(py::init<>())
      .def("set", &StopFlag::set, "delay"_a = 0)
      .def_property_readonly("heeded", &StopFlag::heeded);
  module.attr("STOP") = stop_variable();
  module.attr("POLL") = poll_variable();
  module.attr("LEVELS") = kLevels.size();
}

}  // namespace azul::bind
