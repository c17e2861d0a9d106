// One thread's alpha-beta search of the current round, for two players.
#pragma once

#include <cstdlib>
#include <utility>

#include "base/move_order.hpp"
#include "search/budget.hpp"
#include "search/hint_table.hpp"
#include "search/report.hpp"
#include "search/shortcuts.hpp"

namespace azul {

template <class State>
class AlphaBetaWorker {
 public:
  static constexpr int kMaxDepth = 100;
  static constexpr int kInfinity = 32000;

  struct RootMove {
    std::vector<Action> line;
    int value = -kInfinity;
    int gap = 0;  // How far a learned policy rates it below its favorite.
  };

  AlphaBetaWorker(Evaluator<State>& evaluator, bool has_policy, HintTable& table, Meter meter)
      : evaluator_(evaluator), has_policy_(has_policy), table_(table), meter_(meter) {}

  // Deepens until the meter runs out or no line is cut short. The first `top` moves get values;
  // the rest are only known to be no better.
  void run(const State& root, const Wanted& wanted, int first_depth) {
    list_root_moves(root, wanted);
    const int top = std::min(wanted.top, static_cast<int>(moves_.size()));
    cut_short_ = true;
    for (int depth = first_depth; cut_short_ && depth <= kMaxDepth && !meter_.exhausted();
         ++depth) {
      cut_short_ = false;
      search_root(root, depth, top);
      if (!meter_.exhausted()) depth_ = depth;
    }
  }

  const std::vector<RootMove>& moves() const { return moves_; }

  // The first `top` moves as they stood when all of them were last valued at one depth.
  const std::vector<RootMove>& comparable_moves() const {
    return last_pass_.empty() ? moves_ : last_pass_;
  }

  i64 nodes() const { return meter_.nodes(); }
  bool resolved() const { return !cut_short_ && !meter_.exhausted(); }
  int depth() const { return depth_; }

 private:
  // Tuned by matches. Values are Estimate::utility's, in which a point is worth 40 or so.
  static constexpr int kFutilityDepth = 4;
  static constexpr int kFutilityMargin = 115;  // For each ply left.
  static constexpr int kMovesAtFrontier = 5;
  static constexpr int kMovesPerDepth = 4;
  static constexpr int kLookDepth = 4;    // From here on, moves are ordered by their evaluation,
  static constexpr int kGapPerPly = 120;  // and lose a ply for lying this far behind the first.
  // With a learned policy, its ratings alone order moves, shorten their searches and rule them out.
  static constexpr int kRatingPerPly = 80;
  static constexpr int kRatingPerRootPly = 150;
  static constexpr int kRootGap = 96;  // The best line looks so much further down a list of moves.
  static constexpr int kPolicyFutilityMargin = 70;
  static int widest_gap(int depth) { return 200 + 48 * depth; }

  using Line = FixedList<Action, kMaxDepth + 1>;

  using Moves = MoveOrder<State::kMaxLegalActions>;

  // A node whose moves are being searched.
  struct Frame {
    const State& state;
    int depth;
    int alpha;
    int beta;
    Line* line;
    const Insight* insight;  // Null unless the node has been evaluated.
    int best = -kInfinity;
    Action best_action = kNoAction;
  };

  State after(const State& state, Action action) {
    meter_.tick();
    State child = state;
    advance(child, action);
    return child;
  }

  int static_value(const State& state, int seat) {
    return evaluator_.estimate(state).utility(seat, 2);
  }

  // Best first, by their evaluations. Those that the policy all but rules out come last, with none.
  void list_root_moves(const State& root, const Wanted& wanted) {
    auto rated = wanted.among(root, has_policy_ ? evaluator_.rate(root) : rate_actions(root));
    if (has_policy_) std::ranges::stable_sort(rated, std::greater(), &RatedAction::rating);
    for (const auto [action, rating] : rated) {
      RootMove move = {.line = {action}, .gap = has_policy_ ? rated[0].rating - rating : 0};
      if (std::ssize(moves_) < wanted.top || move.gap <= widest_gap(1) + kRootGap) {
        move.value = static_value(after(root, action), root.to_move());
      }
      moves_.push_back(std::move(move));
    }
    std::ranges::stable_sort(moves_, std::greater(),
                             [](const RootMove& move) { return move.value - move.gap / 16; });
  }

