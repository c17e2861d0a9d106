// One iteration of a tree search: down by the PUCT rule, then back up with a value for each seat.
// The tree ends where the round does; what comes after is the leaf's to estimate.
#pragma once

#include <cmath>
#include <tuple>

#include "base/fixed_list.hpp"
#include "search/leaves.hpp"
#include "search/tree.hpp"

namespace azul {

// The margin is far less noisy than the win, and keeps a search trying once the win looks settled.
inline float reward_of(const Prospects& prospects, int seat) {
  constexpr float kPointWorth = 0.04F;
  return prospects.win[seat] + kPointWorth * prospects.margin[seat];
}

// A seat's share of the win when `winners` win.
inline float share_of(u32 winners, int seat) {
  return ((winners >> seat) & 1) == 0 ? 0 : 1 / static_cast<float>(std::popcount(winners));
}

template <class State>
class TreeWalk {
 public:
  struct Visit {
    const TreeNode* first_move;
    Prospects prospects;
    bool estimated;  // The leaf was not a finished game.
    int depth;
  };

  TreeWalk(NodePool& pool, LeafValuer<State>& valuer, float exploration)
      : pool_(pool), valuer_(valuer), exploration_(exploration) {}

  // The root must be expanded.
  Visit iterate(TreeNode& root, State state, u64 seed) {
    struct Step {
      TreeNode* parent;
      TreeNode* child;
      int seat;
    };
    FixedList<Step, kLongestRound> path;
    root.visits.fetch_add(1, std::memory_order_relaxed);
    for (TreeNode* node = &root; state.has_mover() && (node->expanded() || expand(*node, state));) {
      TreeNode& child = select(*node, state.to_move(), node == &root);
      path.push({.parent = node, .child = &child, .seat = state.to_move()});
      state.play(child.action);
      node = &child;
      if (child.visits.fetch_add(1, std::memory_order_relaxed) == 0) break;
    }

    const bool over = state.is_over();
    const Prospects prospects =
        over ? result_of(state).prospects(state.players()) : valuer_.value(state, seed);
    if (over) mark(*path[path.size() - 1].child, state.winners(), true);
    for (int index = path.size() - 1; index >= 0; --index) {
      const auto [parent, child, seat] = path[index];
      double sum = child->reward.load(std::memory_order_relaxed);
      while (!child->reward.compare_exchange_weak(sum, sum + reward_of(prospects, seat),
                                                  std::memory_order_relaxed)) {
      }
      if (child->settled() && !parent->settled()) settle(*parent, seat, state.players());
    }
    return {.first_move = path[0].child,
            .prospects = prospects,
            .estimated = !over,
            .depth = path.size()};
  }

  // False where the pool is full or another thread is at it.
  bool expand(TreeNode& node, const State& state) {
    u32 expected = TreeNode::kUnexpanded;
    if (!pool_.has_room(State::kMaxLegalActions) ||
        !node.first_child.compare_exchange_strong(expected, TreeNode::kExpanding)) {
      return false;
    }
    auto rated = rate_actions(state);
    std::ranges::sort(rated, std::greater(),
                      [](RatedAction move) { return move.rating * 65536 + move.action; });
    const u32 first = pool_.take(rated.size());
    if (first != TreeNode::kUnexpanded) {
      float sum = 0;
      for (int index = 0; index < rated.size(); ++index) {
        const auto below = static_cast<float>(rated[index].rating - rated[0].rating);
        pool_[first + index].action = rated[index].action;
        sum += pool_[first + index].prior =
            exp_of_negative(below / (kPriorPoints * kRatingPerPoint));
      }
      for (int index = 0; index < rated.size(); ++index) pool_[first + index].prior /= sum;
      node.children = static_cast<u16>(rated.size());
    }
    node.first_child.store(first, std::memory_order_release);
    return first != TreeNode::kUnexpanded;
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

 private:
  static constexpr int kLongestRound = 256;
  static constexpr float kPriorPoints = 3;  // A move rated this much lower gets 1/e of the prior.
  static constexpr float kUntriedDiscount = 0.05F;

  // Children are first tried in the order of their priors, so the tree widens as visits grow.
  TreeNode& select(const TreeNode& node, int seat, bool at_root) {
    const std::span<TreeNode> children = pool_.children(node);
    if (TreeNode* known = node.settled() ? best_settled(children, seat) : nullptr) return *known;

    const float scale =
        exploration_ * std::sqrt(static_cast<float>(node.visits.load(std::memory_order_relaxed)));
    TreeNode* best = nullptr;
    float best_score = std::numeric_limits<float>::lowest();
    float rewards = 0;
    float tried = 0;
    for (TreeNode& child : children) {
      const auto visits = static_cast<float>(child.visits.load(std::memory_order_relaxed));
      if (visits == 0) {
        // Every move at the root gets a value; elsewhere an untried one is taken to be below par.
        if (best == nullptr || at_root) return child;
        return rewards / tried - kUntriedDiscount + scale * child.prior > best_score ? child
                                                                                     : *best;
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
  LeafValuer<State>& valuer_;
  float exploration_;
};

}  // namespace azul
