#include "editions/pavilion/legality.hpp"
#include "editions/pavilion/parse.hpp"

namespace azul::pavilion {
namespace {

constexpr std::array<std::string_view, 7> kFillers = {"to", "from",  "take", "place",
                                                      "on", "space", "with"};
constexpr std::array<std::string_view, 2> kOtherPurples = {"fuchsia", "pink"};

std::optional<int> read_color(std::string_view word) {
  return color_named<Tiles>(is_one_of(word, kOtherPurples) ? "purple" : word);
}

// The meaningful words of a move, in lower case. The short forms come apart into one letter each.
Words tokens(std::string_view text) {
  Words found = words(text, " ,->:");
  std::erase_if(found, [](std::string_view word) { return is_one_of(word, kFillers); });
  if (found.size() == 1 && found[0].size() <= 4 && found[0] != "pass" && found[0] != "done") {
    const std::string_view word = found[0];
    found.clear();
    for (std::size_t index = 0; index < word.size(); ++index)
      found.push_back(word.substr(index, 1));
  }
  if (found.size() == 3 && (found[0] == "factory" || found[0] == "f") && read_number(found[1])) {
    found.erase(found.begin());
  }
  return found;
}

class MoveReader {
 public:
  MoveReader(const State& state, std::string_view text) : state_(state), text_(text) {}

  Action read(const Words& parts) const {
    if (parts.size() == 1 && parts[0] == "pass") return kPass;
    if (parts.size() == 1 && parts[0] == "done") return kDone;
    if (parts.size() == 2) return read_pair(parts[0], parts[1]);
    if (parts.size() == 3 && names_center(parts[0]) && read_number(parts[1])) {
      return placement(space(kCenterStar, parts[1]), color(parts[2]));
    }
    if (parts.size() == 4 && (parts[0] == "s" || parts[0] == "star")) {
      const int star = number(parts[1], 1, kStars, "the stars are 1 to 7") - 1;
      return placement(space(star, parts[2]), color(parts[3]));
    }
    fail(kExpected);
  }

 private:
  static constexpr std::string_view kExpected =
      "expected a move such as 3B, S36B, wild-2, bonus-R, pass, keep-R, keep-all or done";

  Action read_pair(std::string_view first, std::string_view second) const {
    if (first == "wild" || first == "pay") {
      return payment(number(second, 0, kMaxCost - 1, "a payment has 0 to 5 wild tiles"));
    }
    if (first == "bonus") return bonus(color(second));
    if (first == "keep") return second == "all" ? kKeepAll : keep(color(second));
    if (names_center(first)) return draft(kCenter, color(second));
    if (const std::optional<int> factory = number_after('f', first)) {
      const int taken = color(second);
      check_factory_exists(state_, *factory);
      return draft(*factory, taken);
    }
    const std::optional<int> own = read_color(first);
    if (!own) fail(kExpected);
    if (!state_.variant().colored) fail("these stars have no colors; number one, as in S36B");
    return placement(space(kStarOfColor[*own], second), *own);
  }

  [[noreturn]] void fail(std::string_view why) const {
    unreadable("cannot read the move ", quote(text_), ": ", why);
  }

  int number(std::string_view word, int low, int high, std::string_view why) const {
    const std::optional<int> value = read_number(word);
    if (!value || *value < low || *value > high) fail(why);
    return *value;
  }

  int space(int star, std::string_view word) const {
    return star * kStarSize + number(word, 1, kStarSize, "a star's spaces are 1 to 6") - 1;
  }

  int color(std::string_view word) const {
    const std::optional<int> value = read_color(word);
    if (!value) fail(Palette::kHint);
    return *value;
  }

  const State& state_;
  std::string_view text_;
};

}  // namespace

Action parse_action(const State& state, std::string_view text) {
  const std::string plain = lower(tidy(text, "move"));
  return MoveReader(state, text).read(tokens(plain));
}

}  // namespace azul::pavilion
