// Reading text as people type and paste it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace azul {

constexpr std::size_t kMaxTextBytes = 4096;

// Refuses text past kMaxTextBytes, calling it `what`.
void check_length(std::size_t bytes, std::string_view what);

bool is_utf8(std::string_view text);

// Undoes what editors and web pages do to UTF-8 text: the result has plain spaces, dashes and dots,
// and no invisible characters or surrounding quotes. Checks the length first.
std::string tidy(std::string_view text, std::string_view what);

// Drops the spaces on either side of each of `marks`.
std::string close_up(std::string_view text, std::string_view marks);

// The parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

// The non-empty parts between any of `separators`.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " ");

constexpr char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string lower(std::string_view text);
std::string upper(std::string_view text);

template <class Names>
bool is_one_of(std::string_view word, const Names& names) {
  return std::ranges::find(names, word) != names.end();
}

// Decimal digits as a number. Any number past kHugeNumber reads as kHugeNumber.
constexpr int kHugeNumber = 1'000'000;
std::optional<int> read_number(std::string_view text);

// A user's text for a message: quoted, cut short, and with all but printable ASCII escaped.
std::string quote(std::string_view text);

}  // namespace azul
