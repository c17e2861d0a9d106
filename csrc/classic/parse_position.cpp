#include "base/error.hpp"
#include "base/text.hpp"
#include "classic/builder.hpp"
#include "classic/parse.hpp"

namespace azul::classic {
namespace {

template <class... Parts>
[[noreturn]] void unreadable(const Parts&... parts) {
  refuse(Fault::kNotation, parts...);
}

int number(std::string_view text, std::string_view field) {
  const std::optional<int> value = read_number(text);
  if (!value) unreadable(field, ": expected a whole number from 0 up, not ", quote(text));
  return *value;
}

int color_in(std::string_view text, char letter, std::string_view field) {
  for (int color = 0; color < kColors; ++color) {
    if (lower(kColorLetters[color]) == lower(letter)) return color;
  }
  unreadable(field, ": unknown color in ", quote(text),
             "; the colors are B, Y, R, K (black) and W");
}

Counts counts(std::string_view text, std::string_view field) {
  if (text.empty()) unreadable(field, ": an entry is missing; write - for an empty one");
  Counts tiles{};
  if (text == "-") return tiles;
  for (const char letter : text) ++tiles[color_in(text, letter, field)];
  return tiles;
}

std::vector<Counts> factories(const std::vector<std::string_view>& entries,
                              std::string_view field) {
  std::vector<Counts> tiles;
  tiles.reserve(entries.size());
  for (const std::string_view entry : entries) tiles.push_back(counts(entry, field));
  return tiles;
}

std::vector<std::string_view> parts(std::string_view text, char separator, int count,
                                    std::string_view field, std::string_view expected) {
  std::vector<std::string_view> found = split(text, separator);
  if (std::ssize(found) != count) unreadable(field, ": expected ", expected, ", not ", quote(text));
  return found;
}

int seat(std::string_view text, std::string_view field, std::string_view expected) {
  const std::optional<int> value = read_number(text.substr(1));
  if (lower(text[0]) != 'p' || !value) {
    unreadable(field, ": expected ", expected, ", not ", quote(text));
  }
  return *value - 1;
}

std::array<int, kRows> wall_row(std::string_view text, const Variant& variant,
                                std::string_view field) {
  std::array<int, kRows> spaces{};
  if (text.size() != spaces.size()) {
    unreadable(field, ": a row has 5 spaces, each a color or a dot, not ", quote(text));
  }
  for (int column = 0; column < kRows; ++column) {
    const char letter = lower(text[column]);
    if (letter == '.') {
      spaces[column] = Description::kEmpty;
    } else if (letter != 'x') {
      spaces[column] = color_in(text, letter, field);
    } else if (variant.colored) {
      spaces[column] = Description::kPrintedColor;
    } else {
      unreadable(field, ": x stands for a tile on the colored wall only; give its color");
    }
  }
  return spaces;
}

Description::Player player(std::string_view text, const Variant& variant, std::size_t seat) {
  const std::string field = concat("board ", seat + 1);
  const auto fields = parts(text, ':', 4, field, "score:wall:lines:floor");
  Description::Player read;
  read.score = number(fields[0], field + " score");
  const auto rows = parts(fields[1], '/', kRows, field + " wall", "5 rows separated by /");
  const auto lines = parts(fields[2], '/', kRows, field + " lines", "5 lines separated by /");
  for (int row = 0; row < kRows; ++row) {
    read.wall[row] = wall_row(rows[row], variant, field + " wall");
    read.lines[row] = counts(lines[row], field + " lines");
  }
  read.floor = number(fields[3], field + " floor");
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
    description.to_move = seat(text, "turn", "a seat such as p1, or deal or end");
  }
}

void read_center(std::string_view text, Description& description) {
  description.marker_in_center = text.starts_with('*');
  if (description.marker_in_center) text.remove_prefix(1);
  if (!text.empty()) description.center = counts(text, "center");
}

std::optional<Counts> bag(std::string_view text) {
  if (text == "?") return std::nullopt;
  const auto numbers = parts(text, ',', kColors, "bag", "5 counts separated by commas, or ?");
  Counts tiles{};
  for (int color = 0; color < kColors; ++color) tiles[color] = number(numbers[color], "bag");
  return tiles;
}

}  // namespace

int parse_variant(std::string_view name) {
  std::string known;
  for (int index = 0; index < std::ssize(kVariants); ++index) {
    if (kVariants[index].name == lower(name)) return index;
    known += concat(index == 0 ? "" : ", ", kVariants[index].name);
  }
  unreadable("variant: unknown variant ", quote(name), "; choose from ", known);
}

State parse_position(std::string_view text) {
  constexpr std::size_t kFirstBoard = 7;
  const std::string plain = close_up(tidy(text, "position"), "/:,");
  const auto fields = words(plain);
  if (fields.empty()) unreadable("the position is empty");

  Description description;
  description.variant = parse_variant(fields[0]);
  if (fields.size() <= kFirstBoard) {
    unreadable("fields are missing: a position has a variant, round, turn, next starter, ",
               "factories, center, bag and a board for each seat");
  }
  description.round = number(fields[1], "round");
  read_turn(fields[2], description);
  description.next_starter = seat(fields[3], "next starter", "a seat such as p1");
  description.factories = factories(split(fields[4], '/'), "factories");
  read_center(fields[5], description);
  description.bag = bag(fields[6]);
  for (std::size_t index = kFirstBoard; index < fields.size(); ++index) {
    description.players.push_back(
        player(fields[index], kVariants[description.variant], index - kFirstBoard));
  }
  return build_state(description);
}

Deal parse_deal(const State& state, std::string_view text) {
  const std::string plain = close_up(tidy(text, "deal"), "/");
  std::string_view rest = plain;
  if (lower(rest.substr(0, rest.find(' '))) == "deal") {
    rest.remove_prefix(std::min(rest.size(), std::string_view("deal ").size()));
  }
  const auto entries =
      rest.find('/') == std::string_view::npos ? words(rest, " ,") : split(rest, '/');
  if (entries.empty()) unreadable("deal: expected factories such as BBYR/KKWW/BYRK/YYRW/BRKW");
  return drawable_deal(state, factories(entries, "deal"));
}

}  // namespace azul::classic
