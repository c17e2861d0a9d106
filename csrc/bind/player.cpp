// Players and reviewers. The Python layer checks the arguments' ranges.
#include "batch/lanes/lanes.hpp"
#include "bind/bind.hpp"
#include "bind/exclusive.hpp"
#include "player/reviewer.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

template <class Work>
auto with_poll(Work work) {
  ReleasedGil released;
  return work(Poll([&released] { released.visit_python([] {}); }));
}

std::optional<std::string_view> name_or_none(const auto& names, auto value) {
  const auto index = static_cast<std::size_t>(value);
  return index == 0 ? std::nullopt : std::optional(names[index]);
}

py::tuple by_seat(const std::array<float, kMaxPlayers>& numbers, int players) {
  return tuple_of(players, [&](int seat) { return numbers[seat]; });
}

py::dict analysis_as_dict(const Analysis& analysis, int seat) {
  py::list moves;
  for (const Candidate& move : analysis.moves) {
    moves.append(py::dict(
        "action"_a = move.line[0], "win_chance"_a = std::min(move.prospects.win[seat], 1.0F),
        "margin"_a = move.prospects.margin[seat], "pv"_a = py::tuple(py::cast(move.line)),
        "proven"_a = name_or_none(kOutcomeNames, move.proven), "exact"_a = move.exact));
  }
  return py::dict("moves"_a = moves, "nodes"_a = analysis.nodes, "rollouts"_a = analysis.rollouts,
                  "depth"_a = analysis.depth);
}

class AnyReviewer {
 public:
  virtual ~AnyReviewer() = default;
  virtual py::tuple win_chances() = 0;
  virtual py::dict move(AnyState state, i64 played) = 0;
  virtual py::tuple deal(AnyState state, AnyState dealt, int samples) = 0;
};

template <class State>
class ReviewerOf final : public AnyReviewer {
 public:
  ReviewerOf(const State& start, const PlayerOptions<State>& options, const Limit& limit, u64 seed)
      : like_(start), reviewer_(options, limit, seed) {
    with_poll([&](const Poll& poll) { reviewer_.borrow()->start(start, poll); });
  }

  py::tuple win_chances() override {
    return by_seat(reviewer_.borrow()->prospects().win, like_.players());
  }

  py::dict move(AnyState any, i64 played) override {
    const State& state = any.as(like_);
    const Action action = existing_action(state, played);
    check_legal(state, action);
    const auto reviewer = reviewer_.borrow();
    const Judgement found =
        with_poll([&](const Poll& poll) { return reviewer->move(state, action, poll); });
    return py::dict("line"_a = found.line, "loss"_a = found.loss,
                    "best_win_chance"_a = found.best_win_chance, "exact"_a = found.exact,
                    "decided"_a = found.decided,
                    "verdict"_a = name_or_none(kVerdictNames, found.verdict));
  }

  py::tuple deal(AnyState before, AnyState after, int samples) override {
    const State& state = before.as(like_);
    const State& dealt = after.as(like_);
    const auto reviewer = reviewer_.borrow();
    const Prospects luck =
        with_poll([&](const Poll& poll) { return reviewer->deal(state, dealt, samples, poll); });
    return py::make_tuple(by_seat(luck.margin, state.players()),
                          by_seat(luck.win, state.players()));
  }

 private:
  State like_;
  Exclusive<Reviewer<State>> reviewer_;
};

class AnyPlayer {
 public:
  virtual ~AnyPlayer() = default;
  virtual void reset(u64 seed) = 0;
  virtual Action choose(AnyState state, const Limit& limit, const Level* level) = 0;
  virtual py::dict analyze(AnyState state, const Limit& limit, int top) = 0;
  virtual std::unique_ptr<AnyReviewer> review(AnyState start, const Limit& limit, u64 seed) = 0;
};

template <class State>
class PlayerOf final : public AnyPlayer {
 public:
  PlayerOf(const State& like, const PlayerOptions<State>& options)
      : like_(like), player_(options) {}

  void reset(u64 seed) override { player_.borrow()->reset(seed); }

  Action choose(AnyState any, const Limit& limit, const Level* level) override {
    const State& state = playable(any);
    const auto player = player_.borrow();
    return with_poll([&](const Poll& poll) {
      return level != nullptr ? player->choose(state, *level, poll)
                              : player->choose(state, limit, poll);
    });
  }

  py::dict analyze(AnyState any, const Limit& limit, int top) override {
    const State& state = playable(any);
    const auto player = player_.borrow();
    const Analysis analysis =
        with_poll([&](const Poll& poll) { return player->analyze(state, limit, top, poll); });
    return analysis_as_dict(analysis, state.to_move());
  }

