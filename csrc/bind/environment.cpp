// What learners use: observations, the vector environment and guided search. The Python layer
// checks the arguments' ranges.
#include "base/exclusive.hpp"
#include "bind/arrays.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

class BoundEnvironment {
 public:
  BoundEnvironment(States starts, i64 size, Reward reward, int threads)
      : environment_(starts[0]->edition().make_environment(starts, size, reward)),
        size_(size),
        players_(starts[0]->players()),
        actions_(starts[0]->num_actions()),
        observation_size_(size_of(starts[0]->observation_layout())),
        threads_(threads) {}

  void reset(std::optional<u64> seed, const py::tuple& out) {
    const StepArrays arrays = checked(out);
    const auto environment = environment_.borrow();
    const ReleasedGil released;
    Team team(threads_, nullptr);
    environment->reset(seed, arrays, team);
  }

  // No signal is answered midway, so the games never fall out of step.
  void step(const Array<i64>& actions, const py::tuple& out) {
    const std::span numbers(readable<i64>(actions, "actions", {size_}), size_);
    const StepArrays arrays = checked(out);
    const auto environment = environment_.borrow();
    const ReleasedGil released;
    Team team(threads_, nullptr);
    environment->step(numbers, arrays, team);
  }

  py::list states() {
    const auto environment = environment_.borrow();
    py::list states;
    for (i64 index = 0; index < size_; ++index) states.append(boxed(*environment->state(index)));
    return states;
  }

  std::vector<u64> episodes() {
    const auto environment = environment_.borrow();
    std::vector<u64> episodes(size_);
    for (i64 index = 0; index < size_; ++index) episodes[index] = environment->episode(index);
    return episodes;
  }

  void restore(u64 seed, const py::sequence& states, const std::vector<u64>& episodes) {
    const py::tuple held(states);
    environment_.borrow()->restore(seed, states_in(held), episodes);
  }

 private:
  StepArrays checked(const py::tuple& out) const {
    return {.observations = writable<u8>(out[0], "out.observations", {size_, observation_size_}),
            .masks = writable_flags(out[1], "out.masks", {size_, actions_}),
            .to_move = writable<i8>(out[2], "out.to_move", {size_}),
            .rewards = writable<float>(out[3], "out.rewards", {size_, players_}),
            .terminated = writable_flags(out[4], "out.terminated", {size_}),
            .truncated = writable_flags(out[5], "out.truncated", {size_}),
            .final_observations =
                writable<u8>(out[6], "out.final_observations", {size_, observation_size_}),
            .final_scores = writable<i16>(out[7], "out.final_scores", {size_, players_})};
  }

  Exclusive<AnyEnvironment> environment_;
  i64 size_;
  i64 players_;
  i64 actions_;
  i64 observation_size_;
  int threads_;
};

std::unique_ptr<BoundEnvironment> make_environment(const py::sequence& starts, i64 size,
                                                   std::string_view reward, int threads) {
  const py::tuple held(starts);
  return std::make_unique<BoundEnvironment>(
      states_in(held), size, reward == "margin" ? Reward::kMargin : Reward::kWin, threads);
}

Array<u8> observation(const AnyState& state, int seat) {
  if (seat < 0 || seat >= state.players()) refuse(Fault::kArgument, "there is no seat ", seat);
  Array<u8> bytes(size_of(state.observation_layout()));
  state.observe(seat, bytes.mutable_data());
  return bytes;
}

py::list layout_of(const AnyState& state) {
  py::list fields;
  for (const Field& field : state.observation_layout()) {
    fields.append(py::make_tuple(field.name, field.shape, field.high));
  }
  return fields;
}

// `evaluate` gets new arrays at every call, since it may keep them. With an `evaluation`, it also
// gets that one's priors and values.
py::tuple guided_search(const py::sequence& objects, const py::object& evaluate, i64 simulations,
                        float exploration, u64 seed, std::size_t bytes,
                        const std::shared_ptr<AnyEvaluation>& evaluation) {
  const py::tuple held(objects);
  const std::vector<const AnyState*> roots = states_in(held);
  const i64 count = std::ssize(roots);
  const i64 players = roots[0]->players();
  const i64 actions = roots[0]->num_actions();
  const i64 observation_size = size_of(roots[0]->observation_layout());
  const auto search = roots[0]->edition().make_guided_search(roots, {.simulations = simulations,
                                                                     .exploration = exploration,
                                                                     .seed = seed,
                                                                     .bytes = bytes,
                                                                     .evaluation = evaluation});
  while (true) {
    Array<u8> observations({count, observation_size});
    Array<bool> masks({count, actions});
    u8* observed = observations.mutable_data();
    u8* flags = reinterpret_cast<u8*>(masks.mutable_data());
    const i64 waiting =
        without_gil(1, [&](Team& team) { return search->gather(observed, flags, team); });
    if (waiting == 0) break;

    const py::slice rows(0, waiting, 1);
    py::tuple given;
    if (evaluation) {
      Array<float> priors({waiting, actions});
      Array<float> values({waiting, players});
      search->answer(priors.mutable_data(), values.mutable_data());
      given = py::make_tuple(priors, values);
    }
    const py::tuple answer = evaluate(observations[rows], masks[rows], *given);
    const auto* priors = readable<float>(answer[0], "priors", {waiting, actions});
    const auto* values = readable<float>(answer[1], "values", {waiting, players});
    const ReleasedGil released;
    search->learn(priors, values);
  }

  Array<i64> best(count);
  Array<int> visits({count, actions});
  Array<float> values({count, players});
  for (i64 index = 0; index < count; ++index) {
    best.mutable_at(index) =
        search->report(index, visits.mutable_data(index), values.mutable_data(index));
  }
  return py::make_tuple(best, visits, values);
}

}  // namespace

void bind_environment(py::module_& module) {
  py::class_<BoundEnvironment>(module, "Environment", py::is_final())
      .def(py::init(&make_environment), "starts"_a, "size"_a, "reward"_a, "threads"_a)
      .def("reset", &BoundEnvironment::reset, "seed"_a, "out"_a)
      .def("step", &BoundEnvironment::step, "actions"_a, "out"_a)
      .def("states", &BoundEnvironment::states)
      .def("episodes", &BoundEnvironment::episodes)
      .def("restore", &BoundEnvironment::restore, "seed"_a, "states"_a, "episodes"_a);
  module.def("observe", &observation, "state"_a, "seat"_a);
  module.def("observation_layout", &layout_of, "state"_a);
  module.attr("OBSERVATION_VERSION") = kObservationVersion;
  module.def("guided_search", &guided_search, "roots"_a, "evaluate"_a, "simulations"_a,
             "exploration"_a, "seed"_a, "memory_bytes"_a, "evaluation"_a = py::none());
}

}  // namespace azul::bind
