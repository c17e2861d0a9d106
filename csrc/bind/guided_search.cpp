// Searches guided by the caller's network. The Python layer checks the arguments' ranges.
#include "search/guided_search.hpp"

#include "bind/arrays.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

// `evaluate` gets new arrays at every call, since it may keep them.
template <class State>
py::tuple run(const std::vector<State>& roots, const py::object& evaluate, i64 simulations,
              float exploration, u64 seed, std::size_t bytes) {
  for (const State& root : roots) check_has_mover(root);
  const i64 count = std::ssize(roots);
  const i64 players = roots[0].players();
  const i64 actions = roots[0].num_actions();
  const i64 observation_size = size_of(observation_layout(roots[0]));
  GuidedSearch<State> search(roots, simulations, exploration, seed, bytes);
  while (true) {
    Array<u8> observations({count, observation_size});
    Array<bool> masks({count, actions});
    u8* observed = observations.mutable_data();
    u8* flags = reinterpret_cast<u8*>(masks.mutable_data());
    without_gil(1, [&](Team& team) { search.gather(observed, flags, team); });
    const i64 waiting = search.waiting();
    if (waiting == 0) break;

    const py::slice rows(0, waiting, 1);
    const py::tuple answer = evaluate(observations[rows], masks[rows]);
    const auto* priors = readable<float>(answer[0], "priors", {waiting, actions});
    const auto* values = readable<float>(answer[1], "values", {waiting, players});
    const ReleasedGil released;
    search.learn(priors, values);
  }

  Array<i64> best(count);
  Array<int> visits({count, actions});
  Array<float> values({count, players});
  for (i64 index = 0; index < count; ++index) {
    best.mutable_at(index) =
        search.report(index, visits.mutable_data(index), values.mutable_data(index));
  }
  return py::make_tuple(best, visits, values);
}

}  // namespace

void bind_guided_search(py::module_& module) {
  module.def(
      "guided_search",
      [](const std::vector<AnyState>& roots, const py::object& evaluate, i64 simulations,
         float exploration, u64 seed, std::size_t bytes) {
        return roots.at(0).visit([&](const auto& first) {
          return run(all_like(first, roots), evaluate, simulations, exploration, seed, bytes);
        });
      },
      "roots"_a, "evaluate"_a, "simulations"_a, "exploration"_a, "seed"_a, "memory_bytes"_a);
}

}  // namespace azul::bind
