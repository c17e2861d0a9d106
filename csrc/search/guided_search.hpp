// Tree searches of many positions at once, guided by the caller's priors and values.
//
// gather() takes each unfinished tree to a leaf, and learn() takes the answers back, in turns. A
// leaf that awaits a deal gets a new one at every visit, so no tree plans around one future.
#pragma once

#include "base/random.hpp"
#include "base/seats.hpp"
#include "base/team.hpp"
#include "game/chance.hpp"
#include "game/knowledge.hpp"
#include "game/observation.hpp"
#include "search/tree_walk.hpp"

namespace azul {

template <class State>
class GuidedSearch {
 public:
  // The roots share their rules, and each has a mover.
  GuidedSearch(const std::vector<State>& roots, i64 simulations, float exploration, u64 seed,
               std::size_t bytes)
      : pool_(std::max(bytes, roots.size() * (State::kMaxLegalActions + 2) * sizeof(TreeNode) * 2)),
        walk_(pool_, {.exploration = exploration, .root_rule = RootRule::kByPrior}),
        simulations_(simulations),
        seed_(seed),
        players_(roots[0].players()),
        actions_(roots[0].num_actions()),
        observation_size_(size_of(observation_layout(roots[0]))) {
    trees_.reserve(roots.size());
    for (const State& root : roots) trees_.emplace_back(known_to_mover(root), pool_[pool_.take(1)]);
  }

  i64 size() const { return std::ssize(trees_); }
  i64 waiting() const { return std::ssize(waiting_); }

  // Writes a row for each leaf that needs an answer. The first call gives the roots, and none is
  // waiting once every search is done.
  void gather(u8* observations, u8* masks, Team& team) {
    waiting_.clear();
    for (i64 index = 0; index < size(); ++index) {
      Tree& tree = trees_[index];
      if (!find_leaf(tree, index, team)) continue;
      observe(tree.leaf, tree.leaf.to_move(), observations + waiting() * observation_size_);
      write_mask(tree.leaf, masks + waiting() * actions_);
      waiting_.push_back(&tree);
    }
  }

  // Writes the answers that an evaluator gives for the waiting leaves, as learn() takes them.
  void answer(Evaluator<State>& evaluator, float* priors, float* values) const {
    for (const Tree* tree : waiting_) {
      Insight insight;  // NOLINT(*-member-init)
      const Prospects prospects = evaluator.estimate(tree->leaf, insight).prospects(players_);
      in_turn_order(tree->leaf, tree->leaf.to_move(),
                    [&](int seat) { *values++ = value_of_share(prospects.win[seat], players_); });
      std::fill_n(priors, actions_, 0.0F);
      const auto moves = evaluator.rate(tree->leaf, insight);
      const int top = std::ranges::max(moves, {}, &RatedAction::rating).rating;
      for (const auto [action, rating] : moves) {
        priors[action] = exp_of_negative(static_cast<float>(rating - top) / kRatingPerLogit);
      }
      priors += actions_;
    }
  }

  // Priors are not negative. Values are for each seat, in turn order from the leaf's mover.
  void learn(const float* priors, const float* values) {
    for (Tree* tree : waiting_) {
      Prospects prospects;
      in_turn_order(tree->leaf, tree->leaf.to_move(),
                    [&](int seat) { prospects.win[seat] = share_of_value(*values++, players_); });
      if (!tree->dealt) {
        walk_.expand(tree->path.empty() ? *tree->root : *tree->path.back().child,
                     [&] { return priors_of(tree->leaf, priors); });
      }
      finish_visit(*tree, prospects);
      priors += actions_;
    }
    waiting_.clear();
  }

  // Visits by action, the mean values in turn order from the mover, and the move to play.
  Action report(i64 index, int* visits, float* values) {
    const Tree& tree = trees_[index];
    const int mover = tree.state.to_move();
    std::fill_n(visits, actions_, 0);
    for (const TreeNode& child : pool_.children(*tree.root)) {
      visits[child.action] = static_cast<int>(child.visits);
    }
    in_turn_order(tree.state, mover, [&](int seat) {
      const double share = tree.root->proven ? share_of(tree.root->winners, seat)
                                             : tree.wins[seat] / static_cast<double>(tree.results);
      *values++ = value_of_share(static_cast<float>(share), players_);
    });
    return walk_.ranked(*tree.root, mover)[0]->action;
  }

 private:
  using Walk = TreeWalk<State>;

  struct Tree {
    Tree(const State& state, TreeNode& root) : state(state), root(&root), leaf(state) {}

    State state;
    TreeNode* root;
    std::array<double, kMaxPlayers> wins{};
    i64 results = 0;  // The first is the root's own value.

    typename Walk::Path path{};
    State leaf;
    bool dealt = false;  // The leaf lies past a deal, outside the tree.
  };

  // A finished game needs no answer, so the walk goes on until a leaf does.
  bool find_leaf(Tree& tree, i64 index, Team& team) {
    while (tree.results <= simulations_) {
      if (tree.results == 0) return true;
      tree.leaf = tree.state;
      tree.path = walk_.descend(
          *tree.root, tree.leaf, [](TreeNode&, const State&) { return false; },
          [](TreeNode&, State&, int) -> TreeNode* { return nullptr; });
      tree.dealt = tree.leaf.needs_deal();
      if (tree.dealt) {
        deal_on(tree.leaf, GameKey::of(mix(seed_) + static_cast<u64>(index), tree.results));
      }
      if (!tree.leaf.is_over()) return true;
      finish_visit(tree, result_of(tree.leaf).prospects(players_));
      if (tree.results % 1024 == 0) team.keep_going(0);
    }
    return false;
  }

  void finish_visit(Tree& tree, const Prospects& prospects) {
    walk_.back_up(tree.path, tree.leaf, [&](int seat) { return prospects.win[seat]; });
    for (int seat = 0; seat < players_; ++seat) tree.wins[seat] += prospects.win[seat];
    ++tree.results;
  }

  // Where the caller gives the legal moves no weight at all, they are equally likely.
  static typename Walk::Priors priors_of(const State& state, const float* weights) {
    typename Walk::Priors priors;
    state.for_each_action(
        [&](Action action) { priors.push({.action = action, .weight = weights[action]}); });
    std::ranges::sort(priors, [](Prior a, Prior b) {
      return std::tie(b.weight, a.action) < std::tie(a.weight, b.action);
    });
    const float top = priors[0].weight;
    for (Prior& prior : priors) prior.weight = top > 0 ? prior.weight / top : 1;
    return priors;
  }

  NodePool pool_;
  Walk walk_;
  std::vector<Tree> trees_;
  std::vector<Tree*> waiting_;
  i64 simulations_;
  u64 seed_;
  int players_;
  i64 actions_;
  i64 observation_size_;
};

}  // namespace azul
