// Position text and dicts as two spellings of one list of fields. An edition that has a
// PositionForm reads only the dict. Whatever breaks the form is a notation Error, and is found
// before any rule is.
#pragma once

#include <span>

#include "table/dict.hpp"

namespace azul {

enum class Spelling : u8 {
  kNumber,
  kSigned,
  kSeat,    // p1 is 0.
  kTurn,    // A seat, deal or end.
  kFlag,    // Its key, or a dash.
  kWord,    // A dash is "".
  kMarked,  // A word. A * before it is the dict's marker_in_center.
  kSlots,   // Words between slashes.
  kList,    // Words between commas. A dash is none.
  kCounts,  // Numbers between commas. A ? is null.
};

struct FormField {
  std::string_view key;
  Spelling spelling;
  // NOLINTNEXTLINE(*-redundant-member-init): it may be left out.
  std::string_view letters{};  // All that a word may have, in either case.
  int counts = 0;
};

constexpr std::string_view kNameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

// Text is the variant, the table's fields, and a word for each board with colons between its own.
struct PositionForm {
  std::span<const FormField> table;
  std::span<const FormField> board;

  Data dict_of(std::string_view variant, const Words& fields) const;
  void check(const DataField& dict) const;
};

// What the concept Described asks for. Build(variant, dict) checks the rules.
template <const PositionForm& TheForm, const auto& Variants, auto Build>
struct ReadByForm {
  // NOLINTBEGIN(readability-redundant-parentheses): it sees some around each reference parameter.
  static constexpr auto kDictOfText = [](int variant, const Words& fields) {
    return TheForm.dict_of(Variants[variant].name, fields);
  };
  static constexpr auto kReadDict = [](int variant, const DataField& dict) {
    TheForm.check(dict);
    return Build(variant, dict);
  };
  static constexpr auto kReadPosition = [](int variant, const Words& fields) {
    return kReadDict(variant, DataField(kDictOfText(variant, fields)));
  };
  // NOLINTEND(readability-redundant-parentheses)
};

// For a dict that its form has passed. These throw an invalid-state Error that names the field.

template <class... Parts>
void require(bool holds, const DataField& field, const Parts&... parts) {
  if (!holds) invalid(field.name(), ": ", parts...);
}

int number_within(const DataField& field, int low, int high);
std::vector<DataField> exactly(const DataField& list, int count);

struct Turn {
  std::optional<int> seat;
  bool deal = false;
  bool end = false;
};
Turn turn_in(const DataField& field, int players);

// The text of a turn.
inline std::string turn_text(bool end, bool deal, int seat) {
  if (end) return "end";
  return deal ? "deal" : concat('p', seat + 1);
}

template <class Tiles>
Tiles heap_within(const DataField& field, int most) {
  require(std::ssize(field.text()) <= most, field, "it holds at most ", most, ", not ",
          field.text().size());
  return Tiles(heap_in<Tiles>(field));
}

// The index of a name, whatever its case.
std::optional<int> index_of(std::string_view word, std::span<const std::string_view> names);
int name_in(const DataField& field, std::span<const std::string_view> names);

// With commas, and a dash for none.
std::string list_text(const std::vector<std::string>& items);

}  // namespace azul
