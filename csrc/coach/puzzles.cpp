#include "coach/puzzles.hpp"

#include "any/answers.hpp"

namespace azul::coach {
namespace {

constexpr int kFewestMoves = 5;  // With fewer, a guess does too well.
constexpr std::size_t kMostSolutions = 2;
constexpr i64 kSolverNodes = 400'000;
constexpr std::size_t kTableBytes = 2 << 20;
// Iterations of a tree search that has the network and no solver, for difficulties 1 to 4.
constexpr std::array<i64, 4> kGrades = {1, 16, 128, 1024};

}  // namespace

PuzzleMiner::PuzzleMiner(const AnyState& like,
                         const std::shared_ptr<const AnyEvaluation>& evaluation, Poll poll)
    : poll_(std::move(poll)) {
  if (like.players() != 2) {
    refuse(Fault::kArgument, "puzzles need two players, not ", like.players(),
           ": with more, the solver cannot prove that a move fails");
  }
  PlayerRequest request;
  request.evaluation = evaluation;
  request.bytes = 4 * kTableBytes;
  player_ = like.edition().make_player(like, request);
  request.engine = Engine::kTree;
  grader_ = like.edition().make_player(like, request);
}

Data PuzzleMiner::mine(const History& game) {
  const std::vector<Puzzle> found = puzzles_of(game, 12);
  return Data::list(found.size(), [&](int index) {
    Data fields = data(game, found[index]);
    const int event = found[index].event;
    fields.add("event", event);
    fields.add("played", event < game.size() ? Data(game.event(event).text) : Data());
    return fields;
  });
}

Data PuzzleMiner::mine_self_play(const AnyState& start, u64 seed, u64 number) {
  const GameKey key = GameKey::of(seed, number);
  History game(start);
  player_->reset(seed ^ (number * 0x9E3779B97F4A7C15));
  while (!game.last().is_over()) {
    const AnyState& state = game.last();
    game.add(state.needs_deal() ? "deal " + state.sample_deal(key)
                                : state.format_action(evening_move(state)));
  }
  const std::vector<Puzzle> found = puzzles_of(game, 1);  // Another game is cheaper than a solve.
  Data hardest = Data::list();
  if (!found.empty()) hardest.push(data(game, std::ranges::max(found, {}, &Puzzle::difficulty)));
  return hardest;
}

// Of a short search's best few, the move that keeps the game closest. Three times as many games of
// the original then have a puzzle, and far more of the others.
Action PuzzleMiner::evening_move(const AnyState& state) {
  constexpr int kCandidates = 4;
  const Limit limit = {.seconds = std::nullopt, .nodes = 200};
  const Analysis found = player_->analyze(state, limit, {.top = kCandidates}, poll_);
  const auto lead = [seat = state.to_move()](const Candidate& move) {
    return std::abs(move.prospects.margin[seat]);
  };
  const std::span best(found.moves.data(), std::min<std::size_t>(found.moves.size(), kCandidates));
  return std::ranges::min(best, {}, lead).line[0];
}

// From the end, since an earlier position is harder to solve than a later one.
std::vector<PuzzleMiner::Puzzle> PuzzleMiner::puzzles_of(const History& game, int patience) {
  std::vector<Puzzle> found;
  for (int event = game.size(), failures = 0; event >= 0 && failures < patience; --event) {
    const AnyState& state = game.before(event);
    if (!state.has_mover() || !state.may_end() || state.view().mid_turn) continue;
    if (std::ssize(legal_actions(state)) < kFewestMoves) continue;
    const auto solutions = solutions_of(state);
    failures = solutions ? 0 : failures + 1;
    if (!solutions || solutions->empty()) continue;
    found.insert(found.begin(), {event, *solutions, difficulty_of(state, *solutions)});
  }
  return found;
}

std::optional<std::vector<Action>> PuzzleMiner::solutions_of(const AnyState& state) const {
  const auto solve = [&](bool every_move) {
    poll_();
    const SolveRequest request = {.limit = {.seconds = std::nullopt, .nodes = kSolverNodes},
                                  .goal = Goal::kOutcome,
                                  .every_move = every_move,
                                  .threads = 1,
                                  .bytes = kTableBytes};
    return state.edition().solve(state, request, [](const std::vector<Proof>& /*so_far*/) {});
  };
  std::vector<Action> solutions;
  const Proof position = solve(false)[0];
  if (position.outcome == Outcome::kUnknown) return std::nullopt;
  if (position.outcome != Outcome::kWin) return solutions;

  const std::vector<Proof> moves = solve(true);
  for (const Proof& move : moves) {
    if (move.outcome == Outcome::kWin) solutions.push_back(move.line[0]);
  }
  std::ranges::sort(solutions);
  const auto is_open = [](const Proof& move) { return move.outcome == Outcome::kUnknown; };
  if (solutions.size() > kMostSolutions || std::ranges::any_of(moves, is_open)) solutions.clear();
  return solutions;
}

// One more than the longest search that misses it, so that a lucky glance does not count.
int PuzzleMiner::difficulty_of(const AnyState& state, std::span<const Action> solutions) {
  int grade = kGrades.size();
  for (; grade > 0; --grade) {
    grader_->reset(0);
    const Limit limit = {.seconds = std::nullopt, .nodes = kGrades[grade - 1]};
    if (std::ranges::count(solutions, grader_->choose(state, limit, poll_)) == 0) break;
  }
  return grade + 1;
}

Data PuzzleMiner::data(const History& game, const Puzzle& puzzle) {
  const AnyState& state = game.before(puzzle.event);
  return Data::dict({{"position", state.position()},
                     {"solutions", data_of(state, puzzle.solutions)},
                     {"difficulty", puzzle.difficulty},
                     {"moves", static_cast<int>(legal_actions(state).size())}});
}

}  // namespace azul::coach
