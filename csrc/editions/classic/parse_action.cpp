#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "editions/classic/legality.hpp"
#include "editions/classic/parse.hpp"

namespace azul::classic {
namespace {

constexpr std::array<std::string_view, 7> kFillers = {"to",  "from",   "take", "line",
                                                      "row", "column", "col"};
constexpr std::array<std::string_view, 3> kOtherWhites = {"teal", "cyan", "turquoise"};

// The meaningful words of a move, in lower case. The short forms come apart into one letter each.
std::vector<std::string_view> tokens(std::string_view text) {
  std::vector<std::string_view> found = words(text, " ,->");
  std::erase_if(found, [](std::string_view word) { return is_one_of(word, kFillers); });
  if (found.size() == 1 && found[0].size() == 3) {
    const std::string_view word = found[0];
    return {word.substr(0, 1), word.substr(1, 1), word.substr(2)};
  }
  if (found.size() == 4 && (found[0] == "factory" || found[0] == "f") && read_number(found[1])) {
    found.erase(found.begin());
  }
  return found;
}

std::optional<int> read_color(std::string_view word) {
  return is_one_of(word, kOtherWhites) ? kColors - 1 : color_named<Tiles>(word);
}

// A line, row or column as an index.
std::optional<int> index_of(std::optional<int> number) {
  if (number && *number >= 1 && *number <= kRows) return *number - 1;
  return std::nullopt;
}

}  // namespace

Action parse_action(const State& state, std::string_view text) {
  const auto expect = [text](std::optional<int> value, std::string_view expected) {
    if (!value) refuse(Fault::kNotation, "cannot read the move ", quote(text), ": ", expected);
    return *value;
  };
  const std::string plain = lower(tidy(text, "move"));
  const auto parts = tokens(plain);
  expect(parts.size() == 3 ? std::optional(0) : std::nullopt,
         "expected a source, a color and a line, as in 3B2 or center red floor");

  if (parts[0] == "t" || parts[0] == "tile") {
    const int row = expect(index_of(read_number(parts[1])), "the wall's rows are 1 to 5");
    const int column = expect(index_of(read_number(parts[2])), "the wall's columns are 1 to 5");
    return existing_action(state, placement(row, column));
  }

  const bool center = names_center(parts[0]);
  const bool floor = parts[2] == "f" || parts[2] == "floor";
  const int source = center ? kCenter
                            : expect(number_after('f', parts[0]),
                                     "the source is a factory's number, or C for the center");
  const int color = expect(read_color(parts[1]), Palette::kHint);
  const int target = floor ? kFloor
                           : expect(index_of(number_after('l', parts[2])),
                                    "the target is a line from 1 to 5, or F for the floor");
  if (!center) check_factory_exists(state, source);
  return draft(source, color, target);
}

}  // namespace azul::classic
