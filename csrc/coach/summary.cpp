#include "coach/summary.hpp"

#include <map>
#include <numeric>

#include "coach/kinds.hpp"
#include "coach/review.hpp"

namespace azul::coach {
namespace {

constexpr std::size_t kWorstListed = 10;

struct Sum {
  int count = 0;
  double loss = 0;
};

// A player's moves in one game. Points lost once it was decided are left out.
struct Outing {
  int game;
  Sum moves;
};

double per_move(std::span<const Outing> outings) {
  Sum all;
  for (const Outing& outing : outings) {
    all.count += outing.moves.count;
    all.loss += outing.moves.loss;
  }
  return rounded_points(all.loss / std::max(all.count, 1));
}

class Ledger {
 public:
  void sit(int game, const AnyState& last, int seat) {
    if (outings_.empty() || outings_.back().game != game) outings_.push_back({game, {}});
    if (last.is_over()) wins_ += share_of(last.winners(), seat);
  }

  void count_move(int round) {
    if (std::ssize(rounds_) < round) rounds_.resize(round);
    ++rounds_[round - 1].moves;
    ++outings_.back().moves.count;
  }

  // After its move has been counted.
  void charge(const AnyState& state, Action played, const DataField& fault) {
    const double loss = fault["loss"].real();
    Round& round = rounds_[state.round() - 1];
    ++faults_;
    round.loss += loss;
    (fault["decided"].flag() ? round.decided_loss : outings_.back().moves.loss) += loss;
    if (!fault["verdict"].is(Data::Kind::kNull)) add_mistake(state, played, fault);
  }

  Data data() const {
    const auto total = [this](auto member) {
      return std::transform_reduce(rounds_.begin(), rounds_.end(), Round().*member, std::plus(),
                                   std::mem_fn(member));
    };
    const auto by_round = [this](double Round::* member) {
      return Data::list(rounds_.size(),
                        [&](int at) { return rounded_points(rounds_[at].*member); });
    };
    return Data::dict(
        {{"games", static_cast<int>(outings_.size())},
         {"wins", rounded_points(wins_)},
         {"moves", total(&Round::moves)},
         {"best_moves", total(&Round::moves) - faults_},
         {"mistakes", mistakes_},
         {"blunders", blunders_},
         {"loss", rounded_points(total(&Round::loss))},
         {"decided_loss", rounded_points(total(&Round::decided_loss))},
         {"moves_by_round", Data::list(rounds_.size(), [&](int at) { return rounds_[at].moves; })},
         {"loss_by_round", by_round(&Round::loss)},
         {"decided_loss_by_round", by_round(&Round::decided_loss)},
         {"kinds", kinds()},
         {"worst", Data::list(worst_.size(), [&](int rank) { return worst_[rank].second; })},
         {"trend", trend()}});
  }

 private:
  struct Round {
    int moves = 0;
    double loss = 0;
    double decided_loss = 0;
  };

  void add_mistake(const AnyState& state, Action played, const DataField& fault) {
    const Action best = read_action(state, fault["best"].text());
    const std::string best_why = state.reason(std::span(&best, 1));  // It checks the move.
    const MoveAccount told = state.account(played);
    const MoveAccount better = state.account(best);
    const int kind = kind_of_mistake(told, better);
    const bool blunder = fault["verdict"].text() == "blunder";
    const double loss = fault["loss"].real();
    ++(blunder ? blunders_ : mistakes_);
    ++kinds_[kind].count;
    kinds_[kind].loss += loss;

    const auto weight = gravity(blunder, loss, fault["chance"].real());
    const auto lighter = [&weight](const auto& other) { return other.first < weight; };
    worst_.emplace(std::ranges::find_if(worst_, lighter), weight,
                   Data::dict({{"game", outings_.back().game},
                               {"event", fault["event"].number()},
                               {"round", state.round()},
                               {"position", state.position()},
                               {"played", state.format_action(played)},
                               {"played_words", told.words},
                               {"best", state.format_action(best)},
                               {"best_words", better.words},
                               {"best_why", best_why},
                               {"loss", loss},
                               {"chance", fault["chance"].real()},
                               {"verdict", fault["verdict"].text()},
                               {"kind", kMistakeKinds[kind].name}}));
    if (worst_.size() > kWorstListed) worst_.pop_back();
  }

  // The costliest first.
  Data kinds() const {
    std::vector<int> found;
    for (int kind = 0; kind < std::ssize(kinds_); ++kind) {
      if (kinds_[kind].count > 0) found.push_back(kind);
    }
    std::ranges::sort(found, {}, [this](int kind) { return std::pair(-kinds_[kind].loss, kind); });
    return Data::list(found.size(), [&](int rank) {
      const int kind = found[rank];
      return Data::dict({{"kind", kMistakeKinds[kind].name},
                         {"words", kMistakeKinds[kind].words},
                         {"count", kinds_[kind].count},
                         {"loss", rounded_points(kinds_[kind].loss)}});
    });
  }

  Data trend() const {
    std::vector<Outing> played = outings_;
    std::erase_if(played, [](const Outing& outing) { return outing.moves.count == 0; });
    const std::span<const Outing> all(played);
    const std::size_t half = all.size() / 2;
    return Data::dict(
        {{"games", Data::list(all.size(), [&](int at) { return all[at].game; })},
         {"loss_per_move",
          Data::list(all.size(), [&](int at) { return per_move(all.subspan(at, 1)); })},
         {"earlier", half > 0 ? Data(per_move(all.first(half))) : Data()},
         {"later", half > 0 ? Data(per_move(all.subspan(half))) : Data()}});
  }

  std::vector<Outing> outings_;
  std::vector<Round> rounds_;
  std::array<Sum, kMistakeKinds.size()> kinds_{};
  std::vector<std::pair<std::pair<bool, double>, Data>> worst_;  // The gravest first.
  double wins_ = 0;
  int faults_ = 0;
  int mistakes_ = 0;
  int blunders_ = 0;
};

void enter_game(std::map<int, Ledger>& ledgers, int number, const DataField& fields) {
  const History game(fields);
  std::vector<Ledger*> seated;
  for (const DataField& player : fields["players"].items(game.last().players())) {
    Ledger* ledger = player.is(Data::Kind::kNull) ? nullptr : &ledgers[player.number()];
    if (ledger != nullptr) ledger->sit(number, game.last(), static_cast<int>(seated.size()));
    seated.push_back(ledger);
  }
  for (int index = 0; index < game.size(); ++index) {
    const AnyState& state = game.before(index);
    if (game.event(index).move && seated[state.to_move()] != nullptr) {
      seated[state.to_move()]->count_move(state.round());
    }
  }
  for (const DataField& fault : fields["faults"].items()) {
    const auto index = static_cast<int>(fault["event"].within(0, game.size() - 1));
    const std::optional<Action> played = game.event(index).move;
    if (!played) fault["event"].expected("a move");
    const AnyState& state = game.before(index);
    if (Ledger* ledger = seated[state.to_move()]) ledger->charge(state, *played, fault);
  }
}

}  // namespace

Data summary_of(const DataField& games) {
  std::map<int, Ledger> ledgers;
  for (int number = 0; const DataField& game : games.items()) enter_game(ledgers, number++, game);
  Data players = Data::list();
  for (const auto& [player, ledger] : ledgers) {
    Data fields = Data::dict({{"player", player}});
    fields.add_all(ledger.data());
    players.push(std::move(fields));
  }
  return players;
}

}  // namespace azul::coach
