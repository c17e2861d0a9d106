// Evaluations, made from arrays of weights, and what their training asks of the core.
#include "bind/arrays.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;
using SharedEvaluation = std::shared_ptr<AnyEvaluation>;
using CpuName = std::optional<std::string_view>;

// A step's targets are these, by seat.
constexpr std::array kTargets = {&Prospects::win, &Prospects::margin, &Prospects::edge};

Cpu cpu_or_chosen(CpuName name) { return name ? cpu_up_to(*name) : chosen_cpu(); }

template <class Number>
Arrays<Number> arrays_in(const py::dict& named, const AnyModel& model) {
  Arrays<Number> arrays;
  for (const ArraySpec& spec : model.specs()) {
    const py::object array = named[py::str(spec.name)];
    const Shape shape = {spec.copies, spec.rows, spec.width};
    if constexpr (std::is_const_v<Number>) {
      arrays.emplace_back(readable<std::remove_const_t<Number>>(array, spec.name, shape),
                          spec.size());
    } else {
      arrays.emplace_back(writable<Number>(array, spec.name, shape), spec.size());
    }
  }
  return arrays;
}

py::dict array_specs(const AnyState& like, std::string_view kind) {
  const py::dict specs;
  for (const ArraySpec& spec : like.edition().model(kind).specs()) {
    specs[py::str(spec.name)] = py::make_tuple(spec.copies, spec.rows, spec.width, spec.unit);
  }
  return specs;
}

SharedEvaluation make_evaluation(const AnyState& like, std::string_view kind,
                                 const py::dict& arrays, CpuName cpu) {
  const AnyModel& model = like.edition().model(kind);
  return model.make(like.players(), arrays_in<const int>(arrays, model), cpu_or_chosen(cpu));
}

py::tuple evaluate(const AnyEvaluation& evaluation, const py::sequence& objects) {
  const py::tuple held(objects);
  const std::vector<const AnyState*> states = states_in(held);
  const std::vector<py::ssize_t> shape = {std::ssize(states), evaluation.players()};
  Array<float> wins(shape);
  Array<float> margins(shape);
  float* win = wins.mutable_data();
  float* margin = margins.mutable_data();
  without_gil(
      1, [&](Team& team) { states[0]->edition().evaluate(states, evaluation, win, margin, team); });
  return py::make_tuple(wins, margins);
}

py::dict as_arrays(const std::vector<TrainingGame>& games, py::ssize_t players) {
  py::ssize_t count = 0;
  for (const TrainingGame& game : games) count += std::ssize(game.steps);
  Array<u64> keys(std::ssize(games));
  Array<u16> starts(std::ssize(games));
  Array<u16> lengths(std::ssize(games));
  Array<u16> played(count);
  Array<u16> best(count);
  Array<float> targets({count, std::ssize(kTargets), players});
  py::ssize_t row = 0;
  float* next_target = targets.mutable_data();
  for (py::ssize_t index = 0; index < std::ssize(games); ++index) {
    keys.mutable_at(index) = std::bit_cast<u64>(games[index].key);
    starts.mutable_at(index) = static_cast<u16>(games[index].start);
    lengths.mutable_at(index) = static_cast<u16>(games[index].steps.size());
    for (const Step& step : games[index].steps) {
      played.mutable_at(row) = step.played;
      best.mutable_at(row++) = step.target.best;
      for (const auto part : kTargets) {
        next_target = std::copy_n((step.target.prospects.*part).begin(), players, next_target);
      }
    }
  }
  return py::dict("keys"_a = keys, "starts"_a = starts, "lengths"_a = lengths, "played"_a = played,
                  "best"_a = best, "targets"_a = targets);
}

py::dict self_play(const SharedEvaluation& evaluation, const py::sequence& objects, i64 games,
                   i64 nodes, i64 ending_nodes, float horizon, u64 seed, u64 first_game,
                   int threads) {
  const py::tuple held(objects);
  const std::vector<const AnyState*> starts = states_in(held);
  const AnyModel& model = starts[0]->edition().model("network");
  const SelfPlayRun run = {
      .games = std::max<i64>(games, 0),
      .options = {nodes, std::max(nodes, ending_nodes), std::max(horizon, 1.0F)},
      .seed = seed,
      .first = first_game};
  const auto played = without_gil(
      threads, [&](Team& team) { return model.self_play(evaluation, starts, run, team); });
  return as_arrays(played, evaluation->players());
}

std::vector<StoredExample> examples_in(const py::dict& batch, const Array<u16>& played,
                                       i64 players) {
  const auto count = static_cast<i64>(py::len(batch["keys"]));
  const auto* keys = readable<u64>(batch["keys"], "keys", {count});
  const auto* starts = readable<u16>(batch["starts"], "starts", {count});
  const auto* firsts = readable<i64>(batch["firsts"], "firsts", {count});
  const auto* steps = readable<i64>(batch["steps"], "steps", {count});
  const auto* best = readable<u16>(batch["best"], "best", {count});
  const auto* targets =
      readable<float>(batch["targets"], "targets", {count, std::ssize(kTargets), players});
  const std::span all(played.data(), played.size());
  std::vector<StoredExample> examples;
  examples.reserve(count);
  for (i64 index = 0; index < count; ++index) {
    if (firsts[index] < 0 || firsts[index] > steps[index] || steps[index] > played.size()) {
      refuse(Fault::kArgument, "a stored game has no step ", steps[index]);
    }
    Target target = {.prospects = {}, .best = best[index]};
    for (const auto part : kTargets) {
      std::copy_n(targets, players, (target.prospects.*part).begin());
      targets += players;
    }
    examples.push_back({.key = std::bit_cast<GameKey>(keys[index]),
                        .start = starts[index],
                        .played = all.subspan(firsts[index], steps[index] - firsts[index]),
                        .target = target});
  }
  return examples;
}

py::tuple add_gradient(std::string_view kind, const py::sequence& objects, const Array<u16>& played,
                       const py::dict& batch, const py::dict& weights, const py::dict& gradient,
                       CpuName cpu) {
  const py::tuple held(objects);
  const std::vector<const AnyState*> starts = states_in(held);
  const AnyModel& model = starts[0]->edition().model(kind);
  const Loss loss = model.add_gradient(starts, examples_in(batch, played, starts[0]->players()),
                                       arrays_in<const float>(weights, model),
                                       arrays_in<float>(gradient, model), cpu_or_chosen(cpu));
  return py::make_tuple(loss.value, loss.policy);
}

}  // namespace

void bind_learning(py::module_& module) {
  py::class_<AnyEvaluation, SharedEvaluation>(module, "Evaluation", py::is_final())
      .def(py::init(&make_evaluation), "like"_a, "kind"_a, "arrays"_a, "cpu"_a = py::none())
      .def("evaluate", &evaluate, "states"_a);
  module.def("array_specs", &array_specs, "like"_a, "kind"_a);
  module.def("self_play", &self_play, "evaluation"_a.none(false), "starts"_a, "games"_a, "nodes"_a,
             "ending_nodes"_a, "horizon"_a, "seed"_a, "first_game"_a, "threads"_a);
  module.def("add_gradient", &add_gradient, "kind"_a, "starts"_a, "played"_a, "batch"_a,
             "weights"_a, "gradient"_a, "cpu"_a = py::none());
}

}  // namespace azul::bind
