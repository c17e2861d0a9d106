// The player: it chooses and ranks moves, by a search and by what the solver can prove.
#pragma once

#include "game/knowledge.hpp"
#include "player/across_deals.hpp"

namespace azul {

struct Analysis : Report {
  bool exact = false;     // The first move's margin is proven, and so is that none does better.
  Prospects prospects{};  // Of the position. Where it awaits a deal there are no moves.
};

// Positions must have a mover, unless analyze() says otherwise. `poll` may interrupt by throwing.
// It looks only at what the mover has seen.
template <class State>
class Player {
 public:
  explicit Player(const PlayerOptions<State>& options)
      : options_(options), searcher_(options), deals_(options) {}

  const PlayerOptions<State>& options() const { return options_; }

  void reset(u64 seed) {
    searcher_.reset(seed);
    deals_.reset(seed);
    seed_ = seed;
    picks_ = 0;
  }

  Action choose(const State& whole, Limit limit, const Poll& poll) {
    const State& state = known_to_mover(whole);
    if (state.count_actions() == 1) return rate_actions(state)[0].action;
    const Level* level = options_.level;
    if (level != nullptr) {
      limit.seconds = std::nullopt;
      limit.nodes = level->nodes / (options_.uses_alpha_beta() ? 1 : kNodesPerIteration);
    }
    Allowance allowance(limit, poll);
    if (level != nullptr && level->candidates > 1) {
      return level->pick(searcher_.search(state, {.top = level->candidates}, allowance).moves,
                         state.to_move(), Draws::for_moves(GameKey::of(seed_, picks_++), 0));
    }
    return solves(state) ? choose_with_solver(state, allowance) : best_move(state, allowance);
  }

  // At least the `top` best moves, where there are so many. The position may await a deal.
  Analysis analyze(const State& whole, const Limit& limit, const Wanted& wanted, const Poll& poll) {
    const State& state = known_to_mover(whole);
    Allowance allowance(limit, poll);
    Analysis analysis = [&]() -> Analysis {
      if (state.needs_deal()) return analyze_deal(state, allowance);
      if (solves(state)) return analyze_with_solver(state, wanted, allowance);
      return {ranked(state, wanted, allowance)};
    }();
    if (!analysis.moves.empty()) analysis.prospects = analysis.moves[0].prospects;
    analysis.nodes = allowance.nodes_spent();
    return analysis;
  }

  // A position's value without a search: by the evaluation, or by one batch of rollouts.
  Prospects glance(const State& state, u64 seed) const {
    if (state.is_over()) return result_of(state).prospects(state.players());
    const auto& evaluation = options_.leaves.evaluation;
    if (evaluation) return evaluation->make_light_evaluator()->prospects(state);
    return LeafValuer<State>(options_.leaves).value(state, seed);
  }

 private:
  // In an analysis the solver's nodes, which are the cheapest, count for a tenth.
  static constexpr int kSolverRate = 10;

  bool solves(const State& state) const {
    return options_.engine == Engine::kBest && worth_solving(state);
  }

  // Of the limit, before any search. Against a coalition a win is rarely provable.
  static double solver_share(const State& state) { return state.players() == 2 ? 0.4 : 0.15; }

  SolverOptions solver_options(int hero) const {
    return {.hero = hero,
            .threads = options_.threads,
            .table_bytes = options_.bytes.value_or(kSolverBytes)};
  }

  // A tree crosses deals by itself. Alpha-beta stops at them, so its lines are taken on from there.
  bool crosses_deals(Allowance& allowance, int lines) const {
    return options_.engine == Engine::kBest && options_.uses_alpha_beta() &&
           deals_.can_afford(allowance.left(), lines);
  }

  static bool ends_round(const State& state, const std::vector<Action>& line) {
    const State last = after_line(state, line);
    return last.is_over() || last.round() != state.round();
  }

  // Whether a search has seen enough of the round that more of the same would add little.
  static bool has_settled(const State& state, const Report& report) {
    constexpr int kSpareDepth = 5;  // Side lines are reduced, and so reach the round's end later.
    const std::vector<Action>& line = report.moves[0].line;
    return after_line(state, line).round() != state.round() &&
           (report.resolved || report.depth >= std::ssize(line) + kSpareDepth);
  }

  // Spends a share of what is left, with `work`.
  static auto within(Allowance& allowance, double share, auto work) {
    Allowance part(allowance.left(share), allowance.poll());
    auto result = work(part);  // NOLINT(misc-const-correctness): a report is moved out.
    allowance.spend(part.nodes_spent());
    return result;
  }

  Action best_move(const State& state, Allowance& allowance) {
    constexpr int kRivalLines = 4;
    if (!crosses_deals(allowance, kRivalLines)) {
      return searcher_.search(state, {.top = 1}, allowance).moves[0].line[0];
    }
    const Report first = searcher_.search(state, {.top = 1}, allowance, 0.2);
    if (!has_settled(state, first)) {
      return (first.resolved ? first : searcher_.search(state, {.top = 1}, allowance))
          .moves[0]
          .line[0];
    }
    Report report = searcher_.rank(state, {.top = kRivalLines}, allowance, 0.25);
    // A line that stops short of the round's end has not been searched as deeply as the first was.
    std::erase_if(report.moves, [&](const Candidate& move) {
      return move.line[0] == first.moves[0].line[0] || !ends_round(state, move.line);
    });
    report.moves.insert(report.moves.begin(), first.moves[0]);
    if (report.moves.size() > 1) deals_.refine(state, report.moves, true, allowance);
    return report.moves[0].line[0];
  }

