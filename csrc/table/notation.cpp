#include "table/notation.hpp"

#include <algorithm>

namespace azul {

int number_in(std::string_view text, std::string_view field) {
  const std::optional<int> value = read_number(text);
  if (!value) unreadable(field, ": expected a whole number from 0 up, not ", quote(text));
  return *value;
}

int seat_in(std::string_view text, std::string_view field, std::string_view expected) {
  const std::optional<int> value =
      !text.empty() && lower(text[0]) == 'p' ? read_number(text.substr(1)) : std::nullopt;
  if (!value) unreadable(field, ": expected ", expected, ", not ", quote(text));
  return *value - 1;
}

Words parts_of(std::string_view text, char separator, int count, std::string_view field,
               std::string_view expected) {
  Words found = split(text, separator);
  if (std::ssize(found) != count) unreadable(field, ": expected ", expected, ", not ", quote(text));
  return found;
}

bool names_center(std::string_view word) {
  return word == "c" || word == "center" || word == "centre";
}

std::optional<int> number_after(char prefix, std::string_view word) {
  return read_number(word.starts_with(prefix) ? word.substr(1) : word);
}

Words deal_entries(std::string_view plain) {
  if (lower(plain.substr(0, plain.find(' '))) == "deal") {
    plain.remove_prefix(std::min(plain.size(), std::string_view("deal ").size()));
  }
  return plain.find('/') == std::string_view::npos ? words(plain, " ,") : split(plain, '/');
}

}  // namespace azul
