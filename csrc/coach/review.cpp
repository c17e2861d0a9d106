#include "coach/review.hpp"

#include "any/answers.hpp"

namespace azul::coach {
namespace {

// Adding 0 makes 0 of -0.
double rounded(double value, double scale) { return std::nearbyint(value * scale) / scale + 0.0; }
double rounded_chance(double chance) { return rounded(chance, 1e4); }

Data by_seat(const std::array<float, kMaxPlayers>& values, int players, double (*round)(double)) {
  return Data::list(players, [&](int seat) { return round(values[seat]); });
}

Data move_review(const History& game, int index, const Judgement& found, float win_chance) {
  const AnyState& state = game.before(index);
  const std::vector<Action> turn = game.turn_from(index);
  const std::string_view verdict = kVerdictNames[static_cast<int>(found.verdict)];
  return Data::dict({{"seat", state.to_move()},
                     {"position", state.position()},
                     {"played", game.event(index).text},
                     {"best", state.format_action(found.line[0])},
                     {"line", data_of(state, found.line)},
                     {"loss", rounded_points(found.loss)},
                     {"exact", found.exact},
                     {"worst_case", false},
                     {"verdict", verdict.empty() ? Data() : verdict},
                     {"win_chance", rounded_chance(win_chance)},
                     {"best_win_chance", rounded_chance(found.best_win_chance)},
                     {"decided", found.decided},
                     {"why", state.reason(turn)},
                     {"best_why", state.reason(found.line)}});
}

bool has_verdict(const DataField& move, Verdict verdict) {
  return move["verdict"].is(Data::Kind::kText) &&
         move["verdict"].text() == kVerdictNames[static_cast<int>(verdict)];
}

Data seat_totals(const DataField& review, int seat) {
  std::vector<DataField> moves = review["moves"].items();
  std::erase_if(moves, [seat](const DataField& move) { return move["seat"].number() != seat; });
  int best = 0;
  int mistakes = 0;
  int blunders = 0;
  int decided = 0;
  double loss = 0;
  double decided_loss = 0;
  for (const DataField& move : moves) {
    best += static_cast<int>(move["played"].text() == move["best"].text());
    mistakes += static_cast<int>(has_verdict(move, Verdict::kMistake));
    blunders += static_cast<int>(has_verdict(move, Verdict::kBlunder));
    loss += move["loss"].real();
    if (!move["decided"].flag()) continue;
    ++decided;
    decided_loss += move["loss"].real();
  }
  double luck = 0;
  for (const DataField& deal : review["deals"].items())
    luck += deal["luck"].items().at(seat).real();
  return Data::dict({{"moves", static_cast<int>(moves.size())},
                     {"best_moves", best},
                     {"mistakes", mistakes},
                     {"blunders", blunders},
                     {"loss", rounded_points(loss)},
                     {"luck", rounded_points(luck)},
                     {"decided", decided},
                     {"decided_loss", rounded_points(decided_loss)}});
}

}  // namespace

double rounded_points(double points) { return rounded(points, 100); }

std::pair<bool, double> gravity(bool blunder, double points, double chance) {
  constexpr double kChancePerPoint = 0.04;  // About what a point is worth in a close game.
  return {blunder, points + std::max(chance, 0.0) / kChancePerPoint};
}

Data review(const AnyPlayer& player, const History& game, const Limit& limit, u64 seed,
            const Poll& poll, const std::function<void(int)>& progress) {
  progress(0);
  const int players = game.last().players();
  const auto reviewer = player.review(game.before(0), limit, seed, poll);
  const auto chances = [&] { return by_seat(reviewer->prospects().win, players, rounded_chance); };
  Data moves = Data::list();
  Data deals = Data::list();
  for (int index = 0; index < game.size(); ++index) {
    const AnyState& state = game.before(index);
    const auto& [text, move] = game.event(index);
    Data step = Data::dict({{"event", index}, {"round", state.round()}});
    const Data before = chances();
    if (move) {
      const Judgement found = reviewer->move(state, *move, poll);
      step.add_all(move_review(game, index, found, reviewer->prospects().win[state.to_move()]));
    } else {
      const Prospects luck = reviewer->deal(state, game.before(index + 1), poll);
      step.add("deal", text);
      step.add("luck", by_seat(luck.margin, players, rounded_points));
      step.add("win_chance_luck", by_seat(luck.win, players, rounded_chance));
    }
    step.add("win_chances_before", before);
    step.add("win_chances_after", chances());
    (move ? moves : deals).push(std::move(step));
    progress(index + 1);
  }
  return Data::dict({{"moves", moves}, {"deals", deals}});
}

Data totals_of(const DataField& review, int players) {
  const std::vector<DataField> moves = review["moves"].items();
  std::vector<std::pair<std::pair<bool, double>, int>> faults;  // With minus the move's index.
  for (int index = 0; index < std::ssize(moves); ++index) {
    const DataField& move = moves[index];
    if (move["verdict"].is(Data::Kind::kNull)) continue;
    const double chance = move["best_win_chance"].real() - move["win_chance"].real();
    faults.emplace_back(gravity(has_verdict(move, Verdict::kBlunder), move["loss"].real(), chance),
                        -index);
  }
  std::ranges::sort(faults, std::greater());
  return Data::dict(
      {{"mistakes", Data::list(faults.size(), [&](int rank) { return -faults[rank].second; })},
       {"seats", Data::list(players, [&](int seat) { return seat_totals(review, seat); })}});
}

}  // namespace azul::coach
