// One thread's null-window search: is the value at least `beta`? All pruning here is sound.
#pragma once

#include "base/fixed_list.hpp"
#include "solver/oracle.hpp"
#include "solver/proof_table.hpp"

namespace azul {

// An edition's round as the prover sees it. A Node is a position in it. Values are the hero's.
template <class Model>
concept RoundModel =
    requires(Model model, const typename Model::State& state, const typename Model::Node& node,
             typename Model::Moves moves, Bound bound, Action move, Meter& meter) {
      Model(state, 0);  // The root and the hero.
      { model.hero() } -> std::same_as<int>;
      // A state that needs no search has a value, and any other a node.
      { model.settled_value(state, bound) } -> std::same_as<std::optional<int>>;
      { model.node_of(state) } -> std::same_as<typename Model::Node>;
      { model.action_of(state, move) } -> std::same_as<Action>;
      { model.sure_to_end(state) } -> std::same_as<bool>;

      { model.sign(node) } -> std::same_as<int>;  // 1 where the hero moves, and else -1.
      { node.size() } -> std::same_as<int>;       // Roughly the moves left.
      { model.leaf_value(node, bound) } -> std::same_as<std::optional<int>>;
      { model.moves(node, bound, move) } -> std::same_as<typename Model::Moves>;  // From a hint.
      { model.after(node, move) } -> std::same_as<typename Model::Node>;
      model.learn(node, moves, 0);  // The move at this index succeeded.
      // Moves fall into up to 64 families. A quick proof may show that after any move of one, the
      // other side is sure of a value that reaches its goal.
      { model.family(move) } -> std::same_as<int>;
      { model.refute(node, 0, bound, 0, meter) } -> std::same_as<std::optional<int>>;
      // A key holds everything that the value depends on.
      { model.has_key(node) } -> std::same_as<bool>;
      { model.key(node, bound) } -> std::same_as<typename Model::Table::Key>;
    };

// What the threads of one probe share.
struct Probe {
  Bound bound;
  int beta;
  bool shared;                   // More than one thread is at it.
  std::atomic<i64> stores_left;  // Before the table must grow.
  std::atomic<bool> done = false;
  // Hashes of moves under way, so that other threads can turn to their siblings first.
  std::array<std::atomic<u32>, 1024> busy{};
};

template <RoundModel Model>
class Prover {
 public:
  using Table = typename Model::Table;
  using Position = typename Model::Node;
  using Moves = typename Model::Moves;

  Prover(const typename Model::State& root, int hero, Table& table)
      : model_(root, hero), table_(table) {}

  Model& model() { return model_; }

  // Gives no answer when the meter runs out, the table must grow, or another thread has one.
  std::optional<Answer> answer(const Position& node, Probe& probe, Meter& meter) {
    probe_ = &probe;
    meter_ = &meter;
    aborted_ = false;
    Action move = kNoAction;
    const int value = search_moves(node, &move);
    if (aborted_) return std::nullopt;
    return Answer{.value = value, .move = move};
  }

  // An estimate of the value, from each node's first few moves. It only picks the first probe.
  int guess(const Position& node, Bound bound, int alpha, int beta, Meter& meter) {
    meter.tick();
    if (const auto value = model_.leaf_value(node, bound)) return *value;
    const bool hero = model_.sign(node) > 0;
    Moves moves = model_.moves(node, bound, kNoAction);
    for (int index = 0; index < std::min(kGuessWidth, moves.size()) && !meter.exhausted();
         ++index) {
      const int value = guess(model_.after(node, moves.pick(index)), bound, alpha, beta, meter);
      (hero ? alpha : beta) = hero ? std::max(alpha, value) : std::min(beta, value);
      if (alpha < beta) continue;
      model_.learn(node, moves, index);
      break;
    }
    return hero ? alpha : beta;
  }

 private:
  static constexpr int kMaxLegalActions = Model::State::kMaxLegalActions;
  static constexpr Action kNoHint = 511;
  static constexpr int kGuessWidth = 2;
  static constexpr int kCostlyNodes = 200;

  // In Node::size(). Smaller nodes are cheaper to search than to look up, peek into or share out.
  static constexpr int kSmallestStored = 4;
  static constexpr int kSmallestPeeked = 9;
  static constexpr int kSmallestShared = 7;

  // A node's search, in values for the mover's side, which succeeds by reaching `goal`.
  struct Attempt {
    int sign;
    int goal;
    int best = -kEndless - 1;
    Action move = kNoHint;

    bool succeeded() const { return best >= goal; }
    void consider(int value, Action with) {
      move = value > best ? with : move;
      best = std::max(best, value);
    }
  };

  typename Table::Key key(const Position& node) const { return model_.key(node, probe_->bound); }

  int search(const Position& node) {
    meter_->tick();
    if (const auto value = model_.leaf_value(node, probe_->bound)) return *value;
    return search_moves(node, nullptr);
  }

