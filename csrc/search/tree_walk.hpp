// One iteration of a tree search: down by the PUCT rule, then back up with a value for each seat.
#pragma once

#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

#include "base/fixed_list.hpp"
#include "nn/evaluation.hpp"
#include "search/tree.hpp"

namespace azul {

// A move's weight among its siblings.
struct Prior {
  Action action;
  float weight;
};

enum class RootRule : u8 { kEveryMove, kByPrior };  // Which of the root's moves get a visit.

struct WalkRules {
  float exploration;
  RootRule root_rule;
  float untried_discount = 0.05F;  // How far below par an untried move is taken to be.
  float root_breadth = 1;          // On exploration there, where a poor visit misleads no parent.
  bool shared = false;             // Between threads. Atomic additions are slow, even for one.
};

template <class State>
class TreeWalk {
 public:
  struct Step {
    TreeNode* parent;
    TreeNode* child;
    int seat;  // kChance for a deal.
  };
  static constexpr int kChance = -1;
  static constexpr int kLongestPath = 128;
  using Path = FixedList<Step, kLongestPath>;
  using Priors = FixedList<Prior, State::kMaxLegalActions>;  // By falling weight.

  TreeWalk(NodePool& pool, const WalkRules& rules) : pool_(pool), rules_(rules) {}

  // Plays `state` down to a leaf. The root must be expanded. grow(node, state) may expand a node
  // that has been visited before, and says whether it did. Where a deal is awaited,
  // cross(node, state, round) may make one and return its node; `round` is that of the step before.
  // `first`, if any, is the first step.
  template <class Grow, class Cross>
  Path descend(TreeNode& root, State& state, Grow grow, Cross cross, TreeNode* first = nullptr) {
    Path path;
    add(root.visits, 1U);
    int round = state.round();
    for (TreeNode* node = &root; !state.is_over() && path.size() < kLongestPath;) {
      Step step = {.parent = node, .child = std::exchange(first, nullptr), .seat = kChance};
      const int round_before = std::exchange(round, state.round());
      if (state.needs_deal()) {
        step.child = cross(*node, state, round_before);
      } else if (node->expanded() || grow(*node, state)) {
        step.seat = state.to_move();
        if (step.child == nullptr) step.child = &select(*node, step.seat, node == &root);
        state.play(step.child->action);
      }
      if (step.child == nullptr) break;
      path.push(step);
      node = step.child;
      // A deal's own evaluation adds nothing to that of the position before it.
      if (add(node->visits, 1U) == 0 && step.seat != kChance) break;
    }
    return path;
  }

  // reward(seat) is what the leaf is worth to a seat.
  template <class Reward>
  void back_up(const Path& path, const State& leaf, Reward reward) {
    if (leaf.is_over()) mark(*path.back().child, leaf.winners(), true);
    for (int index = path.size() - 1; index >= 0; --index) {
      const auto [parent, child, seat] = path[index];
      if (seat == kChance) continue;  // One deal settles nothing.
      add(child->reward, double{reward(seat)});
      if (child->settled() && !parent->settled()) settle(*parent, seat, leaf.players());
    }
  }

  // Gives a node the children that make_priors() lists. False where the pool is full, or another
  // thread is at it.
  template <class MakePriors>
  bool expand(TreeNode& node, MakePriors make_priors) {
    u32 expected = TreeNode::kUnexpanded;
    if (!pool_.has_room(State::kMaxLegalActions) ||
        !node.first_child.compare_exchange_strong(expected, TreeNode::kExpanding)) {
      return false;
    }
    const Priors priors = make_priors();
    const u32 first = pool_.take(priors.size());
    if (first != TreeNode::kUnexpanded) {
      float sum = 0;
      for (const Prior& prior : priors) sum += prior.weight;
      for (int index = 0; index < priors.size(); ++index) {
        pool_[first + index].action = priors[index].action;
        pool_[first + index].prior = priors[index].weight / sum;
      }
      node.children = static_cast<u16>(priors.size());
    }
    node.first_child.store(first, std::memory_order_release);
    return first != TreeNode::kUnexpanded;
  }

  // Known wins first and known losses last; otherwise by visits.
  std::vector<const TreeNode*> ranked(const TreeNode& node, int seat) {
    std::vector<const TreeNode*> moves;
    for (const TreeNode& child : pool_.children(node)) moves.push_back(&child);
    std::ranges::stable_sort(moves, std::greater(), [&node, seat](const TreeNode* move) {
      const float share = share_of(move->winners, seat);
      const float standing =
          move->settled() && (node.settled() || share == 0 || share == 1) ? share : 0.5F;
      return std::tuple(move->visits != 0, standing, move->proven && share == 1,
                        node.settled() ? 0 : move->visits.load(), mean_reward(*move));
    });
    return moves;
  }

