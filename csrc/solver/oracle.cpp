#include <deque>

#include "solver/prover.hpp"

namespace azul::classic {
namespace {

template <int Players>
class OracleFor final : public Oracle<State> {
 public:
  OracleFor(const State& root, const SolverOptions& options)
      : root_(root),
        threads_(options.threads),
        table_(options.table_bytes),
        stores_left_(table_.capacity() / 2) {
    provers_.emplace_back(root, options.hero, table_);
  }

  std::optional<Answer> probe(const State& state, Bound bound, int beta,
                              const Workforce& workforce) override {
    if (state.phase() != Phase::kDraft)
      return Answer{.value = value_of(state, round().hero(), bound), .move = kNoAction};
    const Node<Players> node = round().template node_of<Players>(state);
    if (!node.last && !may_end(round(), node))
      return Answer{.value = endless_value(bound), .move = kNoAction};

    // A probe pauses to call in more threads or to grow the table, and resumes from the table.
    constexpr i64 kStoresAlone = 256;
    constexpr i64 kNoLimit = std::numeric_limits<i64>::max();
    for (bool shared = false;; shared = threads_ > 1) {
      const i64 room = table_.can_grow() ? stores_left_ : kNoLimit;
      const i64 allowed = threads_ > 1 && !shared ? std::min(room, kStoresAlone) : room;
      Probe probe = {.bound = bound, .beta = beta, .shared = shared, .stores_left = allowed};
      std::optional<Answer> answer = shared ? together(node, probe, workforce)
                                            : provers_[0].answer(node, probe, workforce.meters[0]);
      stores_left_ -= allowed - probe.stores_left;
      if (answer) {
        answer->move = round().action_of(state, answer->move);
        return answer;
      }
      if (std::ranges::any_of(workforce.meters, &Meter::exhausted)) return std::nullopt;
      if (stores_left_ <= 0 && table_.can_grow()) grow(workforce);
    }
  }

  int guess(const State& state, Bound bound, Meter& meter) override {
    if (state.phase() != Phase::kDraft) return value_of(state, round().hero(), bound);
    const Node<Players> node = round().template node_of<Players>(state);
    return provers_[0].guess(node, bound, -kEndless, kEndless, meter);
  }

  bool sure_to_end(const State& state) override {
    return state.phase() == Phase::kDraft && round().template node_of<Players>(state).last;
  }

 private:
  Round& round() { return provers_[0].round(); }

  std::optional<Answer> together(const Node<Players>& node, Probe& probe,
                                 const Workforce& workforce) {
    while (std::ssize(provers_) < threads_) provers_.emplace_back(root_, round().hero(), table_);
    std::optional<Answer> first;
    std::atomic<bool> answered = false;
    table_.share(true);
    workforce.team.run([&](int member) {
      const std::optional<Answer> answer =
          provers_[member].answer(node, probe, workforce.meters[member]);
      if (answer && !answered.exchange(true)) first = answer;
      probe.done = true;
    });
    table_.share(false);
    return first;
  }

  // Moving a large table takes a while, so one that would outlast the budget stays as it is.
  void grow(const Workforce& workforce) {
    constexpr auto kTimePerEntry = std::chrono::nanoseconds(60);
    if (workforce.meters[0].has_time(table_.capacity() * kTimePerEntry)) {
      table_.grow([&workforce] { workforce.team.keep_going(0); });
    }
    // The other threads wait while one moves the table, so with several it gets fuller first.
    stores_left_ = table_.capacity() / (threads_ > 1 ? 1 : 2);
  }

  State root_;
  int threads_;
  TableFor<Players> table_;
  i64 stores_left_;
  std::deque<Prover<Players>> provers_;
};

}  // namespace

std::unique_ptr<Oracle<State>> make_oracle(const State& root, const SolverOptions& options) {
  if (root.players() == 2) return std::make_unique<OracleFor<2>>(root, options);
  if (root.players() == 3) return std::make_unique<OracleFor<3>>(root, options);
  return std::make_unique<OracleFor<4>>(root, options);
}

}  // namespace azul::classic
