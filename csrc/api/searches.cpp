#include "any/answers.hpp"
#include "any/deepening.hpp"
#include "api/call.hpp"
#include "api/weights.hpp"
#include "base/exclusive.hpp"
#include "base/json.hpp"

using namespace azul;
using namespace azul::api;

static_assert(AZUL_LEVELS == kLevels.size());

struct azul_engine {  // NOLINT(readability-identifier-naming)
  explicit azul_engine(std::unique_ptr<AnyPlayer> any) : player(std::move(any)) {}

  Exclusive<AnyPlayer> player;
};

namespace {

struct Options : azul_options {
  explicit Options(const azul_options* given)
      : azul_options(given != nullptr ? *given : azul_options{}) {
#ifdef __EMSCRIPTEN__
    constexpr int kMostThreads = 1;
    constexpr int kMostMegabytes = 1024;
#else
    constexpr int kMostThreads = 256;
    constexpr int kMostMegabytes = 1 << 16;
#endif
    check_range("level", level, 0, AZUL_LEVELS);
    check_range("threads", threads, 0, kMostThreads);
    check_range("memory_mb", memory_mb, 0, kMostMegabytes);
  }

  std::optional<std::size_t> bytes() const {
    return memory_mb > 0 ? std::optional(static_cast<std::size_t>(memory_mb) << 20) : std::nullopt;
  }
};

// One search's limit, its callbacks and its clock.
class Run {
 public:
  Run(const azul_limit* given, double usual_seconds)
      : given_(given != nullptr ? *given : azul_limit{}) {
    if (std::isnan(given_.seconds) || given_.seconds < 0) {
      refuse(Fault::kArgument, "seconds must be a number from 0 up");
    }
    check_range("nodes", given_.nodes, 0, i64{1} << 62);
    if (given_.seconds == 0 && given_.nodes == 0) given_.seconds = usual_seconds;
  }

  Limit limit() const {
    const bool timed = given_.seconds > 0 && std::isfinite(given_.seconds);
    return {.seconds = timed ? std::optional(given_.seconds - seconds()) : std::nullopt,
            .nodes = given_.nodes > 0 ? std::optional<i64>(given_.nodes) : std::nullopt,
            .stop = given_.stop != nullptr ? &stop_ : nullptr};
  }
  double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }
  bool reports() const { return given_.progress != nullptr; }
  void report(const auto& write, const auto& found) const {
    if (reports()) given_.progress(write(found).c_str(), given_.context);
  }

 private:
  azul_limit given_;
  Stop stop_ = [this] { return given_.stop(given_.context) != 0; };
  Clock::time_point began_ = Clock::now();
};

constexpr double kSearchSeconds = 1;
constexpr double kSolveSeconds = 10;

}  // namespace

azul_status azul_engine_new(const char* variant, int players, const azul_options* options,
                            azul_engine** engine, azul_error* error) {
  return guarded(error, [&] {
    azul_engine*& made = pointed_at(engine, "engine") = nullptr;
    const Options given(options);
    const auto like = initial_state(text_at(variant, "variant"), players);
    PlayerRequest request;
    request.evaluation = evaluation_for(*like, given.weights);
    request.level = given.level;
    request.threads = given.threads;
    request.bytes = given.bytes();
    auto player = like->edition().make_player(*like, request);
    player->reset(given.seed);
    made = std::make_unique<azul_engine>(std::move(player)).release();
  });
}

azul_status azul_engine_reset(azul_engine* engine, uint64_t seed, azul_error* error) {
  return guarded(error, [&] { pointed_at(engine, "engine").player.borrow()->reset(seed); });
}

// NOLINTNEXTLINE(misc-const-correctness): it ends what it points at.
void azul_engine_free(azul_engine* engine) { delete engine; }

azul_status azul_move(azul_engine* engine, const char* position, const azul_limit* limit, char* out,
                      size_t size, azul_error* error) {
  return answered(out, size, error, [&] {
    const Run run(limit, kSearchSeconds);
    const auto state = position_at(position);
    const auto player = pointed_at(engine, "engine").player.borrow();
    return state->format_action(player->choose(*state, run.limit(), nullptr));
  });
}

azul_status azul_analyze(azul_engine* engine, const char* position, int top,
                         const azul_limit* limit, char* out, size_t size, azul_error* error) {
  return answered(out, size, error, [&] {
    const Run run(limit, kSearchSeconds);
    const auto state = position_at(position);
    check_range("top", top, 1, 1000);
    const auto player = pointed_at(engine, "engine").player.borrow();
    const auto write = [&](const Analysis& found) {
      return json_of(data_of(*state, found, top, run.seconds()));
    };
    if (!run.reports()) return write(player->analyze(*state, run.limit(), {.top = top}, nullptr));
    return write(deepen(*player, *state, run.limit(), {.top = top}, nullptr,
                        [&](const Analysis& so_far) { run.report(write, so_far); }));
  });
}

azul_status azul_solve(const char* position, int outcome_only, const azul_options* options,
                       const azul_limit* limit, char* out, size_t size, azul_error* error) {
  return answered(out, size, error, [&] {
    const Run run(limit, kSolveSeconds);
    const Options given(options);
    const auto state = position_at(position);
    const SolveRequest request = {.limit = run.limit(),
                                  .goal = outcome_only != 0 ? Goal::kOutcome : Goal::kMargin,
                                  .every_move = false,
                                  .threads = given.threads,
                                  .bytes = given.bytes().value_or(kSolverBytes)};
    const auto write = [&](const std::vector<Proof>& found) {
      return json_of(data_of(*state, found[0]));
    };
    return write(state->edition().solve(
        *state, request, [&](const std::vector<Proof>& so_far) { run.report(write, so_far); }));
  });
}

azul_status azul_solve_deals(const char* position, const azul_options* options,
                             const azul_limit* limit, char* out, size_t size, azul_error* error) {
  return answered(out, size, error, [&] {
    const Run run(limit, kSolveSeconds);
    const Options given(options);
    const auto state = position_at(position);
    const auto evaluation = evaluation_for(*state, given.weights);
    const DealsRequest request = {.limit = run.limit(),
                                  .evaluation = evaluation,
                                  .seed = given.seed,
                                  .threads = given.threads,
                                  .bytes = given.bytes().value_or(kSolverBytes)};
    const auto write = [&](const DealOdds& odds) {
      return json_of(data_of(*state, odds, run.seconds()));
    };
    return write(state->edition().solve_deals(
        *state, request, [&](const DealOdds& so_far) { run.report(write, so_far); }));
  });
}