  // Keeps the moves sorted as it goes, so that an unfinished pass still improves on the last one.
  void search_root(const State& root, int depth, int top) {
    if (top > 1) last_pass_.assign(moves_.begin(), moves_.begin() + top);
    for (int index = 0; index < std::ssize(moves_); ++index) {
      const Action action = moves_[index].line[0];
      const int gap = moves_[index].gap;
      if (index >= top && gap > widest_gap(depth) + kRootGap) {
        cut_short_ = true;
        continue;
      }
      const int alpha = index < top ? -kInfinity : moves_[top - 1].value;
      const int reduced = has_policy_ ? gap / kRatingPerRootPly
                                      : reduction(depth, std::max(index - top + 1, 0)) / 2;
      Line line;
      const int value =
          search_move(root, action, depth, reduced, index < top, alpha, kInfinity, &line);
      if (meter_.exhausted()) return;
      if (index + 1 == top) last_pass_.clear();
      if (value <= alpha) continue;
      moves_[index].value = value;
      moves_[index].line.resize(1);
      moves_[index].line.insert(moves_[index].line.end(), std::make_reverse_iterator(line.end()),
                                std::make_reverse_iterator(line.begin()));
      int place = std::min(index, top - 1);
      while (place > 0 && moves_[place - 1].value < value) --place;
      std::rotate(moves_.begin() + place, moves_.begin() + index, moves_.begin() + index + 1);
    }
  }

  // The value of a move for its player. Any but the first must beat alpha in a null window, at a
  // reduced depth and then in full, before it gets the whole window.
  int search_move(const State& state, Action action, int depth, int reduced, bool first, int alpha,
                  int beta, Line* line) {
    const int seat = state.to_move();
    const State child = after(state, action);
    if (is_horizon(child) || depth == 1) {
      cut_short_ |= !is_horizon(child);
      return static_value(child, seat);
    }
    // A seat moves twice running when it picks wall spaces.
    const auto descend = [&](int plies, int low, int high, Line* into) {
      if (child.to_move() == seat) return search(child, plies, low, high, into);
      return -search(child, plies, -high, -low, into);
    };
    if (!first) {
      const int fewer_plies = std::max(depth - 1 - reduced, 1);
      int value = descend(fewer_plies, alpha, alpha + 1, nullptr);
      if (value > alpha && fewer_plies < depth - 1)
        value = descend(depth - 1, alpha, alpha + 1, nullptr);
      if (value <= alpha || line == nullptr) return value;
    }
    return descend(depth - 1, alpha, beta, line);
  }

  // Fail-soft, for the mover. `line` is null in a null window, and is filled last move first.
  int search(const State& state, int depth, int alpha, int beta, Line* line) {
    const u64 hash = state.hash();
    table_.prefetch(hash);

    // 1. Near the horizon, trust an evaluation that is far from the window.
    Insight insight;  // NOLINT(*-member-init)
    const bool evaluates = line == nullptr && depth <= kFutilityDepth;
    if (evaluates) {
      const int value = evaluator_.estimate(state, insight).utility(state.to_move(), 2);
      if (std::abs(value - beta) >=
          (has_policy_ ? kPolicyFutilityMargin : kFutilityMargin) * depth) {
        cut_short_ = true;
        return value;
      }
    }

    // 2. The table.
    const auto hint = table_.find(hash);
    if (hint && line == nullptr && hint->depth >= depth &&
        (hint->value >= beta ? hint->at_least : hint->at_most)) {
      cut_short_ |= hint->depth != HintTable::kResolved;
      return hint->value;
    }

    // 3. The table's move, before any other is generated, and then the rest.
    const bool cut_short_elsewhere = std::exchange(cut_short_, false);
    Frame frame = {.state = state,
                   .depth = depth,
                   .alpha = alpha,
                   .beta = beta,
                   .line = line,
                   .insight = evaluates ? &insight : nullptr};
    if (hint && state.allows(hint->action)) visit(frame, hint->action, 0);
    if (is_open(frame)) has_policy_ ? visit_by_policy(frame) : visit_the_rest(frame);

    // 4. Remember the result.
    if (!meter_.exhausted()) {
      table_.store(hash, {.value = frame.best,
                          .depth = cut_short_ ? depth : HintTable::kResolved,
                          .action = frame.best_action,
                          .at_least = frame.best > alpha,
                          .at_most = frame.best < beta});
    }
    cut_short_ |= cut_short_elsewhere;
    return frame.best;
  }

