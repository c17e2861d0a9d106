// What a move is and what it scores, for people and for the programs that show it to them.
#pragma once

#include "base/data.hpp"
#include "game/sink.hpp"
#include "game/view.hpp"

namespace azul {

// One change of one seat's score. The EntrySink fills in the seat and the points.
struct Entry {
  std::string_view reason;  // A documented word.
  std::string heading;      // Its column on a score sheet.
  std::string text;         // A sentence.
  Data details = Data::dict();
  int seat = 0;
  int points = 0;
};

// Keeps entries in the order in which the rules score them. See game/sink.hpp.
class EntrySink {
 public:
  explicit EntrySink(std::vector<Entry>& entries, int seat = 0) : entries_(&entries), seat_(seat) {}

  EntrySink of(int seat) const { return EntrySink(*entries_, seat); }
  int note(int points, const auto& make, const auto&... facts) const {
    if (points != 0) keep(make(facts...), points);
    return points;
  }
  // An entry without points.
  void remark(const auto& make, const auto&... facts) const { keep(make(facts...), 0); }

 private:
  void keep(Entry entry, int points) const;

  std::vector<Entry>* entries_;
  int seat_;
};

// NOLINTBEGIN(readability-redundant-member-init): GCC warns of a member left out without them.
// A zone of the view, which is the mover's if each seat has one, or a single space of it.
struct Place {
  std::string zone;
  std::optional<int> space{};
};

// Any action that exists has one. What depends on the position is true where the move is legal.
struct MoveAccount {
  std::string_view kind;
  std::string words;         // Such as "2 blue from factory 3 to line 2".
  std::string_view color{};  // The name of the color that it is about, if any.
  // First the place that a player would point at, and then every other whose pieces it may change
  // before a round's end.
  std::vector<Place> touches{};
  Data parts = Data::dict();
};
// NOLINTEND(readability-redundant-member-init)

// A kind of move as it may be typed, and what it does.
struct MoveHelp {
  std::string_view typed;
  std::string_view effect;
};

// "1 tile" or "2 tiles".
std::string counted(int count, std::string_view noun);
std::string capitalized(std::string_view text);

}  // namespace azul
