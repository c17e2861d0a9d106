// Reviews' totals, summaries, puzzles, and the browser board's routes.
#include "base/json.hpp"
#include "bind/bind.hpp"
#include "bind/data.hpp"
#include "bind/poll.hpp"
#include "coach/puzzles.hpp"
#include "coach/review.hpp"
#include "coach/summary.hpp"
#include "page/routes.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;
using SharedEvaluation = std::shared_ptr<AnyEvaluation>;

py::object puzzles_of_game(const py::object& fields, const SharedEvaluation& evaluation) {
  const Data given = any_from_python(fields);
  const History game{DataField(given)};
  return to_python(with_poll([&](const Poll& poll, ReleasedGil& /*released*/) {
    return coach::PuzzleMiner(game.last(), evaluation, poll).mine(game);
  }));
}

py::object puzzles_of_self_play(const AnyState& start, const SharedEvaluation& evaluation, u64 seed,
                                u64 game) {
  return to_python(with_poll([&](const Poll& poll, ReleasedGil& /*released*/) {
    return coach::PuzzleMiner(start, evaluation, poll).mine_self_play(start, seed, game);
  }));
}

py::bytes page_answer(const std::string& route, const py::object& fields) {
  const Data request = any_from_python(fields);
  return without_gil(1, [&](Team& /*team*/) { return page::answer(route, request); });
}

py::bytes page_search(const std::string& route, const py::object& fields,
                      const SharedEvaluation& evaluation, const py::object& send) {
  const Data request = any_from_python(fields);
  return with_poll([&](const Poll& poll, ReleasedGil& released) {
    const auto report = [&](const Data& so_far) {
      released.visit_python([&] { send(py::bytes(json_of(so_far))); });
    };
    return page::search(route, request, {.evaluation = evaluation, .poll = poll, .report = report});
  });
}

}  // namespace

void bind_coach(py::module_& module) {
  module.def(
      "review_totals",
      [](const py::object& review, int players) {
        const Data given = any_from_python(review);
        return to_python(coach::totals_of(DataField(given), players));
      },
      "review"_a, "players"_a);
  module.def(
      "summary_of",
      [](const py::object& games) {
        const Data given = any_from_python(games);
        return to_python(coach::summary_of(DataField(given, "games")));
      },
      "games"_a);
  module.def("puzzles_of_game", &puzzles_of_game, "game"_a, "evaluation"_a.none(false));
  module.def("puzzles_of_self_play", &puzzles_of_self_play, "start"_a, "evaluation"_a.none(false),
             "seed"_a, "game"_a);
  module.def("unseen_names", &unseen_names, "state"_a, "seen"_a);
  module.def("page_answer", &page_answer, "route"_a, "request"_a);
  module.def("page_search", &page_search, "route"_a, "request"_a, "evaluation"_a.none(false),
             "send"_a);
  module.attr("MAX_REQUEST_BYTES") = page::kMaxRequestBytes;
}

}  // namespace azul::bind
