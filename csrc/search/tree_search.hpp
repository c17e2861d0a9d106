// Monte Carlo tree search, for any number of players. Threads share one tree.
#pragma once

#include <mutex>
#include <numeric>

#include "search/budget.hpp"
#include "search/leaves.hpp"
#include "search/played_out.hpp"
#include "search/tree_walk.hpp"

namespace azul {

template <class State>
class TreeSearch {
 public:
  TreeSearch(const LeafMethod<State>& method, std::optional<float> exploration, int threads,
             std::size_t bytes)
      : method_(method),
        rollouts_(method.evaluation ? 0 : method.rollouts),
        tuning_(tuning_for(method)),
        pool_(bytes),
        walk_(pool_, {.exploration = exploration.value_or(tuning_.exploration),
                      .root_rule = method.has_policy() ? RootRule::kByPrior : RootRule::kEveryMove,
                      .untried_discount = tuning_.untried_discount,
                      .root_breadth = tuning_.root_breadth,
                      .shared = threads > 1}) {
    for (int member = 0; member < threads; ++member) {
      valuers_.push_back(std::make_unique<LeafValuer<State>>(method));
    }
  }

  int threads() const { return static_cast<int>(valuers_.size()); }

  void reset(u64 seed) {
    seed_ = mix(seed);
    deal_seed_ = mix(seed_);
    root_ = nullptr;
  }

  // For play: the most visited moves, with the plain means of their leaves.
  Report search(const State& state, const Limit& limit, const Wanted& wanted, Team& team) {
    Budget budget(limit, team);
    move_root_to(state, wanted);
    Report report = grow(budget, team, Until::kRootSettled, wanted.top);
    for (const TreeNode* move : walk_.ranked(*root_, state.to_move())) {
      if (std::ssize(report.moves) == wanted.top || move->visits == 0) break;
      report.moves.push_back(candidate(*move));
    }
    return report;
  }

  // For analysis: the moves are in the order of their figures.
  Report rank(const State& state, const Limit& limit, const Wanted& wanted, Team& team) {
    Budget budget(limit, team);
    move_root_to(state, wanted);
    Report report = grow(budget, team, Until::kEveryMoveSettled, wanted.top);
    const std::span<TreeNode> moves = pool_.children(*root_);
    const TreeNode& favorite = *std::ranges::max_element(
        moves, {}, [](const TreeNode& move) { return move.settled() ? 0 : move.visits.load(); });
    const Prospects par = candidate(favorite).prospects;
    for (const TreeNode& move : moves) {
      if (move.visits == 0) continue;
      Candidate found = candidate(move);
      State next = state;
      next.play(move.action);
      // A deal's value is a plain mean, which no choice has flattered.
      if (!move.settled() && (next.has_mover() || !method_.evaluation)) {
        const double seen = sums_of(move).count;
        const double trust = std::min(static_cast<double>(move.visits) / favorite.visits,
                                      seen / std::max(sums_of(favorite).count, 1.0));
        found.prospects = tempered(found.prospects, par, static_cast<float>(trust), seen);
      }
      report.moves.push_back(played_out(state, move.action).value_or(found));
    }
    sort_by_merit(report.moves, state.to_move(), method_.merit());
    report.moves.resize(std::min<std::size_t>(report.moves.size(), wanted.top));
    return report;
  }

 private:
  struct Tuning {
    float exploration;
    float untried_discount = WalkRules{}.untried_discount;
    float root_breadth = WalkRules{}.root_breadth;
    float prior_unit;  // A move rated this much lower gets 1/e of the prior.
  };

  struct Sums {
    std::array<double, kMaxPlayers> win{};
    std::array<double, kMaxPlayers> margin{};
    std::array<double, kMaxPlayers> edge{};
    double count = 0;

