#include "page/frames.hpp"

#include "any/answers.hpp"
#include "base/bits.hpp"

namespace azul::page {
namespace {

// A game has thousands of spaces, so what is empty or usual is left out.
Data space_data(const Space& space) {
  Data fields = Data::dict();
  if (!space.piece.empty()) fields.add("piece", space.piece);
  if (!space.printed.empty()) fields.add("printed", space.printed);
  if (!space.color.empty()) fields.add("color", space.color);
  if (space.value) fields.add("value", space.value);
  if (space.count != 1) fields.add("count", space.count);
  if (!space.note.empty()) fields.add("note", space.note);
  if (space.chosen) fields.add("chosen", true);
  return fields;
}

Data zones_data(const std::vector<Zone>& zones) {
  Data named = Data::dict();
  for (const Zone& zone : zones) {
    Data fields = Data::dict({{"kind", zone.kind}});
    if (zone.number != 0) fields.add("number", zone.number);
    if (!zone.note.empty()) fields.add("note", zone.note);
    if (zone.idle) fields.add("idle", true);
    fields.add("spaces", Data::list(zone.spaces.size(),
                                    [&zone](int index) { return space_data(zone.spaces[index]); }));
    named.add(zone.name(), std::move(fields));
  }
  return named;
}

// `continues` says that it is a later step of a turn. `points` are for the piece that it places.
Data move_data(const AnyState& state, Action action, bool continues) {
  const MoveAccount account = state.account(action);
  Data fields = Data::dict({{"text", state.format_action(action)},
                            {"edition", state.edition().info().name},
                            {"seat", state.to_move()},
                            {"kind", account.kind},
                            {"words", account.words},
                            {"hue", account.color}});
  fields.add_all(account.parts);
  if (continues) fields.add("continues", true);
  if (!account.touches.empty() && account.touches[0].space) {
    const std::vector<Entry> entries = state.explain(action);
    if (!entries.empty()) fields.add("points", entries[0].points);
  }
  return fields;
}

Data legal_data(const AnyState& state, bool continues) {
  const std::vector<Action> actions = legal_actions(state);
  return Data::list(actions.size(),
                    [&](int index) { return move_data(state, actions[index], continues); });
}

// An example shows the deal's shape. `first` has the outcomes that its first draw may have.
Data deal_data(const AnyState& state) {
  const std::vector<int> weights = state.draw({}).weights;
  Data first = Data::list();
  for (std::size_t outcome = 0; outcome < weights.size(); ++outcome) {
    if (weights[outcome] > 0) first.push(state.edition().info().outcomes[outcome]);
  }
  return Data::dict({{"example", state.sample_deal(GameKey::of(0, 0))},
                     {"first", first},
                     {"certain", state.has_certain_deal()}});
}

// By seat, and then for all at once: the position as it is known, and the pieces that are not seen.
Data secrets_data(const AnyState& state) {
  return Data::list(state.players() + 1, [&state](int viewer) {
    const auto seen = state.clone();
    for (int seat = 0; seat < state.players(); ++seat) {
      if (viewer == seat || viewer == state.players()) seen->forget_unseen(seat);
    }
    const std::vector<std::string> names = unseen_names(state, *seen);
    return Data::dict({{"position", seen->position()},
                       {"names", Data::list(names.size(), [&](int at) { return names[at]; })}});
  });
}

Data position_data(const AnyState& state) {
  const View view = state.view();
  const bool over = state.is_over();
  Data winners = Data::list();
  for (const int seat : Bits(over ? state.winners() : 0)) winners.push(seat);
  Data fields = Data::dict(
      {{"position", state.position()},
       {"variant", state.variant()},
       {"edition", state.edition().info().name},
       {"round", state.round()},
       {"to_move", state.has_mover() ? Data(state.to_move()) : Data()},
       {"next_starter", state.next_starter()},
       {"marker_holder", view.marker_holder},
       {"task", view.task},
       {"mid_turn", view.mid_turn},
       {"awaits_round", view.starter.has_value()},
       {"last_deal", view.starter.has_value() && state.may_end()},
       {"needs_deal", state.needs_deal() ? deal_data(state) : Data()},
       {"scores", Data::list(state.players(), [&](int seat) { return state.score(seat); })},
       {"winners", winners},
       {"ending", over ? Data(kEndPhrases[static_cast<int>(state.end_reason())]) : Data()}});
  fields.add("table", zones_data(view.table));
  fields.add("boards",
             Data::list(state.players(), [&](int seat) { return zones_data(view.boards[seat]); }));
  fields.add("legal", legal_data(state, view.mid_turn));
  if (state.edition().info().hides) fields.add("secrets", secrets_data(state));
  return fields;
}

}  // namespace

Data frame_of(const History& game, int events) {
  Data frame = position_data(game.before(events));
  if (events == 0) return frame;
  const AnyState& before = game.before(events - 1);
  const auto& [text, move] = game.event(events - 1);
  frame.add("event", text);
  if (!move) return frame;
  frame.add("move", move_data(before, *move, before.view().mid_turn));
  frame.add("why", before.reason(std::span(&*move, 1)));
  frame.add("scoring", data_of(before.explain(*move)));
  return frame;
}

Data moves_of(const AnyState& state, std::span<const Action> line) {
  const auto now = state.clone();
  Data moves = Data::list();
  for (const Action action : line) {
    moves.push(move_data(*now, action, now->view().mid_turn));
    now->play(action);
  }
  return moves;
}

Data variants() {
  Data named = Data::dict();
  for (const AnyEdition* edition : editions()) {
    const EditionInfo& info = edition->info();
    for (const VariantInfo& variant : info.variants) {
      Data starts = Data::dict();
      for (int players = info.fewest_players; players <= info.most_players; ++players) {
        starts.add(concat(players), initial_state(variant.name, players)->position());
      }
      const View view = initial_state(variant.name, info.fewest_players)->view();
      const auto outcome = [&info](int index) { return info.outcomes[index]; };
      named.add(variant.name, Data::dict({{"edition", info.name},
                                          {"weights", variant.weights},
                                          {"tie_break", info.tie_break},
                                          {"outcomes", Data::list(info.outcomes.size(), outcome)},
                                          {"starts", starts},
                                          {"board", zones_data(view.boards[0])}}));
    }
  }
  return named;
}

}  // namespace azul::page
