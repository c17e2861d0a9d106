#include "base/json.hpp"
#include "coach/summary.hpp"
#include "page/frames.hpp"
#include "page/requests.hpp"
#include "page/routes.hpp"

namespace azul::page {
namespace {

// As Data, a frame is some twenty times the size of its JSON, so each is written as it is made.
std::string frames_json(std::size_t count, const std::function<Data(int)>& frame) {
  std::string json = R"({"frames":[)";
  for (int index = 0; index < static_cast<int>(count); ++index) {
    json += concat(index > 0 ? "," : "", json_of(frame(index)));
  }
  return json + "]}";
}

std::string setup(const DataField& /*request*/) {
  const Data levels = Data::list(kLevels.size(), [](int index) { return index + 1; });
  return json_of(
      Data::dict({{"variants", variants()}, {"levels", levels}, {"max_body", kMaxRequestBytes}}));
}

// Of the position, of each event after it, and then of a random deal if there is a seed.
std::string frames(const DataField& request) {
  History game = game_in(request, {"deal_seed"});
  if (request.has("deal_seed")) {
    game.add("deal " + game.last().sample_deal(GameKey::of(seed_in(request["deal_seed"]), 0)));
  }
  return frames_json(game.size() + 1, [&game](int index) { return frame_of(game, index); });
}

// The frame that each event would lead to, from the one position.
std::string branches(const DataField& request) {
  const auto state = position_in(request, {"events"});
  const std::vector<DataField> events = events_in(request);
  return frames_json(events.size(), [&](int index) {
    History game(*state);
    game.add(events[index].text());
    return frame_of(game, 1);
  });
}

// The events up to the first that is not legal, why that one is not, and the scores after them.
std::string legal(const DataField& request) {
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
  return json_of(Data::dict(
      {{"position", game.before(0).position()},
       {"events", Data::list(game.size(), [&](int index) { return game.event(index).text; })},
       {"cause", cause},
       {"scores", Data::list(last.players(), [&](int seat) { return last.score(seat); })}}));
}

// The text must read, but it may break a rule, which is then its `fault`.
std::string draft(const DataField& request) {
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
  return json_of(answer);
}

std::string summary(const DataField& request) {
  request.allow_only({"games"});
  for (const DataField& game : request["games"].items()) events_in(game);
  return json_of(Data::dict({{"players", coach::summary_of(request["games"])}}));
}

}  // namespace

std::string answer(std::string_view route, const Data& request) {
  constexpr std::array<Route<std::string(const DataField&)>, 6> kRoutes = {{{"setup", setup},
                                                                            {"frames", frames},
                                                                            {"branches", branches},
                                                                            {"legal", legal},
                                                                            {"draft", draft},
                                                                            {"summary", summary}}};
  return routed(kRoutes, route)(DataField(request, std::string(route)));
}

}  // namespace azul::page