  std::unique_ptr<AnyReviewer> review(AnyState start, const Limit& limit, u64 seed) override {
    return std::make_unique<ReviewerOf<State>>(start.as(like_), player_.borrow()->options(), limit,
                                               seed);
  }

 private:
  const State& playable(AnyState any) const {
    const State& state = any.as(like_);
    check_has_mover(state);
    return state;
  }

  State like_;
  Exclusive<Player<State>> player_;
};

template <class State>
LeafMethod<State> leaves_of(const State& like, const py::object& leaves,
                            std::optional<int> rollouts) {
  if (py::isinstance<Evaluation<State>>(leaves)) {
    const auto evaluation = leaves.cast<std::shared_ptr<Evaluation<State>>>();
    check_players(evaluation->players(), like);
    return {.evaluation = evaluation, .cpu = chosen_cpu()};
  }
  constexpr int kRandomRollouts = 32;  // They run on the lanes, which a single one would waste.
  const Policy policy = policy_of(leaves);
  const int count = rollouts.value_or(policy == Policy::kRandom ? kRandomRollouts : 1);
  if (count < 1 || count > LeafMethod<State>::kMaxRollouts) {
    refuse(Fault::kArgument, "rollouts must be from 1 to ", LeafMethod<State>::kMaxRollouts);
  }
  return {.evaluation = nullptr, .policy = policy, .rollouts = count, .cpu = chosen_cpu()};
}

std::unique_ptr<AnyPlayer> make_player(AnyState any, std::string_view engine,
                                       const py::object& leaves, std::optional<int> rollouts,
                                       std::optional<float> exploration, int threads,
                                       std::optional<std::size_t> bytes) {
  const auto* named = std::ranges::find(kEngineNames, engine);
  if (named == kEngineNames.end()) refuse(Fault::kArgument, "unknown engine ", engine);
  return any.visit([&]<class State>(const State& like) -> std::unique_ptr<AnyPlayer> {
    const PlayerOptions<State> options = {
        .engine = static_cast<Engine>(named - kEngineNames.begin()),
        .leaves = leaves_of(like, leaves, rollouts),
        .exploration = exploration,
        .threads = std::max(threads, 1),
        .bytes = bytes};
    if (options.engine == Engine::kAlphaBeta && !options.uses_alpha_beta()) {
      refuse(Fault::kArgument, "alphabeta plays two-player games only, not ", like.players(),
             "; use best or mcts");
    }
    return std::make_unique<PlayerOf<State>>(like, options);
  });
}

}  // namespace

void bind_player(py::module_& module) {
  using Seconds = std::optional<double>;
  using Nodes = std::optional<i64>;
  py::class_<AnyReviewer>(module, "Reviewer", py::is_final())
      .def("win_chances", &AnyReviewer::win_chances)
      .def("move", &AnyReviewer::move, "state"_a, "played"_a)
      .def("deal", &AnyReviewer::deal, "state"_a, "dealt"_a, "samples"_a);
  py::class_<AnyPlayer>(module, "Player", py::is_final())
      .def(py::init(&make_player), "like"_a, "engine"_a, "leaves"_a, "rollouts"_a = py::none(),
           "exploration"_a = py::none(), "threads"_a = 1, "memory_bytes"_a = py::none())
      .def("reset", &AnyPlayer::reset, "seed"_a)
      .def(
          "choose",
          [](AnyPlayer& self, AnyState state, Seconds seconds, Nodes nodes) {
            return self.choose(state, {.seconds = seconds, .nodes = nodes}, nullptr);
          },
          "state"_a, "seconds"_a, "nodes"_a)
      .def(
          "choose_at_level",
          [](AnyPlayer& self, AnyState state, std::size_t level) {
            return self.choose(state, {}, &kLevels.at(level - 1));
          },
          "state"_a, "level"_a)
      .def(
          "analyze",
          [](AnyPlayer& self, AnyState state, Seconds seconds, Nodes nodes, int top) {
            return self.analyze(state, {.seconds = seconds, .nodes = nodes}, std::max(top, 1));
          },
          "state"_a, "seconds"_a, "nodes"_a, "top"_a)
      .def(
          "review",
          [](AnyPlayer& self, AnyState start, Seconds seconds, Nodes nodes, u64 seed) {
            return self.review(start, {.seconds = seconds, .nodes = nodes}, seed);
          },
          "start"_a, "seconds"_a, "nodes"_a, "seed"_a);
  module.attr("LEVELS") = kLevels.size();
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
