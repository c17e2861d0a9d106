// The members that every edition's dict has.
#pragma once

#include "base/data.hpp"
#include "table/description.hpp"

namespace azul {

// These two write what was described, which may be more than a heap holds.

template <class Tiles>
std::string heap_text(const typename Tiles::Counts& counts) {
  std::string text;
  for (int color = 0; color < Tiles::kColors; ++color) {
    text.append(counts[color], Tiles::Palette::kLetters[color]);
  }
  return text;
}

template <class Tiles>
void add_table(Data& dict, const TableDescription<Tiles>& table) {
  dict.add("next_starter", table.next_starter);
  dict.add("factories", Data::list(table.factories.size(), [&](int index) {
             return heap_text<Tiles>(table.factories[index]);
           }));
  dict.add("center", heap_text<Tiles>(table.center));
  dict.add("marker_in_center", table.marker_in_center);
  const std::optional<typename Tiles::Counts>& bag = table.bag;
  dict.add("bag",
           bag ? Data::list(Tiles::kColors, [&](int color) { return (*bag)[color]; }) : Data());
}

template <class Tiles>
typename Tiles::Counts heap_in(const DataField& field) {
  return counts_in<Tiles>(or_dash(field.text()), field.name());
}

inline int seat_in(const DataField& field, int players) {
  if (field.number() >= players)
    invalid(field.name(), ": no such seat; they are 0 to ", players - 1);
  return field.number();
}

// The turn is a seat, or else one of two words. A Phase has kDeal, kOver and kDraft.
template <class Description>
Data turn_of(const Description& description) {
  using Phase = decltype(description.phase);
  if (description.phase == Phase::kDeal) return "deal";
  return description.phase == Phase::kOver ? Data("end") : Data(description.to_move);
}

template <class Description>
void read_turn(const DataField& turn, int players, Description& description) {
  using Phase = decltype(description.phase);
  if (turn.is(Data::Kind::kNumber)) {
    description.phase = Phase::kDraft;
    description.to_move = seat_in(turn, players);
  } else if (turn.is(Data::Kind::kText) && (turn.text() == "deal" || turn.text() == "end")) {
    description.phase = turn.text() == "end" ? Phase::kOver : Phase::kDeal;
  } else {
    turn.expected("a seat's number, 'deal' or 'end'");
  }
}

template <class Tiles>
std::optional<typename Tiles::Counts> counts_or_none(const DataField& field) {
  if (field.is(Data::Kind::kNull)) return std::nullopt;
  typename Tiles::Counts counts{};
  std::ranges::transform(field.items(static_cast<int>(counts.size())), counts.begin(),
                         &DataField::number);
  return counts;
}

template <class Tiles>
TableDescription<Tiles> table_in(const DataField& dict, int players) {
  TableDescription<Tiles> table;
  table.next_starter = seat_in(dict["next_starter"], players);
  for (const DataField& factory : dict["factories"].items()) {
    table.factories.push_back(heap_in<Tiles>(factory));
  }
  table.center = heap_in<Tiles>(dict["center"]);
  table.marker_in_center = dict["marker_in_center"].flag();
  table.bag = counts_or_none<Tiles>(dict["bag"]);
  return table;
}

// A row of spaces, each a color or empty, as a letter or a dot for each.
template <class Palette, class Colors>
std::string spaces_text(const Colors& colors) {
  std::string text;
  for (const std::optional<int>& color : colors) text += color ? Palette::kLetters[*color] : '.';
  return text;
}

}  // namespace azul