  // The root's child that the PUCT rule picks among those not settled; null if all are.
  TreeNode* most_urgent(const TreeNode& node) {
    const float scale = scale_at(node, true);
    TreeNode* best = nullptr;
    float best_score = std::numeric_limits<float>::lowest();
    for (TreeNode& child : pool_.children(node)) {
      const auto visits = static_cast<float>(child.visits.load(std::memory_order_relaxed));
      if (visits == 0) return &child;
      const float score = mean_reward(child) + scale * child.prior / (1 + visits);
      if (child.settled() || score <= best_score) continue;
      best = &child;
      best_score = score;
    }
    return best;
  }

 private:
  // Returns the earlier sum.
  template <class Number>
  Number add(std::atomic<Number>& sum, Number more) const {
    Number before = sum.load(std::memory_order_relaxed);
    if (rules_.shared) {
      while (!sum.compare_exchange_weak(before, before + more, std::memory_order_relaxed)) {
      }
    } else {
      sum.store(before + more, std::memory_order_relaxed);
    }
    return before;
  }

  static float mean_reward(const TreeNode& node) {
    return static_cast<float>(node.reward.load(std::memory_order_relaxed)) /
           static_cast<float>(std::max(node.visits.load(std::memory_order_relaxed), 1U));
  }

  // Among the settled children, the best for the seat that chooses; null if there is none.
  static TreeNode* best_settled(std::span<TreeNode> children, int seat) {
    TreeNode* best = nullptr;
    const auto rank = [seat](const TreeNode& node) {
      return std::tuple(share_of(node.winners, seat), node.proven.load(), mean_reward(node));
    };
    for (TreeNode& child : children) {
      if (child.settled() && (best == nullptr || rank(child) > rank(*best))) best = &child;
    }
    return best;
  }

  // Of the priors, in the PUCT rule.
  float scale_at(const TreeNode& node, bool is_root) const {
    return rules_.exploration * (is_root ? rules_.root_breadth : 1) *
           std::sqrt(static_cast<float>(node.visits.load(std::memory_order_relaxed)));
  }

  // Children are first tried in the order of their priors, so the tree widens as visits grow.
  TreeNode& select(const TreeNode& node, int seat, bool is_root) {
    const std::span<TreeNode> children = pool_.children(node);
    if (TreeNode* known = node.settled() ? best_settled(children, seat) : nullptr) return *known;

    const float scale = scale_at(node, is_root);
    TreeNode* best = nullptr;
    float best_score = std::numeric_limits<float>::lowest();
    float rewards = 0;
    float tried = 0;
    for (TreeNode& child : children) {
      const auto visits = static_cast<float>(child.visits.load(std::memory_order_relaxed));
      if (visits == 0) {
        if (best == nullptr || (is_root && rules_.root_rule == RootRule::kEveryMove)) return child;
        const float expected = rewards / tried - rules_.untried_discount;
        return expected + scale * child.prior > best_score ? child : *best;
      }
      const auto reward = static_cast<float>(child.reward.load(std::memory_order_relaxed));
      rewards += reward;
      tried += visits;
      // A known loss is chosen only when there is nothing else, whatever its earlier average.
      const u32 winners = child.winners.load(std::memory_order_relaxed);
      const float penalty = winners != 0 && ((winners >> seat) & 1) == 0 ? 100 : 0;
      const float score = reward / visits + scale * child.prior / (1 + visits) - penalty;
      if (score > best_score) {
        best = &child;
        best_score = score;
      }
    }
    return *best;
  }

  // A node is settled by a child that its mover wins alone, or once all its children are settled.
  void settle(TreeNode& node, int seat, int players) {
    const std::span<TreeNode> children = pool_.children(node);
    // Asked first, since another thread may settle the last and best child at any moment.
    const bool all_settled = std::ranges::all_of(children, &TreeNode::settled);
    const TreeNode* found = best_settled(children, seat);
    if (found == nullptr) return;
    const TreeNode& best = *found;
    const u32 winners = best.winners;
    if (winners == 1U << seat) {
      mark(node, winners, best.proven);
    } else if (all_settled) {
      const auto agrees = [winners](const TreeNode& child) {
        return child.proven && child.winners == winners;
      };
      mark(node, winners, players == 2 || std::ranges::all_of(children, agrees));
    }
  }

  static void mark(TreeNode& node, u32 winners, bool proven) {
    // The first result stands, since a parent may already rest on it.
    u8 unsettled = 0;
    if (node.winners.compare_exchange_strong(unsettled, static_cast<u8>(winners)))
      node.proven = proven;
  }

  NodePool& pool_;
  WalkRules rules_;
};

}  // namespace azul
