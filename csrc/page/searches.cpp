#include "any/answers.hpp"
#include "any/deepening.hpp"
#include "base/json.hpp"
#include "coach/puzzles.hpp"
#include "coach/review.hpp"
#include "page/frames.hpp"
#include "page/requests.hpp"
#include "page/routes.hpp"

namespace azul::page {
namespace {

constexpr std::size_t kTableBytes = 64 << 20;  // Of a solver, on a phone too.

Limit seconds_in(const DataField& request) {
  constexpr int kMostSeconds = 60;
  const double seconds = request["seconds"].real();
  if (seconds <= 0 || seconds > kMostSeconds) {
    request["seconds"].expected(concat("more than 0 and at most ", kMostSeconds));
  }
  return {.seconds = seconds, .nodes = std::nullopt};
}

std::unique_ptr<AnyPlayer> player_for(const AnyState& state, const Searching& searching,
                                      int level = 0) {
  PlayerRequest request;
  request.evaluation = searching.evaluation;
  request.level = level;
  return state.edition().make_player(state, request);
}

double seconds_since(Clock::time_point began) {
  return std::chrono::duration<double>(Clock::now() - began).count();
}

// A level's number is the only way to name a player.
Data move(const DataField& request, const Searching& searching) {
  const auto state = position_in(request, {"level", "seed"});
  const auto level = static_cast<int>(request["level"].within(1, kLevels.size()));
  const auto player = player_for(*state, searching, level);
  player->reset(seed_in(request["seed"]));
  return Data::dict({{"move", state->format_action(player->choose(*state, {}, searching.poll))}});
}

Data analyse(const DataField& request, const Searching& searching) {
  constexpr double kFirstReport = 0.1;  // Seconds. Earlier ones would only flicker.
  const Clock::time_point began = Clock::now();
  const auto state = position_in(request, {"seconds", "top"});
  const Limit limit = seconds_in(request);
  const auto top = static_cast<int>(request["top"].within(1, 10));
  check_has_mover(*state);
  const auto data = [&](const Analysis& analysis) {
    Data fields = data_of(*state, analysis, top, seconds_since(began));
    const auto line = [&](int rank) { return moves_of(*state, analysis.moves[rank].line); };
    fields.add("lines", Data::list(std::min<std::size_t>(analysis.moves.size(), top), line));
    return fields;
  };
  const auto report = [&](const Analysis& so_far) {
    if (seconds_since(began) >= kFirstReport) searching.report(data(so_far));
  };
  const Analysis found =
      deepen(*player_for(*state, searching), *state, limit, {.top = top}, searching.poll, report);
  Data fields = data(found);
  const bool early = seconds_since(began) < 0.75 * request["seconds"].real();
  const std::span shown(found.moves.data(), std::min<std::size_t>(found.moves.size(), top));
  fields.add("settled", early || std::ranges::all_of(shown, &Candidate::exact));
  return fields;
}

Data odds(const DataField& request, const Searching& searching) {
  const Clock::time_point began = Clock::now();
  const auto state = position_in(request, {"seconds"});
  const DealsRequest deals = {.limit = seconds_in(request),
                              .evaluation = searching.evaluation,
                              .seed = 0,
                              .threads = 1,
                              .bytes = kTableBytes};
  const auto data = [&](const DealOdds& found) {
    return data_of(*state, found, seconds_since(began));
  };
  return data(state->edition().solve_deals(
      *state, deals, [&](const DealOdds& so_far) { searching.report(data(so_far)); }));
}

// `seconds` are shared among the game's events. Without them it has a review's default limit.
Data review(const DataField& request, const Searching& searching) {
  constexpr int kUsualEvents = 60;
  const History game = game_in(request, {"seconds"});
  Limit limit;
  if (request.has("seconds")) {
    limit.seconds = seconds_in(request).seconds.value_or(0) / std::max(game.size(), kUsualEvents);
  }
  const auto progress = [&](int done) {
    searching.report(Data::dict({{"share", static_cast<double>(done) / std::max(game.size(), 1)}}));
  };
  Data found =
      coach::review(*player_for(game.last(), searching), game, limit, 0, searching.poll, progress);
  found.add_all(coach::totals_of(DataField(found), game.last().players()));
  return Data::dict({{"review", found}});
}

// For the mover. The outcome comes first, since the margin may be out of reach.
Data solve(const DataField& request, const Searching& searching) {
  const auto state = position_in(request, {"seconds"});
  const auto solved = [&](Goal goal, const Limit& limit) {
    const SolveRequest asked = {
        .limit = limit, .goal = goal, .every_move = false, .threads = 1, .bytes = kTableBytes / 4};
    return state->edition().solve(*state, asked,
                                  [&](const auto& /*so_far*/) { searching.poll(); })[0];
  };
  Proof proof = solved(Goal::kOutcome, seconds_in(request));
  if (proof.complete) {
    const Proof margin = solved(Goal::kMargin, {.seconds = std::nullopt, .nodes = 5'000'000});
    if (margin.complete) proof = margin;
  }
  Data fields = data_of(*state, proof);
  fields.add("line", moves_of(*state, proof.line));
  fields.add("why", state->reason(proof.line));
  return fields;
}

// Of the game that is given or, with a seed, of one game of self-play from its end.
Data puzzles(const DataField& request, const Searching& searching) {
  const History game = game_in(request, {"seed"});
  coach::PuzzleMiner miner(game.last(), searching.evaluation, searching.poll);
  return Data::dict({{"puzzles", request.has("seed") ? miner.mine_self_play(
                                                           game.last(), seed_in(request["seed"]), 0)
                                                     : miner.mine(game)}});
}

}  // namespace

std::string search(std::string_view route, const Data& request, const Searching& searching) {
  constexpr std::array<Route<Data(const DataField&, const Searching&)>, 6> kRoutes = {
      {{"move", move},
       {"analyse", analyse},
       {"odds", odds},
       {"review", review},
       {"solve", solve},
       {"puzzles", puzzles}}};
  Data found = routed(kRoutes, route)(DataField(request, std::string(route)), searching);
  found.add("done", true);
  return json_of(found);
}

}  // namespace azul::page