  bool is_open(const Frame& frame) const { return frame.alpha < frame.beta && !meter_.exhausted(); }

  void visit(Frame& frame, Action action, int reduced) {
    Line rest;
    const int value =
        search_move(frame.state, action, frame.depth, reduced, frame.best_action == kNoAction,
                    frame.alpha, frame.beta, frame.line == nullptr ? nullptr : &rest);
    if (value <= frame.best) return;
    frame.best = value;
    frame.best_action = action;
    frame.alpha = std::max(frame.alpha, value);
    if (frame.line == nullptr) return;
    *frame.line = rest;
    frame.line->push(action);
  }

  // Best first. The less likely a move, the shorter its search, down to none.
  void visit_by_policy(Frame& frame) {
    const State& state = frame.state;
    const auto rated =
        frame.insight == nullptr ? evaluator_.rate(state) : evaluator_.rate(state, *frame.insight);
    const int top = std::ranges::max(rated, {}, &RatedAction::rating).rating;
    const int widest = widest_gap(frame.depth) + (frame.line == nullptr ? 0 : kRootGap);
    Moves moves;
    bool dropped = false;
    for (const auto [action, rating] : rated) {
      const int merit = rating - top + history(state, action) / 64;
      dropped |= rating < top && merit < -widest;
      if (action != frame.best_action && (rating == top || merit >= -widest))
        moves.add(action, merit);
    }
    for (int index = 0; index < moves.size() && is_open(frame); ++index) {
      const Action action = moves.pick(index);
      visit(frame, action, std::max(-moves.merit(index), 0) / kRatingPerPly);
    }
    if (frame.alpha >= frame.beta) {
      learn(state, moves, frame.best_action, frame.depth);
    } else {
      cut_short_ |= dropped;
    }
  }

  // Without a policy. Late moves are reduced, and near the horizon dropped.
  void visit_the_rest(Frame& frame) {
    const int depth = frame.depth;
    const int tried = static_cast<int>(frame.best_action != kNoAction);
    Moves moves = ordered_moves(frame.state, depth, frame.best_action);
    const int most =
        frame.line != nullptr ? moves.size() : kMovesAtFrontier + kMovesPerDepth * (depth - 1);
    for (int index = 0; index < std::min(moves.size(), most) && is_open(frame); ++index) {
      const Action action = moves.pick(index);
      const int gap = depth >= kLookDepth ? moves.merit(0) - moves.merit(index) : 0;
      visit(frame, action, reduction(depth, tried + index) + std::min(gap / kGapPerPly, 3));
    }
    if (frame.alpha >= frame.beta) {
      learn(frame.state, moves, frame.best_action, depth);
    } else if (most < moves.size()) {
      cut_short_ = true;
    }
  }

  // Far from the horizon each move is worth an evaluation; near it, a rating must do.
  Moves ordered_moves(const State& state, int depth, Action skipped) {
    Moves moves;
    for (const auto [action, rating] : rate_actions(state)) {
      if (action == skipped) continue;
      const int worth =
          depth >= kLookDepth ? static_value(after(state, action), state.to_move()) : rating;
      moves.add(action, worth + history(state, action) / 64);
    }
    return moves;
  }

  static int reduction(int depth, int index) {
    const auto bits = [](int number) {
      return static_cast<int>(std::bit_width(static_cast<u32>(number)));
    };
    return bits(depth) * bits(index) * 7 / 32;
  }

  // Rewards the kind of move that caused a cut-off, and marks down those tried before it.
  void learn(const State& state, const Moves& moves, Action best, int depth) {
    constexpr int kMost = 4096;
    const int bonus = std::min(64 * depth, 512);
    for (int index = 0; index < moves.size(); ++index) {
      int& entry = history(state, moves[index]);
      entry += (moves[index] == best ? bonus : -bonus) - entry * bonus / kMost;
      if (moves[index] == best) break;
    }
  }

  int& history(const State& state, Action action) {
    return history_[state.to_move()][kind_of(state, action)];
  }

  Evaluator<State>& evaluator_;
  bool has_policy_;
  HintTable& table_;
  Meter meter_;
  std::vector<RootMove> moves_;
  std::vector<RootMove> last_pass_;  // Kept until this pass has valued the top moves.
  std::array<std::array<int, kMaxActionKinds>, 2> history_{};
  bool cut_short_ = false;  // Some line ended before the round did.
  int depth_ = 1;
};

}  // namespace azul
