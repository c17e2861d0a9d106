#include "base/text.hpp"

#include <algorithm>
#include <bit>

#include "base/error.hpp"

namespace azul {
namespace {

struct Character {
  char32_t code;
  std::size_t bytes;
};

// Reads within bounds whatever the bytes are; it does not validate them.
Character first_character(std::string_view text) {
  const auto lead = static_cast<u8>(text[0]);
  const int length = std::countl_one(lead);
  if (length < 2 || length > 4 || text.size() < static_cast<std::size_t>(length)) return {lead, 1};
  char32_t code = lead & (0x7fU >> length);
  for (int i = 1; i < length; ++i) code = code << 6 | (static_cast<u8>(text[i]) & 0x3fU);
  return {code, static_cast<std::size_t>(length)};
}

struct Replacement {
  std::u32string_view characters;
  std::string_view plain;
};

constexpr std::array<Replacement, 6> kReplacements = {{
    {U"\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""},
    {U"\t\n\v\f\r\x85\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009"
     U"\u200a\u2028\u2029\u202f\u205f\u3000",
     " "},
    {U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d", "-"},
    {U"'`\u2018\u2019\u201a\u201c\u201d\u201e", "\""},
    {U"\u2026", "..."},
    {U"\u2192", "->"},
}};

std::string_view trim(std::string_view text, std::string_view characters) {
  const std::size_t first = text.find_first_not_of(characters);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(characters) - first + 1);
}

}  // namespace

void check_length(std::size_t bytes, std::string_view what) {
  if (bytes > kMaxTextBytes) {
    refuse(Fault::kNotation, "the ", what, " is too long: the limit is ", kMaxTextBytes, " bytes");
  }
}

bool is_utf8(std::string_view text) {
  constexpr std::array<char32_t, 5> kLeast = {0, 0, 0x80, 0x800, 0x10000};  // By length.
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
    if (code < kLeast[bytes] || code > (bytes == 1 ? 0x7fU : 0x10ffffU) || code >> 11 == 0x1b ||
        !std::ranges::all_of(text.substr(1, bytes - 1), continues)) {
      return false;
    }
    text.remove_prefix(bytes);
  }
  return true;
}

std::string tidy(std::string_view text, std::string_view what) {
  check_length(text.size(), what);
  std::string plain;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    std::string_view piece = text.substr(0, bytes);
    if (code < '*' || code > 'z' || code == '`') {
      for (const Replacement& replacement : kReplacements) {
        if (replacement.characters.find(code) != std::u32string_view::npos) {
          piece = replacement.plain;
        }
      }
    }
    plain += piece;
    text.remove_prefix(bytes);
  }
  return std::string(trim(plain, " \""));
}

std::string close_up(std::string_view text, std::string_view marks) {
  const auto is_mark = [marks](char c) { return marks.find(c) != std::string_view::npos; };
  std::string closed;
  for (const std::string_view word : words(text)) {
    if (!closed.empty() && !is_mark(closed.back()) && !is_mark(word.front())) closed += ' ';
    closed += word;
  }
  return closed;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!(text = trim(text, separators)).empty()) {
    parts.push_back(text.substr(0, text.find_first_of(separators)));
    text.remove_prefix(parts.back().size());
  }
  return parts;
}

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) letter = lower(letter);
  return lowered;
}

std::string upper(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return result;
}

std::optional<int> read_number(std::string_view text) {
  if (text.empty()) return std::nullopt;
  int number = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = std::min(number * 10 + (digit - '0'), kHugeNumber);
  }
  return number;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  std::string quoted = "'";
  while (!text.empty() && quoted.size() < kLongest) {
    const auto [code, bytes] = first_character(text);
    if (code >= ' ' && code <= '~') {
      quoted += static_cast<char>(code);
    } else {
      const int digits = code > 0xffff ? 8 : 4;
      quoted += digits == 8 ? "\\U" : "\\u";
      for (int i = digits - 1; i >= 0; --i) quoted += "0123456789abcdef"[(code >> 4 * i) & 15];
    }
    text.remove_prefix(bytes);
  }
  return quoted + (text.empty() ? "'" : "...'");
}

}  // namespace azul
