#include "editions/classic/dict.hpp"

#include "editions/classic/parse.hpp"
#include "table/dict.hpp"

namespace azul::classic {
namespace {

Data board_dict(const Description::Player& player) {
  return Data::dict(
      {{"score", player.score},
       {"wall", Data::list(kRows, [&](int row) { return spaces_text<Palette>(player.wall[row]); })},
       {"lines", Data::list(kRows, [&](int row) { return heap_text<Tiles>(player.lines[row]); })},
       {"floor", player.floor}});
}

Description::Player player_in(const DataField& board, const Variant& variant) {
  board.allow_only({"score", "wall", "lines", "floor"});
  Description::Player player = {.score = board["score"].number(), .floor = board["floor"].number()};
  const std::vector<DataField> rows = board["wall"].items(kRows);
  const std::vector<DataField> lines = board["lines"].items(kRows);
  for (int row = 0; row < kRows; ++row) {
    player.wall[row] = read_wall_row(rows[row].text(), variant, row, rows[row].name());
    player.lines[row] = heap_in<Tiles>(lines[row]);
  }
  return player;
}

}  // namespace

Data dict_of_text(int variant, const Words& fields) {
  const Description description = read_description(variant, fields);
  Data dict = Data::dict({{"variant", kVariants[variant].name},
                          {"round", description.round},
                          {"turn", turn_of(description)}});
  add_table(dict, description.table);
  dict.add("boards", Data::list(description.players.size(),
                                [&](int seat) { return board_dict(description.players[seat]); }));
  return dict;
}

State read_dict(int variant, const DataField& dict) {
  dict.allow_only({"variant", "round", "turn", "next_starter", "factories", "center",
                   "marker_in_center", "bag", "boards"});
  Description description;
  description.variant = variant;
  description.round = dict["round"].number();
  for (const DataField& board : dict["boards"].items()) {
    description.players.push_back(player_in(board, kVariants[variant]));
  }
  const int players = checked_players(description.players.size());
  read_turn(dict["turn"], players, description);
  description.table = table_in<Tiles>(dict, players);
  return build_state(description);
}

}  // namespace azul::classic