  int search_moves(const Position& node, Action* root_move) {
    const int sign = model_.sign(node);
    Attempt attempt = {.sign = sign, .goal = sign > 0 ? probe_->beta : 1 - probe_->beta};
    const int size = node.size();

    // 1. The table. Its move is the one that proved the lower bound.
    const bool stored = size >= kSmallestStored && model_.has_key(node);
    const typename Table::Key own_key = stored ? key(node) : typename Table::Key{};
    Proven proven = {.lower = -kEndless, .upper = kEndless, .move = kNoHint};
    if (stored && table_.find(own_key, proven) && root_move == nullptr) {
      if (proven.lower >= attempt.goal) return sign * proven.lower;
      if (proven.upper < attempt.goal) return sign * proven.upper;
    }

    // 2. The moves: first any that the table already decides, then by search.
    const i64 nodes_before = meter_->nodes();
    Moves moves = model_.moves(node, probe_->bound, static_cast<Action>(proven.move));
    if (stored && size >= kSmallestPeeked) peek(node, moves, attempt);
    const u64 sharing =
        stored && probe_->shared && size >= kSmallestShared ? Table::hash(own_key) | 1 : 0;
    if (!attempt.succeeded()) try_moves(node, moves, sharing, attempt);
    if (aborted_) return 0;
    if (root_move != nullptr) *root_move = attempt.move;

    // 3. Remember the result.
    if (stored) {
      (attempt.succeeded() ? proven.lower : proven.upper) = attempt.best;
      if (attempt.succeeded()) proven.move = attempt.move;
      table_.store(own_key, proven, meter_->nodes() - nodes_before > kCostlyNodes);
      ++stores_;
    }
    aborted_ = root_move == nullptr && must_stop();
    return sign * attempt.best;
  }

  void peek(const Position& node, const Moves& moves, Attempt& attempt) {
    FixedList<typename Table::Key, kMaxLegalActions> keys;
    FixedList<bool, kMaxLegalActions> same_side;
    for (int index = 0; index < moves.size(); ++index) {
      const Position next = model_.after(node, moves[index]);
      keys.push(key(next));
      same_side.push(model_.sign(next) == attempt.sign);
      table_.prefetch(keys[index]);
    }
    for (int index = 0; index < moves.size(); ++index) {
      Proven child{};
      if (!table_.find(keys[index], child)) continue;
      if (const int value = same_side[index] ? child.lower : -child.upper; value >= attempt.goal) {
        attempt.consider(value, moves[index]);
        return;
      }
    }
  }

  // `sharing` is the node's hash where threads should spread out over its moves, and else 0.
  void try_moves(const Position& node, Moves& moves, u64 sharing, Attempt& attempt) {
    u64 tested = 0;  // Families.
    u64 refuted = 0;
    const auto is_refuted = [&](Action move) {
      const int family = model_.family(move);
      if (((tested >> family) & 1) == 0) {
        tested |= u64{1} << family;
        if (const auto value =
                model_.refute(node, family, probe_->bound, 1 - attempt.goal, *meter_)) {
          attempt.consider(-*value, move);
          refuted |= u64{1} << family;
        }
      }
      return ((refuted >> family) & 1) != 0;
    };
    const auto succeeds = [&](int index) {
      if (is_refuted(moves[index])) return false;
      attempt.consider(attempt.sign * search(model_.after(node, moves[index])), moves[index]);
      if (attempt.succeeded() && !aborted_) model_.learn(node, moves, index);
      return attempt.succeeded() || aborted_;
    };
    FixedList<u16, kMaxLegalActions> put_off;
    for (int index = 0; index < moves.size(); ++index) {
      const Action move = moves.pick(index);
      // The first move usually decides a node, so threads stay together for it.
      if (sharing == 0 || index == 0) {
        if (succeeds(index)) return;
        continue;
      }
      const u64 hash = mix(sharing + move);
      std::atomic<u32>& busy = probe_->busy[(hash >> 32) % probe_->busy.size()];
      if (busy.exchange(static_cast<u32>(hash), std::memory_order_relaxed) ==
          static_cast<u32>(hash)) {
        put_off.push(static_cast<u16>(index));
        continue;
      }
      const bool finished = succeeds(index);
      busy.store(0, std::memory_order_relaxed);
      if (finished) return;
    }
    for (const int index : put_off) {
      if (succeeds(index)) return;
    }
  }

  bool must_stop() {
    constexpr int kStoresPerCheck = 64;
    if (stores_ < kStoresPerCheck) return meter_->exhausted();
    stores_ = 0;
    return probe_->stores_left.fetch_sub(kStoresPerCheck, std::memory_order_relaxed) <= 0 ||
           probe_->done.load(std::memory_order_relaxed) || meter_->exhausted();
  }

  Model model_;
  Table& table_;
  Probe* probe_ = nullptr;
  Meter* meter_ = nullptr;
  int stores_ = 0;
  bool aborted_ = false;
};

}  // namespace azul
