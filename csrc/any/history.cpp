#include "any/history.hpp"

#include "base/text.hpp"

namespace azul {

History::History(const DataField& game) : History(*read_position(game["position"].text())) {
  if (!game.has("events")) return;
  for (const DataField& event : game["events"].items()) add(event.text());
}

void History::add(std::string_view event) {
  constexpr std::string_view kDeal = "deal ";
  auto next = last().clone();
  if (event.starts_with(kDeal)) {
    events_.push_back({concat(kDeal, enter_deal(*next, event.substr(kDeal.size()))), {}});
  } else {
    const Action move = read_action(*next, event);
    next->play(move);
    events_.push_back({last().format_action(move), move});
  }
  states_.push_back(std::move(next));
}

std::vector<Action> History::turn_from(int index) const {
  std::vector<Action> steps;
  for (; index < size() && (steps.empty() || before(index).view().mid_turn); ++index) {
    const std::optional<Action> move = event(index).move;
    if (!move) break;
    steps.push_back(*move);
  }
  return steps;
}

std::vector<std::string> unseen_names(const AnyState& state, const AnyState& seen) {
  constexpr std::string_view kBetweenNames = " /:,.-*+0123456789";
  if (seen.equals(state)) return {};
  const std::string whole = state.position();
  const std::string known = seen.position();
  const std::vector<std::string_view> all = words(whole, kBetweenNames);
  const std::vector<std::string_view> shown = words(known, kBetweenNames);
  std::vector<std::string> names;
  for (const std::string_view name : all) {
    if (std::ranges::count(all, name) > std::ranges::count(shown, name)) names.emplace_back(name);
  }
  return names;
}

}  // namespace azul
