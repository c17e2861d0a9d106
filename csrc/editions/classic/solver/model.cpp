// The original game's round, for the shared prover.
#include "editions/classic/solver/refuter.hpp"
#include "solver/proving_oracle.hpp"

namespace azul::classic {
namespace {

template <int Players>
class DraftingModel {
 public:
  using State = classic::State;
  using Node = classic::Node<Players>;
  using Moves = classic::Moves;
  using Table = TableFor<Players>;

  DraftingModel(const State& root, int hero) : round_(root, hero) {}

  int hero() const { return round_.hero(); }

  std::optional<int> settled_value(const State& state, Bound bound) {
    if (state.phase() != Phase::kDraft) return value_of(state, hero(), bound);
    const Node node = node_of(state);
    if (!node.last && !may_end(round_, node)) return endless_value(bound);
    return std::nullopt;
  }
  Node node_of(const State& state) { return round_.node_of<Players>(state); }
  Action action_of(const State& state, Action move) const { return round_.action_of(state, move); }
  bool sure_to_end(const State& state) {
    return state.phase() == Phase::kDraft && node_of(state).last;
  }

  int sign(const Node& node) const { return round_.sign(node.turn); }
  std::optional<int> leaf_value(const Node& node, Bound bound) {
    return classic::leaf_value(round_, node, bound);
  }
  Moves moves(const Node& node, Bound bound, Action hint) {
    return ordering_.moves(round_, node, bound, hint);
  }
  Node after(const Node& node, Action move) { return round_.after(node, move); }
  void learn(const Node& node, const Moves& moves, int best) {
    ordering_.learn(round_, node, moves, best);
  }

  // Drafts of one offer are a family.
  static int family(Action move) { return move / kTargets; }
  std::optional<int> refute([[maybe_unused]] const Node& node, [[maybe_unused]] int family,
                            [[maybe_unused]] Bound bound, [[maybe_unused]] int goal,
                            [[maybe_unused]] Meter& meter) {
    if constexpr (Players == 2) {
      constexpr int kSmallestRefuted = 6;
      if (node.size() < kSmallestRefuted || !node.tiles_left) return std::nullopt;
      if (!refuter_) refuter_ = std::make_unique<Refuter>(round_, node.size());
      return refuter_->refute(node, family, bound, goal, meter);
    }
    return std::nullopt;
  }

  static bool has_key(const Node& node) { return node.tiles_left; }
  typename Table::Key key(const Node& node, Bound bound) const {
    return key_of(node, bound, round_.variant().colored);
  }

 private:
  Round round_;
  Ordering<Players> ordering_;
  std::unique_ptr<Refuter> refuter_;  // Its tables are made only for a large enough node.
};

}  // namespace

std::unique_ptr<Oracle<State>> make_oracle(const State& root, const SolverOptions& options) {
  if (root.players() == 2) return std::make_unique<ProvingOracle<DraftingModel<2>>>(root, options);
  if (root.players() == 3) return std::make_unique<ProvingOracle<DraftingModel<3>>>(root, options);
  return std::make_unique<ProvingOracle<DraftingModel<4>>>(root, options);
}

}  // namespace azul::classic
