// Simulation and move counting. The Python layer checks the arguments' ranges.
#include "base/exclusive.hpp"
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

// A list has one for each seat.
std::vector<Policy> policies_of(const py::object& object) {
  if (!py::isinstance<py::list>(object)) return {policy_of(object)};
  std::vector<Policy> policies;
  for (const py::handle each : object) policies.push_back(policy_of(each));
  return policies;
}

void bind_chooser(const py::module_& module) {
  using BoundChooser = Exclusive<AnyChooser>;
  py::class_<BoundChooser>(module, "Chooser", py::is_final())
      .def(py::init([](const AnyState& like, const py::object& policy) {
             return std::make_unique<BoundChooser>(
                 like.edition().make_chooser(like, policy_of(policy)));
           }),
           "like"_a, "policy"_a)
      .def(
          "choose",
          [](BoundChooser& self, const AnyState& state, u64 seed) {
            return self.borrow()->choose(state, GameKey::of(seed, 0));
          },
          "state"_a, "seed"_a);
}

// The moves, and a row of terms for each, padded with 0.
py::tuple list_terms(const AnyState& state) {
  const std::vector<MoveTerms> moves = state.edition().terms_of(state);
  py::array_t<u16> terms({std::ssize(moves), py::ssize_t{kMostTerms}});
  std::fill_n(terms.mutable_data(), terms.size(), 0);
  std::vector<Action> actions;
  for (const MoveTerms& move : moves) {
    std::ranges::copy(move.terms, terms.mutable_data(std::ssize(actions)));
    actions.push_back(move.action);
  }
  return py::make_tuple(actions, terms);
}

py::dict simulate_games(const AnyState& start, i64 count, const py::object& policy, u64 seed,
                        u64 first_game, int threads, bool with_events,
                        std::optional<std::string_view> cpu_name) {
  const std::vector<Policy> policies = policies_of(policy);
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
    return start.edition().simulate(start, policies, games, cpu, team);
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

Policy policy_of(py::handle object) {
  if (PyCapsule_IsValid(object.ptr(), compiled::kCapsuleName) != 0) {
    void* function = PyCapsule_GetPointer(object.ptr(), compiled::kCapsuleName);
    return {.kind = PolicyKind::kCompiled,
            .function = reinterpret_cast<compiled::Function>(function)};
  }
  Policy policy;
  if (py::isinstance<py::tuple>(object)) {
    py::handle weights;
    std::tie(object, weights, policy.level, policy.nodes) =
        object.cast<std::tuple<py::handle, py::handle, int, i64>>();
    if (py::isinstance<py::bytes>(weights)) {
      const auto bytes = weights.cast<std::string_view>();
      policy.weights.assign(bytes.begin(), bytes.end());
    } else {
      policy.evaluation = weights.cast<std::shared_ptr<AnyEvaluation>>();
    }
  }
  const std::string_view name = text_of(object, "policy");
  const auto index = std::ranges::find(kPolicyNames, name) - kPolicyNames.begin();
  if (index == std::ssize(kPolicyNames)) refuse(Fault::kArgument, "unknown policy ", name);
  policy.kind = static_cast<PolicyKind>(index);
  return policy;
}

void bind_batch(py::module_& module) {
  bind_chooser(module);
  module.attr("SKILLED_PER_LOGIT") = kSkilledPerLogit;
  module.def(
      "skilled_prior", [](const AnyState& like) { return like.edition().prior_of(like); },
      "like"_a);
  module.def("skilled_terms", &list_terms, "state"_a);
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
        const std::vector<Policy> policies = policies_of(policy);
        const bool lanes =
            policies.size() == 1 && start.edition().plays_on_lanes(start, policies[0].kind);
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