    Prospects mean() const {
      Prospects mean;
      for (int seat = 0; seat < kMaxPlayers; ++seat) {
        mean.win[seat] = static_cast<float>(std::clamp(win[seat] / count, 0.0, 1.0));
        mean.margin[seat] = static_cast<float>(margin[seat] / count);
        mean.edge[seat] = static_cast<float>(edge[seat] / count);
      }
      // Corrections for luck can take a share past its limits.
      const float sum = (mean.win[0] + mean.win[1]) + (mean.win[2] + mean.win[3]);
      for (float& share : mean.win) share /= sum;
      return mean;
    }

    template <class Other>
    void add(const Other& other) {
      for (int seat = 0; seat < kMaxPlayers; ++seat) {
        win[seat] += other.win[seat];
        margin[seat] += other.margin[seat];
        edge[seat] += other.edge[seat];
      }
      if constexpr (std::is_same_v<Other, Sums>) {
        count += other.count;
      } else {
        count += 1;
      }
    }
  };

  using Tally = std::vector<Sums>;  // By the root's moves.

  struct Visit {
    const TreeNode* first_move;
    Prospects prospects;
    bool estimated;  // The leaf was not a finished game.
    int depth;
  };

  enum class Until : u8 { kRootSettled, kEveryMoveSettled };

  const Sums& sums_of(const TreeNode& move) {
    return tally_[&move - pool_.children(*root_).data()];
  }

  // The best of many means is partly the luckiest, and the more so the fewer its visits. So a move
  // that looks nearly as good as the most visited one, or better, is drawn toward a standard error
  // below it, as far as it lacks `trust`: its share of that one's visits.
  Prospects tempered(const Prospects& own, const Prospects& par, float trust, double visits) const {
    // In points. One of them is worth about a fifth of a logit.
    const double noise = method_.evaluation ? 2 : 15 / std::sqrt(static_cast<double>(rollouts_));
    const auto gap = static_cast<float>(std::max(noise / std::sqrt(std::max(visits, 1.0)), 0.5));
    const float odds = exp_of_negative(-gap / 5);
    const int seat = root_state_.to_move();
    Prospects below = par;
    below.win[seat] *= odds;
    const float sum = 1 - (1 - odds) * par.win[seat];
    for (int each = 0; each < root_state_.players(); ++each) {
      below.win[each] /= sum;
      below.margin[each] += each == seat ? -gap : gap;
    }
    const Merit kind = method_.merit();
    if (trust >= 1 || merit_of(own, seat, kind) <= merit_of(below, seat, kind)) return own;
    Prospects blend;
    blend.add(own, trust);
    blend.add(below, 1 - trust);
    return blend;
  }

  // A policy has blind spots, so every move of the root gets a visit in time, and the first `top`
  // at once. The first `tried` are known to have one.
  TreeNode* overdue(int top, int& tried) {
    constexpr u32 kVisitsPerMove = 8;
    const std::span<TreeNode> moves = pool_.children(*root_);
    while (tried < std::ssize(moves) && moves[tried].visits != 0) ++tried;
    const bool due = tried < top || root_->visits >= tried * kVisitsPerMove;
    return tried < std::ssize(moves) && due && !root_->settled() ? &moves[tried] : nullptr;
  }

