// The words that every edition's positions, moves and deals are made of. Text that does not read
// throws a notation Error.
#pragma once

#include "base/error.hpp"
#include "base/text.hpp"
#include "table/heap.hpp"

namespace azul {

using Words = std::vector<std::string_view>;

template <class... Parts>
[[noreturn]] void unreadable(const Parts&... parts) {
  refuse(Fault::kNotation, parts...);
}

// In each of these, `field` names the text in a message.
int number_in(std::string_view text, std::string_view field);
int seat_in(std::string_view text, std::string_view field, std::string_view expected);
Words parts_of(std::string_view text, char separator, int count, std::string_view field,
               std::string_view expected);

// A word in lower case: `c`, `center`, `3` or `f3`.
bool names_center(std::string_view word);
std::optional<int> number_after(char prefix, std::string_view word);

// A deal's entries, without the word `deal`. `plain` has been through tidy() and close_up().
Words deal_entries(std::string_view plain);

// A color's letter or name, in lower case.
template <class Tiles>
std::optional<int> color_named(std::string_view word) {
  using Palette = typename Tiles::Palette;
  for (int color = 0; color < Tiles::kColors; ++color) {
    if (word == Palette::kNames[color] || word == lower(Palette::kLetters.substr(color, 1))) {
      return color;
    }
  }
  return std::nullopt;
}

template <class Tiles>
int color_in(std::string_view text, char letter, std::string_view field) {
  for (int color = 0; color < Tiles::kColors; ++color) {
    if (lower(Tiles::Palette::kLetters[color]) == lower(letter)) return color;
  }
  unreadable(field, ": unknown color in ", quote(text), "; ", Tiles::Palette::kHint);
}

template <class Tiles>
typename Tiles::Counts counts_in(std::string_view text, std::string_view field) {
  if (text.empty()) unreadable(field, ": an entry is missing; write - for an empty one");
  typename Tiles::Counts tiles{};
  if (text == "-") return tiles;
  for (const char letter : text) ++tiles[color_in<Tiles>(text, letter, field)];
  return tiles;
}

template <class Tiles>
std::vector<typename Tiles::Counts> heaps_in(const Words& entries, std::string_view field) {
  std::vector<typename Tiles::Counts> heaps;
  heaps.reserve(entries.size());
  for (const std::string_view entry : entries) heaps.push_back(counts_in<Tiles>(entry, field));
  return heaps;
}

constexpr char digit(int index) { return static_cast<char>('1' + index); }
constexpr char source_letter(int source) { return source == kCenter ? 'C' : digit(source - 1); }

inline std::string or_dash(const std::string& text) { return text.empty() ? "-" : text; }

// Joins part(0) to part(count - 1), with a dash for each empty one.
template <class Part>
std::string join(int count, char separator, Part part) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    if (index > 0) text += separator;
    text += or_dash(part(index));
  }
  return text;
}

// "" for an empty heap.
template <class Palette>
std::string format_tiles(Heap<Palette> tiles) {
  std::string text;
  for (int color = 0; color < Heap<Palette>::kColors; ++color) {
    text.append(tiles[color], Palette::kLetters[color]);
  }
  return text;
}

template <class Palette>
std::string format_bag(Heap<Palette> bag) {
  return join(Heap<Palette>::kColors, ',', [bag](int color) { return std::to_string(bag[color]); });
}

// Three fields of a position: the next starter, the factories and the center.
template <class State>
std::string format_table(const State& state) {
  return concat(
      'p', state.next_starter() + 1, ' ',
      join(state.factories(), '/',
           [&](int index) { return format_tiles(state.source(index + 1)); }),
      ' ',
      or_dash(concat(state.marker_in_center() ? "*" : "", format_tiles(state.source(kCenter)))));
}

}  // namespace azul
