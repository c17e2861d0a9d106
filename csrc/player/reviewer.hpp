// Goes through a game, and sets each move against the best and each deal against the rest. A
// position's value is that of its analysis, made afresh from one seed with one limit.
#pragma once

#include "player/player.hpp"

namespace azul {

enum class Verdict : u8 { kNone, kMistake, kBlunder };
constexpr std::array<std::string_view, 3> kVerdictNames = {"", "mistake", "blunder"};

struct Judgement {
  std::vector<Action> line;  // From the best move.
  float loss;                // In points of the mover's margin.
  float best_win_chance;
  bool exact;
  bool decided;  // The mover wins after either move, or after neither.
  Verdict verdict;
};

template <class State>
class Reviewer {
 public:
  // Nodes are for each analysis, and seconds for each move, which may take two analyses.
  Reviewer(const PlayerOptions<State>& options, Limit limit, u64 seed)
      : player_(options), limit_(limit), seed_(seed) {
    if (limit.seconds) limit_.seconds = *limit.seconds / 2;
    if (limit.seconds || limit.nodes) return;
    // Each makes a review take several seconds.
    limit_.nodes = options.uses_alpha_beta() ? 100'000 : 10'000;
    ending_factor_ = options.uses_alpha_beta() ? 1 : 5;
  }

  // Of the position that the review has come to.
  const Prospects& prospects() const { return now_.prospects; }

  void start(const State& state, const Poll& poll) { now_ = appraise(state, poll); }

  // `state` is the position that the review has come to,
  Judgement move(const State& state, Action played, const Poll& poll) {
    const int seat = state.to_move();
    const Appraisal before = now_;
    const Action chosen = before.moves[0].line[0];
    const bool is_best = first_twin(state, chosen) == first_twin(state, played);
    now_ = after(state, played, before, poll);
    Prospects best = now_.prospects;
    if (!is_best)
      best = before.exact ? before.prospects : after(state, chosen, before, poll).prospects;

    const float win_chance = now_.prospects.win[seat];
    const float loss = best.margin[seat] - now_.prospects.margin[seat];
    const float thrown_away = best.win[seat] - win_chance;
    Judgement found = {.line = before.moves[0].line,
                       .loss = std::max(loss, 0.0F),
                       .best_win_chance = best.win[seat],
                       .exact = before.exact && now_.exact,
                       .decided = false,
                       .verdict = Verdict::kNone};
    // On a closer look, nothing beats the move played.
    if (thrown_away < (loss < kNegligiblePoints ? kNegligibleChance : -kNegligibleChance)) {
      found.line = {played};
      if (!now_.moves.empty())
        std::ranges::copy(now_.moves[0].line, std::back_inserter(found.line));
      found.loss = 0;
      found.best_win_chance = win_chance;
    }
    const auto [least, most] = std::minmax(win_chance, found.best_win_chance);
    found.decided = most <= kDecided || least >= 1 - kDecided;
    if (!found.decided) found.verdict = verdict(found.loss, found.best_win_chance - win_chance);
    return found;
  }

  // A deal's luck is all that it changes. The value before it is a mean over other deals.
  Prospects deal(const State& dealt, const Poll& poll) {
    Prospects luck;
    luck.add(now_.prospects, -1);
    now_ = appraise(dealt, poll);
    luck.add(now_.prospects, 1);
    return luck;
  }

 private:
  static constexpr int kTop = 5;  // As in an analysis by default, so that the two agree.
  static constexpr float kNegligiblePoints = 0.05F;
  static constexpr float kNegligibleChance = 0.005F;
  static constexpr float kDecided = 0.01F;

  struct Appraisal {
    Prospects prospects;
    std::vector<Candidate> moves;  // Best first. Empty without a mover.
    bool exact = false;
  };

  static Verdict verdict(float points, float chance) {
    if (chance < 0) return Verdict::kNone;
    if (points >= 6 || chance >= 0.25F) return Verdict::kBlunder;
    return points >= 3 || chance >= 0.125F ? Verdict::kMistake : Verdict::kNone;
  }

  // On the nodes. A deal takes many searches, and most is at stake in a last round.
  int factor_for(const State& state) const {
    if (worth_solving(state)) return state.needs_deal() ? 16 : ending_factor_;
    return state.needs_deal() ? 2 : 1;
  }

  Appraisal appraise(const State& state, const Poll& poll) {
    if (poll) poll();
    if (state.is_over()) return {.prospects = player_.glance(state, 0), .moves = {}, .exact = true};
    if (state.needs_deal() && deal_is_certain(state)) {
      State dealt = state;
      dealt.deal(sample_deal(state, series_key(seed_, 0)));
      return {.prospects = appraise(dealt, poll).prospects, .moves = {}, .exact = false};
    }
    player_.reset(seed_);
    Limit limit = limit_;
    if (limit.nodes) limit.nodes = std::min(*limit.nodes, i64{1} << 58) * factor_for(state);
    const Analysis analysis = player_.analyze(state, limit, {.top = kTop}, poll);
    return {.prospects = analysis.prospects, .moves = analysis.moves, .exact = analysis.exact};
  }

  // The position after a move. What was proved before the move still holds after it.
  Appraisal after(const State& state, Action action, const Appraisal& before, const Poll& poll) {
    State next = state;
    next.play(action);
    Appraisal found = appraise(next, poll);
    const int seat = state.to_move();
    if (before.exact) secure(found.prospects, 1 - seat, before.prospects.margin[1 - seat], 2);

    const auto known = std::ranges::find(before.moves, first_twin(state, action),
                                         [](const Candidate& move) { return move.line[0]; });
    // Where the best move is a proven loss, so are those that were not listed.
    const bool is_listed = known != before.moves.end();
    const Candidate& proof = is_listed ? *known : before.moves[0];
    if (is_listed ? proof.proven == Outcome::kUnknown : proof.proven != Outcome::kLoss)
      return found;
    if (is_listed && proof.exact) {
      found.prospects = proof.prospects;
      found.exact = true;
    }
    found.prospects.win = proof.prospects.win;
    if (next.has_mover() && proof.proven == Outcome::kWin && next.to_move() != seat) {
      for (Candidate& reply : found.moves) {
        reply.prospects.win = proof.prospects.win;
        reply.proven = Outcome::kLoss;
      }
    }
    return found;
  }

  Player<State> player_;
  Limit limit_;
  int ending_factor_ = 1;  // A tree's means settle slowly in a last round, where it matters most.
  u64 seed_;
  Appraisal now_;
};

}  // namespace azul