  Report grow(Budget& budget, Team& team, Until until, int top) {
    constexpr u32 kMostVisits = 1U << 31;
    const State& state = root_state_;
    const std::span<TreeNode> moves = pool_.children(*root_);
    Report report;
    std::mutex mutex;
    team.run([&](int member) {
      Meter meter(budget, member, rollouts_ > 1 ? 1 : 16);
      Tally own(moves.size());
      Report counts;
      int tried = 0;
      for (meter.tick();; meter.tick()) {
        const bool for_play = until == Until::kRootSettled;
        TreeNode* first = for_play ? overdue(top, tried) : walk_.most_urgent(*root_);
        const bool settled = for_play ? root_->settled() : first == nullptr;
        const bool full = root_->visits.load(std::memory_order_relaxed) >= kMostVisits;
        // At least one visit, so that there is a move to report.
        if (counts.nodes > 0 && (settled || full || meter.exhausted())) break;
        const u64 seed = mix(seed_ + static_cast<u64>(counts.nodes++ * team.size() + member));
        const auto visit = iterate(state, first, *valuers_[member], seed);
        own[visit.first_move - moves.data()].add(visit.prospects);
        counts.rollouts += visit.estimated ? rollouts_ : 0;
        counts.depth = std::max(counts.depth, visit.depth);
      }
      const std::scoped_lock lock(mutex);
      for (std::size_t index = 0; index < moves.size(); ++index) tally_[index].add(own[index]);
      report.nodes += counts.nodes;
      report.rollouts += counts.rollouts;
      report.depth = std::max(report.depth, counts.depth);
    });
    seed_ = mix(seed_ + 1);
    return report;
  }

  Visit iterate(State state, TreeNode* first, LeafValuer<State>& valuer, u64 seed) {
    Prospects bad_luck;
    const auto path = walk_.descend(
        *root_, state,
        [&](TreeNode& node, const State& here) { return expand(node, here, valuer); },
        [&](TreeNode& node, State& here, int round) {
          return cross_deal(node, here, round, valuer, bad_luck);
        },
        first);
    const bool over = state.is_over();
    Prospects prospects =
        over ? result_of(state).prospects(state.players()) : valuer.value(state, seed);
    prospects.add(bad_luck, 1);
    walk_.back_up(path, state, [&](int seat) { return valuer.reward(prospects, seat); });
    return {.first_move = path[0].child,
            .prospects = prospects,
            .estimated = !over,
            .depth = path.size()};
  }

  // A chance node's children are the first deals of one series, which all lines share. It takes on
  // more as its visits grow, and visits them evenly. While they are few, each is corrected for how
  // lucky the evaluation finds it. Rollouts need none of this, since they draw their own deals.
  TreeNode* cross_deal(TreeNode& node, State& state, int round, LeafValuer<State>& valuer,
                       Prospects& bad_luck) {
    constexpr int kMostDeals = 64;
    constexpr int kTrustedDeals = 16;  // With so many more than one, half of the luck is taken out.
    // It takes many visits to learn more of a whole new round than the evaluation knows, and each
    // costs three estimates.
    const u32 patience = state.round() == round ? 1 : 8192;
    const u32 visits = node.visits.load(std::memory_order_relaxed);
    if (!method_.evaluation || visits <= patience) return nullptr;
    if (!node.expanded() && !walk_.expand(node, [] {
          typename TreeWalk<State>::Priors deals;
          for (int deal = 0; deal < kMostDeals; ++deal) deals.push({static_cast<Action>(deal), 1});
          return deals;
        })) {
      return nullptr;
    }
    const auto width =
        static_cast<int>(std::min<double>(1 + std::sqrt(visits - patience) / 2, kMostDeals));
    TreeNode& child = *std::ranges::min_element(
        pool_.children(node).first(width), {},
        [](const TreeNode& deal) { return deal.visits.load(std::memory_order_relaxed); });
    const auto trust = kTrustedDeals / static_cast<float>(kTrustedDeals + width - 1);
    bad_luck.add(valuer.value(state, 0), trust);
    state.deal(sample_deal(state, GameKey::of(deal_seed_, child.action)));
    bad_luck.add(valuer.value(state, 0), -trust);
    return &child;
  }

  bool expand(TreeNode& node, const State& state, LeafValuer<State>& valuer,
              const Wanted& wanted = {}) {
    return walk_.expand(node, [&] {
      const auto rated = valuer.rate(state, wanted);
      typename TreeWalk<State>::Priors priors;
      for (const auto [action, rating] : rated) {
        const auto below = static_cast<float>(rating - rated[0].rating);
        priors.push({.action = action, .weight = exp_of_negative(below / tuning_.prior_unit)});
      }
      return priors;
    });
  }

