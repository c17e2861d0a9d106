#include "coach/summary.hpp"
#include "page/frames.hpp"
#include "page/requests.hpp"
#include "page/routes.hpp"

namespace azul::page {
namespace {

Data setup(const DataField& /*request*/) {
  return Data::dict({{"variants", variants()},
                     {"levels", Data::list(kLevels.size(), [](int index) { return index + 1; })},
                     {"max_body", kMaxRequestBytes}});
}

// Of the position, of each event after it, and then of a random deal if there is a seed.
Data frames(const DataField& request) {
  History game = game_in(request, {"deal_seed"});
  if (request.has("deal_seed")) {
    game.add("deal " + game.last().sample_deal(GameKey::of(seed_in(request["deal_seed"]), 0)));
  }
  Data answer = Data::dict();
  answer.add("frames", Data::list(game.size() + 1, [&](int at) { return frame_of(game, at); }));
  return answer;
}

// The frame that each event would lead to, from the one position.
Data branches(const DataField& request) {
  const auto state = position_in(request, {"events"});
  Data frames = Data::list();
  for (const DataField& event : events_in(request)) {
    History game(*state);
    game.add(event.text());
    frames.push(frame_of(game, 1));
  }
  return Data::dict({{"frames", frames}});
}

// The events up to the first that is not legal, why that one is not, and the scores after them.
Data legal(const DataField& request) {
  History game(*position_in(request, {"events"}));
  Data cause;
  for (const DataField& event : events_in(request)) {
    const std::string& text = event.text();
    try {
      game.add(text);
    } catch (const Error& error) {
      cause = error.what();
      break;
    }
  }
  const AnyState& last = game.last();
  return Data::dict(
      {{"position", game.before(0).position()},
       {"events", Data::list(game.size(), [&](int index) { return game.event(index).text; })},
       {"cause", cause},
       {"scores", Data::list(last.players(), [&](int seat) { return last.score(seat); })}});
}

// The text must read, but it may break a rule, which is then its `fault`.
Data draft(const DataField& request) {
  request.allow_only({"position"});
  const std::string& text = request["position"].text();
  Data answer = Data::dict({{"fields", dict_of_text(text)}});
  try {
    const auto state = read_position(text);
    if (text.find('?') != std::string::npos) answer.add("remark", state->remark_on_bag());
  } catch (const Error& error) {
    if (error.fault() != Fault::kInvalidState) throw;
    answer.add("fault", error.what());
  }
  return answer;
}

Data summary(const DataField& request) {
  request.allow_only({"games"});
  for (const DataField& game : request["games"].items()) events_in(game);
  return Data::dict({{"players", coach::summary_of(request["games"])}});
}

}  // namespace

Data answer(std::string_view route, const Data& request) {
  constexpr std::array<Route<Data(const DataField&)>, 6> kRoutes = {{{"setup", setup},
                                                                     {"frames", frames},
                                                                     {"branches", branches},
                                                                     {"legal", legal},
                                                                     {"draft", draft},
                                                                     {"summary", summary}}};
  return routed(kRoutes, route)(DataField(request, std::string(route)));
}

}  // namespace azul::page
