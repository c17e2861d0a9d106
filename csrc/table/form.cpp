#include "table/form.hpp"

namespace azul {
namespace {

constexpr std::string_view kMarkerKey = "marker_in_center";

Data word_in(std::string_view text, std::string_view name) {
  if (text.empty()) unreadable(name, ": an entry is missing; write - for an empty one");
  return text == "-" ? "" : text;
}

Data items_in(std::string_view text, char separator, std::string_view name, auto read) {
  const Words items = split(text, separator);
  return Data::list(items.size(), [&](int index) { return read(items[index], name); });
}

Data value_in(const FormField& field, std::string_view text, const std::string& name) {
  const std::string plain = lower(text);
  switch (field.spelling) {
    case Spelling::kNumber:
      return number_in(text, name);
    case Spelling::kSigned:
      return text.starts_with('-') ? -number_in(text.substr(1), name) : number_in(text, name);
    case Spelling::kSeat:
      return seat_in(text, name, "a seat such as p1");
    case Spelling::kTurn:
      if (plain == "deal" || plain == "end") return plain;
      return seat_in(text, name, "a seat such as p1, deal or end");
    case Spelling::kFlag:
      if (plain != "-" && plain != field.key) {
        unreadable(name, ": expected ", field.key, " or -, not ", quote(text));
      }
      return plain != "-";
    case Spelling::kMarked:
      if (text == "*") return "";
      return word_in(text.substr(text.starts_with('*') ? 1 : 0), name);
    case Spelling::kSlots:
      return items_in(text, '/', name, word_in);
    case Spelling::kList:
      return text == "-" ? Data::list() : items_in(text, ',', name, word_in);
    case Spelling::kCounts:
      return text == "?" ? Data() : items_in(text, ',', name, number_in);
    default:
      return word_in(text, name);
  }
}

void add_fields(Data& dict, std::span<const FormField> form, const std::string_view* text,
                std::string_view path) {
  for (const FormField& field : form) {
    dict.add(field.key, value_in(field, *text, member_path(path, field.key)));
    if (field.spelling == Spelling::kMarked) dict.add(kMarkerKey, text->starts_with('*'));
    ++text;
  }
}

std::string keys_of(std::span<const FormField> form, std::string_view separator) {
  std::string keys;
  for (const FormField& field : form) keys += concat(keys.empty() ? "" : separator, field.key);
  return keys;
}

void check_word(const DataField& word, std::string_view letters) {
  for (const char letter : upper(word.text())) {
    if (letters.find(letter) != std::string_view::npos) continue;
    unreadable(word.name(), ": unknown character in ", quote(word.text()), "; it may have ",
               letters == kNameLetters ? "letters, digits and -" : letters);
  }
}

void check_value(const FormField& field, const DataField& value) {
  switch (field.spelling) {
    case Spelling::kSigned:
      value.integer();
      break;
    case Spelling::kTurn:
      if (value.is(Data::Kind::kText) && (value.text() == "deal" || value.text() == "end")) break;
      if (!value.is(Data::Kind::kNumber)) value.expected("a seat's number, 'deal' or 'end'");
      [[fallthrough]];
    case Spelling::kNumber:
    case Spelling::kSeat:
      value.number();
      break;
    case Spelling::kFlag:
      value.flag();
      break;
    case Spelling::kSlots:
    case Spelling::kList:
      for (const DataField& item : value.items()) check_word(item, field.letters);
      break;
    case Spelling::kCounts:
      if (value.is(Data::Kind::kNull)) break;
      for (const DataField& item : value.items(field.counts)) item.number();
      break;
    default:
      check_word(value, field.letters);
  }
}

void check_fields(const DataField& dict, std::span<const FormField> form, Words keys) {
  for (const FormField& field : form) {
    keys.push_back(field.key);
    if (field.spelling == Spelling::kMarked) keys.push_back(kMarkerKey);
  }
  dict.allow_only(keys);
  for (const FormField& field : form) {
    check_value(field, dict[field.key]);
    if (field.spelling == Spelling::kMarked) dict[kMarkerKey].flag();
  }
}

}  // namespace

Data PositionForm::dict_of(std::string_view variant, const Words& fields) const {
  const std::size_t first_board = table.size() + 1;
  if (fields.size() <= first_board) {
    unreadable("a position is its variant, ", keys_of(table, ", "),
               " and then a board for each seat; this has ", fields.size(), " fields in all");
  }
  Data dict = Data::dict({{"variant", variant}});
  add_fields(dict, table, &fields[1], "");
  dict.add("boards", Data::list(fields.size() - first_board, [&](int seat) {
             const std::string path = concat("boards[", seat, ']');
             const Words parts =
                 parts_of(fields[first_board + seat], ':', static_cast<int>(board.size()), path,
                          keys_of(board, ":"));
             Data one = Data::dict();
             add_fields(one, board, parts.data(), path);
             return one;
           }));
  return dict;
}

void PositionForm::check(const DataField& dict) const {
  check_fields(dict, table, {"variant", "boards"});
  for (const DataField& one : dict["boards"].items()) check_fields(one, board, {});
}

int number_within(const DataField& field, int low, int high) {
  const int number = field.integer();
  require(number >= low && number <= high, field, "it must be from ", low, " to ", high);
  return number;
}

std::vector<DataField> exactly(const DataField& list, int count) {
  std::vector<DataField> items = list.items();
  require(std::ssize(items) == count, list, "there must be ", count, ", not ", items.size());
  return items;
}

Turn turn_in(const DataField& field, int players) {
  if (field.is(Data::Kind::kNumber)) return {.seat = seat_in(field, players)};
  return {.seat = std::nullopt, .deal = field.text() == "deal", .end = field.text() == "end"};
}

std::optional<int> index_of(std::string_view word, std::span<const std::string_view> names) {
  const auto found = std::ranges::find_if(names, [word](std::string_view name) {
    constexpr auto kLower = [](char letter) { return lower(letter); };
    return std::ranges::equal(name, word, {}, kLower, kLower);
  });
  return found == names.end() ? std::nullopt : std::optional<int>(found - names.begin());
}

int name_in(const DataField& field, std::span<const std::string_view> names) {
  if (const std::optional<int> index = index_of(field.text(), names)) return *index;
  invalid(field.name(), ": ", quote(field.text()), " is none of ",
          list_text({names.begin(), names.end()}));
}

std::string list_text(const std::vector<std::string>& items) {
  return or_dash(
      join(static_cast<int>(items.size()), ',', [&items](int index) { return items[index]; }));
}

}  // namespace azul