  // Chosen by matches. The less noisy a leaf's value, the less exploration it needs. With more
  // than two seats, a line is rarely played as foreseen, so the priors are flatter.
  static Tuning tuning_for(const LeafMethod<State>& method) {
    if (!method.evaluation) {
      return {.exploration = method.policy.kind == PolicyKind::kRandom ? 1.0F : 3.5F,
              .prior_unit = 3 * kRatingPerPoint};
    }
    if (method.evaluation->players() == 2) {
      return {.exploration = 0.6F, .prior_unit = kRatingPerLogit};
    }
    if (!method.has_policy()) {
      return {.exploration = 1.5F, .untried_discount = 0.02F, .prior_unit = kRatingPerLogit};
    }
    return {.exploration = 0.6F,
            .untried_discount = 0.02F,
            .root_breadth = 2.5F,
            .prior_unit = 2 * kRatingPerLogit};
  }

  // Keeps the part of the last tree that lies under `state`, if there is one and room to grow it.
  void move_root_to(const State& state, const Wanted& wanted) {
    const bool restricted = !wanted.only.empty();
    if (std::exchange(restricted_, restricted) || restricted) root_ = nullptr;
    const TreeNode* before = root_;
    if (root_ != nullptr) {
      const bool reusable = root_state_.round() == state.round() && !pool_.half_full();
      root_ = reusable ? find(*root_, root_state_, state, state.players()) : nullptr;
    }
    root_state_ = state;
    if (root_ != nullptr && root_ == before) return;
    if (root_ == nullptr) {
      pool_.clear();
      root_ = &pool_[pool_.take(1)];
      expand(*root_, state, *valuers_[0], wanted);
    }
    tally_.assign(root_->children, {});
  }

  // Looks only at the most visited moves, to take no noticeable time.
  TreeNode* find(TreeNode& node, const State& here, const State& wanted, int plies) {
    if (!node.expanded() || !here.has_mover()) return nullptr;
    if (here == wanted) return &node;
    if (plies == 0) return nullptr;
    for (TreeNode& child : pool_.children(node)) {
      if (child.visits < root_->visits / 1024) continue;
      State next = here;
      next.play(child.action);
      if (TreeNode* found = find(child, next, wanted, plies - 1)) return found;
    }
    return nullptr;
  }

  Candidate candidate(const TreeNode& move) {
    const State& root = root_state_;
    const Sums& sums = sums_of(move);
    Candidate result;
    State state = root;
    for (const TreeNode* node = &move; node != nullptr && node->visits != 0;) {
      result.line.push_back(node->action);
      state.play(node->action);
      node =
          node->expanded() && state.has_mover() ? walk_.ranked(*node, state.to_move())[0] : nullptr;
    }

    // A move visited only by an earlier search has no sums, and takes its line's value instead.
    if (state.is_over() && (move.settled() || sums.count == 0)) {
      result.prospects = result_of(state).prospects(root.players());
    } else if (sums.count == 0) {
      result.prospects = valuers_[0]->value(state, seed_);
    } else {
      result.prospects = sums.mean();
    }
    if (move.proven) result.proven = outcome_of(share_of(move.winners, root.to_move()));
    return result;
  }

  LeafMethod<State> method_;
  int rollouts_;
  Tuning tuning_;
  NodePool pool_;
  TreeWalk<State> walk_;
  std::vector<std::unique_ptr<LeafValuer<State>>> valuers_;
  TreeNode* root_ = nullptr;
  State root_state_ = State(0, kMinPlayers);  // Meaningful while there is a root.
  Tally tally_;                               // Of the visits since the root became one.
  bool restricted_ = false;                   // The root lacks some of its moves.
  u64 seed_ = 0;
  u64 deal_seed_ = 0;
};

}  // namespace azul
