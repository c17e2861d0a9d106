// The vector environment and observations. The Python layer checks the arguments' ranges.
#include "batch/environment.hpp"

#include "bind/arrays.hpp"
#include "bind/exclusive.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

class AnyEnvironment {
 public:
  virtual ~AnyEnvironment() = default;
  virtual void reset(std::optional<u64> seed, const py::tuple& out) = 0;
  virtual void step(const Array<i64>& actions, const py::tuple& out) = 0;
  virtual py::list states() = 0;
  virtual std::vector<u64> episodes() = 0;
  virtual void restore(u64 seed, const std::vector<AnyState>& states,
                       const std::vector<u64>& episodes) = 0;
};

template <class State>
class EnvironmentOf final : public AnyEnvironment {
 public:
  EnvironmentOf(const std::vector<State>& starts, i64 size, Reward reward, int threads)
      : environment_(starts, size, reward),
        like_(starts[0]),
        size_(size),
        observation_size_(size_of(observation_layout(like_))),
        threads_(threads) {}

  void reset(std::optional<u64> seed, const py::tuple& out) override {
    const StepArrays arrays = checked(out);
    const auto environment = environment_.borrow();
    const ReleasedGil released;
    Team team(threads_, nullptr);
    if (seed) environment->reseed(*seed);
    environment->reset(seed.has_value(), arrays, team);
  }

  // No signal is answered midway, so the games never fall out of step.
  void step(const Array<i64>& actions, const py::tuple& out) override {
    const std::span numbers(readable<i64>(actions, "actions", {size_}), size_);
    const StepArrays arrays = checked(out);
    const auto environment = environment_.borrow();
    const ReleasedGil released;
    Team team(threads_, nullptr);
    environment->step(environment->checked(numbers), arrays, team);
  }

  py::list states() override {
    const auto environment = environment_.borrow();
    py::list states;
    for (i64 index = 0; index < size_; ++index) states.append(environment->state(index));
    return states;
  }

  std::vector<u64> episodes() override {
    const auto environment = environment_.borrow();
    std::vector<u64> episodes(size_);
    for (i64 index = 0; index < size_; ++index) episodes[index] = environment->episode(index);
    return episodes;
  }

  void restore(u64 seed, const std::vector<AnyState>& states,
               const std::vector<u64>& episodes) override {
    if (std::ssize(states) != size_ || std::ssize(episodes) != size_) {
      refuse(Fault::kArgument, "expected ", size_, " games to restore");
    }
    const auto environment = environment_.borrow();
    environment->reseed(seed);
    for (i64 index = 0; index < size_; ++index) {
      check_has_mover(states[index].as(like_));
      environment->restore(index, states[index].as(like_), episodes[index]);
    }
  }

 private:
  StepArrays checked(const py::tuple& out) const {
    const i64 players = like_.players();
    return {.observations = writable<u8>(out[0], "out.observations", {size_, observation_size_}),
            .masks = writable_flags(out[1], "out.masks", {size_, like_.num_actions()}),
            .to_move = writable<i8>(out[2], "out.to_move", {size_}),
            .rewards = writable<float>(out[3], "out.rewards", {size_, players}),
            .terminated = writable_flags(out[4], "out.terminated", {size_}),
            .truncated = writable_flags(out[5], "out.truncated", {size_}),
            .final_observations =
                writable<u8>(out[6], "out.final_observations", {size_, observation_size_}),
            .final_scores = writable<i16>(out[7], "out.final_scores", {size_, players})};
  }

  Exclusive<Environment<State>> environment_;
  State like_;
  i64 size_;
  i64 observation_size_;
  int threads_;
};

std::unique_ptr<AnyEnvironment> make_environment(const std::vector<AnyState>& starts, i64 size,
                                                 std::string_view reward, int threads) {
  return starts.at(0).visit(
      [&]<class State>(const State& first) -> std::unique_ptr<AnyEnvironment> {
        return std::make_unique<EnvironmentOf<State>>(
            all_like(first, starts), size, reward == "margin" ? Reward::kMargin : Reward::kWin,
            threads);
      });
}

Array<u8> observation(AnyState any, int seat) {
  return any.visit([seat](const auto& state) {
    if (seat < 0 || seat >= state.players()) refuse(Fault::kArgument, "there is no seat ", seat);
    Array<u8> bytes(size_of(observation_layout(state)));
    observe(state, seat, bytes.mutable_data());
    return bytes;
  });
}

py::list layout_of(AnyState any) {
  py::list fields;
  for (const Field& field :
       any.visit([](const auto& state) { return observation_layout(state); })) {
    fields.append(py::make_tuple(field.name, field.shape, field.high));
  }
  return fields;
}

}  // namespace

void bind_environment(py::module_& module) {
  py::class_<AnyEnvironment>(module, "Environment", py::is_final())
      .def(py::init(&make_environment), "starts"_a, "size"_a, "reward"_a, "threads"_a)
      .def("reset", &AnyEnvironment::reset, "seed"_a, "out"_a)
      .def("step", &AnyEnvironment::step, "actions"_a, "out"_a)
      .def("states", &AnyEnvironment::states)
      .def("episodes", &AnyEnvironment::episodes)
      .def("restore", &AnyEnvironment::restore, "seed"_a, "states"_a, "episodes"_a);
  module.def("observe", &observation, "state"_a, "seat"_a);
  module.def("observation_layout", &layout_of, "state"_a);
  module.attr("OBSERVATION_VERSION") = kObservationVersion;
}

}  // namespace azul::bind
