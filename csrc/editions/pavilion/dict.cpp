#include "editions/pavilion/dict.hpp"

#include <span>

#include "editions/pavilion/format.hpp"
#include "editions/pavilion/parse.hpp"
#include "table/dict.hpp"

namespace azul::pavilion {
namespace {

// The phases that a seat's number alone does not tell.
constexpr std::array<Phase, 4> kSteps = {Phase::kPay, Phase::kBonus, Phase::kKeep, Phase::kRefill};

std::string_view name_of(Phase phase) { return kPhaseNames[static_cast<int>(phase)]; }

Data board_dict(const Description::Player& player) {
  const auto star_text = [&player](int star) {
    const int first = star * kStarSize;
    return spaces_text<Palette>(std::span(player.colors).subspan(first, kStarSize));
  };
  return Data::dict({{"score", player.score},
                     {"stars", Data::list(kStars, star_text)},
                     {"hand", heap_text<Tiles>(player.hand)},
                     {"corners", heap_text<Tiles>(player.corners)},
                     {"passed", player.passed}});
}

Description::Player player_in(const DataField& board, const Variant& variant) {
  board.allow_only({"score", "stars", "hand", "corners", "passed"});
  Description::Player player = {.score = board["score"].number(),
                                .hand = heap_in<Tiles>(board["hand"]),
                                .corners = heap_in<Tiles>(board["corners"]),
                                .passed = board["passed"].flag()};
  const std::vector<DataField> stars = board["stars"].items(kStars);
  for (int star = 0; star < kStars; ++star) {
    read_star(stars[star].text(), variant, star, stars[star].name(), player);
  }
  if (player.passed && size_of(player.hand) != 0) {
    invalid(board["hand"].name(), ": a seat that has passed holds no tiles");
  }
  return player;
}

// Refines the phase that read_turn() gave.
void read_step(const DataField& dict, Description& description) {
  if (const DataField step = dict["step"]; !step.is(Data::Kind::kNull)) {
    const auto known = std::ranges::find(kSteps, step.text(), name_of);
    if (known == kSteps.end()) step.expected("'pay', 'bonus', 'keep', 'refill' or null");
    if (description.phase != Phase::kDraft) invalid("step: there is one only in a seat's turn");
    description.phase = *known;
  }
  if (description.phase == Phase::kPay) {
    description.pending = read_pending(dict["pending"].text(), description.variant, "pending");
  } else if (!dict["pending"].is(Data::Kind::kNull)) {
    invalid("pending: a placement is pending only at a pay step");
  }
  description.owed = dict["owed"].number();
  if (description.owed != 0 && description.phase != Phase::kBonus) {
    invalid("owed: tiles are owed only at a bonus step");
  }
}

}  // namespace

Data dict_of_text(int variant, const Words& fields) {
  const Description description = read_description(variant, fields);
  const Phase phase = description.phase;
  const bool is_step = std::ranges::find(kSteps, phase) != kSteps.end();
  Data dict =
      Data::dict({{"variant", kVariants[variant].name},
                  {"round", description.round},
                  {"turn", turn_of(description)},
                  {"step", is_step ? name_of(phase) : Data()},
                  {"pending", phase == Phase::kPay
                                  ? format_action(State(variant, kMaxPlayers), description.pending)
                                  : Data()},
                  {"owed", description.owed}});
  add_table(dict, description.table);
  dict.add("supply", heap_text<Tiles>(description.supply));
  dict.add("boards", Data::list(description.players.size(),
                                [&](int seat) { return board_dict(description.players[seat]); }));
  return dict;
}

State read_dict(int variant, const DataField& dict) {
  dict.allow_only({"variant", "round", "turn", "step", "pending", "owed", "next_starter",
                   "factories", "center", "marker_in_center", "bag", "supply", "boards"});
  Description description;
  description.variant = variant;
  description.round = dict["round"].number();
  for (const DataField& board : dict["boards"].items()) {
    description.players.push_back(player_in(board, kVariants[variant]));
  }
  const int players = checked_players(description.players.size());
  read_turn(dict["turn"], players, description);
  read_step(dict, description);
  description.table = table_in<Tiles>(dict, players);
  description.supply = heap_in<Tiles>(dict["supply"]);
  return build_state(description);
}

}  // namespace azul::pavilion
