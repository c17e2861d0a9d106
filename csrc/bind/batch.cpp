// Simulation and move counting. The Python layer checks the arguments' ranges.
#include "bind/bind.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

constexpr std::string_view kScalar = "scalar";

std::string_view name_of(Cpu cpu) { return kCpuNames[static_cast<int>(cpu)]; }

std::optional<Cpu> cpu_named(std::optional<std::string_view> name) {
  if (!name) return chosen_cpu();
  if (*name == kScalar) return std::nullopt;
  return cpu_up_to(*name);
}

py::dict simulate_games(const AnyState& start, i64 count, const py::object& chooser, u64 seed,
                        u64 first_game, int threads, bool with_events,
                        std::optional<std::string_view> cpu_name) {
  const Policy policy = policy_of(chooser);
  const std::optional<Cpu> cpu = cpu_named(cpu_name);
  const i64 players = start.players();
  py::array_t<i16> scores({count, players});
  py::array_t<bool> won({count, players});
  py::array_t<u8> rounds(count);
  py::array_t<i16> moves(count);
  py::array_t<u8> end_reasons(count);
  std::vector<std::string> events(with_events ? count : 0);
  const Games games = {
      .seed = seed,
      .first = first_game,
      .count = count,
      .results = {.scores = scores.mutable_data(),
                  .won = won.mutable_data(),
                  .rounds = rounds.mutable_data(),
                  .moves = moves.mutable_data(),
                  .end_reasons = reinterpret_cast<EndReason*>(end_reasons.mutable_data()),
                  .events = with_events ? events.data() : nullptr}};

  const Tally tally = without_gil(threads, [&](Team& team) {
    return start.edition().simulate(start, policy, games, cpu, team);
  });
  return py::dict(
      "scores"_a = scores, "won"_a = won, "rounds"_a = rounds, "moves"_a = moves,
      "end_reasons"_a = end_reasons, "events"_a = events,
      "score_counts"_a =
          py::array_t<i64>({players, i64{tally.scores()}}, tally.score_counts.data()),
      "winner_counts"_a = py::array_t<i64>(i64{1} << players, tally.winner_counts.data()),
      "end_counts"_a = py::array_t<i64>(std::ssize(tally.end_counts), tally.end_counts.data()),
      "total_rounds"_a = tally.rounds, "total_moves"_a = tally.moves);
}

}  // namespace

void bind_batch(py::module_& module) {
  module.attr("POLICIES") = names_of(kPolicyNames);
  module.def(
      "is_compiled_policy",
      [](const py::object& object) {
        return PyCapsule_IsValid(object.ptr(), compiled::kCapsuleName) != 0;
      },
      "object"_a);
  module.def("simulate", &simulate_games, "start"_a, "games"_a, "policy"_a, "seed"_a,
             "first_game"_a, "threads"_a, "events"_a = false, "cpu"_a = py::none());
  module.def(
      "simulation_path",
      [](const AnyState& start, const py::object& policy) {
        const bool lanes = start.edition().plays_on_lanes(start, policy_of(policy));
        return lanes ? name_of(chosen_cpu()) : kScalar;
      },
      "start"_a, "policy"_a);
  module.def("cpu", [] { return name_of(chosen_cpu()); });
  module.def("cpus", [] {
    return tuple_of(static_cast<int>(best_cpu()) + 1, [](int level) { return kCpuNames[level]; });
  });
  module.def(
      "perft",
      [](const AnyState& start, unsigned depth) {
        const int plies = static_cast<int>(std::min(depth, 255U));
        return without_gil(1,
                           [&](Team& team) { return start.edition().perft(start, plies, team); });
      },
      "state"_a, "depth"_a);
}

}  // namespace azul::bind
