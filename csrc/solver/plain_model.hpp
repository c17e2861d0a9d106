// A round for the prover that needs nothing but an edition's rules: a node is a state, and moves
// come in the order of their greedy ratings. A deal that has only one outcome is played through.
// Any other ends a line as an unfinished game does, so the bounds meet wherever no chance remains.
#pragma once

#include "base/move_order.hpp"
#include "game/chance.hpp"
#include "solver/proving_oracle.hpp"

namespace azul {

template <class State>
concept PlainlySolvable = requires(const State& state) {
  { may_end(state) } -> std::same_as<bool>;
  { no_chance_remains(state) } -> std::same_as<bool>;  // It may say no where it cannot tell.
  { moves_left(state) } -> std::same_as<int>;          // Roughly.
};

// For states without a key, which are not stored.
struct NoKeys {
  static constexpr std::size_t kWords = 2;
  static std::array<u64, kWords> of(const auto& /*state*/) { return {}; }
};

// Keys::of(state) is lossless among the states under one root, as ProofTable asks. Only states that
// are sure to end are given to it.
template <PlainlySolvable TheState, class Keys = NoKeys>
class PlainModel {
 public:
  using State = TheState;
  using Moves = MoveOrder<State::kMaxLegalActions>;
  using Table = ProofTable<Keys::kWords>;

  struct Node {
    State state;
    int size() const { return moves_left(state); }
  };

  PlainModel(const State& /*root*/, int hero) : hero_(hero) {}

  int hero() const { return hero_; }

  std::optional<int> settled_value(const State& state, Bound bound) const {
    if (!state.is_over() && !may_end(state)) return endless_value(bound);
    return leaf_value(node_of(state), bound);
  }
  static Node node_of(const State& state) {
    Node node = {state};
    play_certain_deals(node.state);
    return node;
  }
  static Action action_of(const State& /*state*/, Action move) { return move; }
  static bool sure_to_end(const State& state) {
    return state.is_over() || no_chance_remains(state);
  }

  int sign(const Node& node) const { return node.state.to_move() == hero_ ? 1 : -1; }

  std::optional<int> leaf_value(const Node& node, Bound bound) const {
    const State& state = node.state;
    if (state.has_mover()) return std::nullopt;
    if (!state.is_over()) return endless_value(bound);
    const int margin = leads(scores_of(state), state.players())[hero_];
    const u32 winners = state.winners();
    if (((winners >> hero_) & 1) == 0) return margin - 1;
    return margin + static_cast<int>(winners == 1U << hero_);
  }

  Moves moves(const Node& node, Bound /*bound*/, Action hint) const {
    Moves ordered;
    const auto& history = history_[node.state.to_move()];
    for (const auto [action, rating] : rate_actions(node.state)) {
      ordered.add(action, action == hint ? kFirst : rating + history[action] / kHistoryPerRating);
    }
    return ordered;
  }
  static Node after(const Node& node, Action move) {
    Node next = node;
    next.state.play(move);
    play_certain_deals(next.state);
    return next;
  }
  void learn(const Node& node, const Moves& moves, int best) {
    const int bonus = std::min(node.size() * 16, kMostHistory / 8);
    for (int index = 0; index <= best; ++index) {
      int& entry = history_[node.state.to_move()][moves[index]];
      entry += (index == best ? bonus : -bonus) - entry * bonus / kMostHistory;
    }
  }

  static int family(Action /*move*/) { return 0; }
  static std::optional<int> refute(const Node& /*node*/, int /*family*/, Bound /*bound*/,
                                   int /*goal*/, Meter& /*meter*/) {
    return std::nullopt;
  }

  static bool has_key(const Node& node) {
    return !std::is_same_v<Keys, NoKeys> && sure_to_end(node.state);
  }
  static typename Table::Key key(const Node& node, Bound /*bound*/) { return Keys::of(node.state); }

 private:
  static constexpr int kFirst = 32767;
  static constexpr int kMostHistory = 4096;
  static constexpr int kHistoryPerRating = 48;

  int hero_;
  std::array<std::array<int, kMaxEditionActions>, kMaxPlayers> history_{};
};

template <class State, class Keys = NoKeys>
std::unique_ptr<Oracle<State>> make_plain_oracle(const State& root, const SolverOptions& options) {
  return std::make_unique<ProvingOracle<PlainModel<State, Keys>>>(root, options);
}

}  // namespace azul