  Report ranked(const State& state, const Wanted& wanted, Allowance& allowance) {
    const int lines = wanted.only.empty() ? std::min(wanted.top, state.count_actions())
                                          : static_cast<int>(wanted.only.size());
    if (!crosses_deals(allowance, lines)) return searcher_.rank(state, wanted, allowance);
    Report report = searcher_.rank(state, wanted, allowance, 0.35);
    if (!report.resolved && !has_settled(state, report))
      return searcher_.rank(state, wanted, allowance);
    deals_.refine(state, report.moves, false, allowance);
    sort_by_merit(report.moves, state.to_move(), options_.leaves.merit());
    return report;
  }

  Analysis analyze_deal(const State& state, Allowance& allowance) {
    std::vector<Candidate> lines = {{.line = {}, .prospects = glance(state, seed_)}};
    deals_.refine(state, lines, false, allowance);
    Analysis analysis;
    analysis.prospects = lines[0].prospects;
    return analysis;
  }

  Action choose_with_solver(const State& state, Allowance& allowance) {
    std::optional<MeteredSolver<State>> solver;
    solver.emplace(state, solver_options(state.to_move()), allowance, 1);
    const Proof root = solver->solve(Goal::kMargin, solver_share(state));
    if (is_decisive(root, state.players())) return root.line[0];

    // The search prunes, so where the solver knows a way out it checks the search's move.
    const bool checks = root.complete && state.players() == 2 && root.outcome != Outcome::kLoss;
    if (!checks) solver.reset();  // Freeing its table takes time, which must fall inside the limit.
    const Action found = within(allowance, checks ? 0.85 : 1,
                                [&](Allowance& part) { return best_move(state, part); });
    const bool lost = checks && solver->solve(Goal::kOutcome, 1, found).outcome == Outcome::kLoss;
    return lost ? root.line[0] : found;
  }

  Analysis analyze_with_solver(const State& state, Wanted wanted, Allowance& allowance) {
    const int seat = state.to_move();
    const int players = state.players();
    std::optional<MeteredSolver<State>> solver;
    solver.emplace(state, solver_options(seat), allowance, kSolverRate);
    const Proof root = solver->solve_in_steps(solver_share(state));
    const bool free = wanted.only.empty();
    const bool decisive = free && is_decisive(root, players);
    // Single moves are solved only where the position was, and where that can prove something.
    if ((free && !root.complete) || (players > 2 && !is_decisive(root, players))) solver.reset();
    const auto winner = players > 2 && !decisive ? winning_rival(state, allowance) : std::nullopt;

    // Once the best move is proven, the search only has to order the others.
    const double share = decisive ? 0.1 : 0.6;
    if (decisive) wanted.top = State::kMaxLegalActions;
    Analysis analysis = {within(allowance, solver ? share : 1,
                                [&](Allowance& part) { return ranked(state, wanted, part); }),
                         free && is_exact(root, players)};
    for (Candidate& move : analysis.moves) {
      cap(move, root, seat, players);
      if (winner) concede(move, *winner, players);
      if (!solver || allowance.exhausted()) continue;
      correct(move, solver->solve_in_steps(1, move.line[0]), seat, players);
    }

    const auto is_lost = [](const Candidate& move) { return move.proven == Outcome::kLoss; };
    const bool only_way_out = free && solver && root.outcome != Outcome::kLoss &&
                              std::ranges::all_of(analysis.moves, is_lost);
    if (decisive || only_way_out) {
      Candidate& best = listed(analysis, state, root.line[0]);
      cap(best, root, seat, players);
      if (decisive && !best.exact) correct(best, root, seat, players);
    }
    sort_by_merit(analysis.moves, seat, options_.leaves.merit());
    return analysis;
  }

  // A rival that wins whatever all the others do, with the margin that it is sure of.
  struct Winner {
    int seat;
    int margin;
  };

  std::optional<Winner> winning_rival(const State& state, Allowance& allowance) {
    constexpr double kShare = 0.06;
    for (int seat = 0; seat < state.players(); ++seat) {
      if (seat == state.to_move()) continue;
      MeteredSolver<State> solver(state, solver_options(seat), allowance, kSolverRate);
      const Proof proof = solver.solve(Goal::kWin, kShare);
      if (proof.outcome == Outcome::kWin) return Winner{seat, proof.lower.value_or(0)};
    }
    return std::nullopt;
  }

  static void concede(Candidate& move, Winner winner, int players) {
    award(move.prospects, 1U << winner.seat);
    secure(move.prospects, winner.seat, static_cast<float>(winner.margin), players);
    move.proven = Outcome::kLoss;
  }

  // A move's entry in an analysis, which gains one if it has none.
  Candidate& listed(Analysis& analysis, State state, Action action) const {
    const auto found = std::ranges::find(analysis.moves, first_twin(state, action),
                                         [](const Candidate& move) { return move.line[0]; });
    if (found != analysis.moves.end()) return *found;
    state.play(action);
    analysis.moves.push_back({.line = {action}, .prospects = glance(state, seed_)});
    return analysis.moves.back();
  }

  PlayerOptions<State> options_;
  Searcher<State> searcher_;
  AcrossDeals<State> deals_;
  u64 seed_ = 0;
  u64 picks_ = 0;
};

}  // namespace azul
