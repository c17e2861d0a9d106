// Players and their reviews. The Python layer checks the arguments' ranges.
#include "any/deepening.hpp"
#include "base/exclusive.hpp"
#include "bind/bind.hpp"
#include "bind/data.hpp"
#include "bind/poll.hpp"
#include "bind/stop.hpp"
#include "coach/review.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

std::optional<std::string_view> name_or_none(const auto& names, auto value) {
  const auto index = static_cast<std::size_t>(value);
  return index == 0 ? std::nullopt : std::optional(names[index]);
}

using Seconds = std::optional<double>;
using Nodes = std::optional<i64>;
using BoundPlayer = Exclusive<AnyPlayer>;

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
  return with_poll([&](const Poll& poll, ReleasedGil& /*released*/) {
    return player->choose(state, limit, poll);
  });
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
  const auto search = [&](const Poll& poll, ReleasedGil& released) {
    if (!deepens) return player->analyze(state, limit, {top, only}, poll);
    return deepen(*player, state, limit, {top, only}, poll, [&](const Analysis& so_far) {
      released.visit_python([&] { progress(as_dict(state, so_far)); });
    });
  };
  return as_dict(state, with_poll(search));
}

py::object review(BoundPlayer& self, const py::object& fields, Seconds seconds, Nodes nodes,
                  u64 seed, const py::object& progress) {
  const Data given = any_from_python(fields);
  const History game{DataField(given)};
  const auto player = self.borrow();
  return to_python(with_poll([&](const Poll& poll, ReleasedGil& released) {
    return coach::review(*player, game, {.seconds = seconds, .nodes = nodes}, seed, poll,
                         [&](int done) { released.visit_python([&] { progress(done); }); });
  }));
}

}  // namespace

void bind_player(const py::module_& module) {
  py::class_<BoundPlayer>(module, "Player", py::is_final())
      .def(py::init(&make_player), "like"_a, "engine"_a, "leaves"_a, "rollouts"_a = py::none(),
           "exploration"_a = py::none(), "threads"_a = 1, "memory_bytes"_a = py::none(),
           "level"_a = 0)
      .def(
          "reset", [](BoundPlayer& self, u64 seed) { self.borrow()->reset(seed); }, "seed"_a)
      .def("choose", &choose, "state"_a, "seconds"_a, "nodes"_a)
      .def("analyze", &analyze, "state"_a, "seconds"_a, "nodes"_a, "top"_a,
           "only"_a = std::vector<i64>(), "progress"_a = py::none())
      .def("review", &review, "game"_a, "seconds"_a, "nodes"_a, "seed"_a, "progress"_a);
  py::class_<StopFlag, std::shared_ptr<StopFlag>>(module, "Stop", py::is_final())
      .def(py::init<>())
      .def("set", &StopFlag::set, "delay"_a = 0)
      .def_property_readonly("heeded", &StopFlag::heeded);
  module.attr("STOP") = stop_variable();
  module.attr("POLL") = poll_variable();
  module.attr("LEVELS") = kLevels.size();
}

}  // namespace azul::bind
