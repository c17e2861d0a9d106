#include "editions/classic/parse.hpp"

namespace azul::classic {
namespace {

Description::Player player(std::string_view text, const Variant& variant, std::size_t seat) {
  const std::string field = concat("board ", seat + 1);
  const auto fields = parts_of(text, ':', 4, field, "score:wall:lines:floor");
  Description::Player read;
  read.score = number_in(fields[0], field + " score");
  const auto rows = parts_of(fields[1], '/', kRows, field + " wall", "5 rows separated by /");
  const auto lines = parts_of(fields[2], '/', kRows, field + " lines", "5 lines separated by /");
  for (int row = 0; row < kRows; ++row) {
    read.wall[row] = read_wall_row(rows[row], variant, row, field + " wall");
    read.lines[row] = counts_in<Tiles>(lines[row], field + " lines");
  }
  read.floor = number_in(fields[3], field + " floor");
  return read;
}

void read_turn(std::string_view text, Description& description) {
  const std::string turn = lower(text);
  if (turn == "deal") {
    description.phase = Phase::kDeal;
  } else if (turn == "end") {
    description.phase = Phase::kOver;
  } else {
    description.phase = Phase::kDraft;
    description.to_move = seat_in(text, "turn", "a seat such as p1, or deal or end");
  }
}

}  // namespace

Description::WallRow read_wall_row(std::string_view text, const Variant& variant, int row,
                                   std::string_view field) {
  Description::WallRow spaces{};
  if (text.size() != spaces.size()) {
    unreadable(field, ": a row has 5 spaces, each a color or a dot, not ", quote(text));
  }
  for (int column = 0; column < kRows; ++column) {
    const char letter = lower(text[column]);
    if (letter == '.') continue;
    if (letter != 'x') {
      spaces[column] = color_in<Tiles>(text, letter, field);
    } else if (variant.colored) {
      spaces[column] = printed_color(variant, row, column);
    } else {
      unreadable(field, ": x stands for a tile on the colored wall only; give its color");
    }
  }
  return spaces;
}

Description read_description(int variant, const Words& fields) {
  constexpr std::size_t kFirstBoard = 7;
  Description description;
  description.variant = variant;
  if (fields.size() <= kFirstBoard) {
    unreadable("fields are missing: a position has a variant, round, turn, next starter, ",
               "factories, center, bag and a board for each seat");
  }
  description.round = number_in(fields[1], "round");
  read_turn(fields[2], description);
  description.table = TableDescription<Tiles>::read(fields[3], fields[4], fields[5], fields[6]);
  for (std::size_t index = kFirstBoard; index < fields.size(); ++index) {
    description.players.push_back(
        player(fields[index], kVariants[description.variant], index - kFirstBoard));
  }
  return description;
}

State read_position(int variant, const Words& fields) {
  return build_state(read_description(variant, fields));
}

Deal parse_deal(const State& state, std::string_view text) {
  const std::string plain = close_up(tidy(text, "deal"), "/");
  const Words entries = deal_entries(plain);
  if (entries.empty()) unreadable("deal: expected factories such as BBYR/KKWW/BYRK/YYRW/BRKW");
  const auto factories = heaps_in<Tiles>(entries, "deal");
  check_needs_deal(state);
  return drawable_factories(state, factories, Tiles());
}

}  // namespace azul::classic
