// A game's events, and the positions between them.
#pragma once

#include "any/catalog.hpp"

namespace azul {

struct Event {
  std::string text;            // Canonical.
  std::optional<Action> move;  // Absent for a deal.
};

class History {
 public:
  explicit History(const AnyState& start) { states_.push_back(start.clone()); }
  // From the members `position` and `events`, of which the second may be missing.
  explicit History(const DataField& game);

  // A move, or a deal after the word "deal". One that is refused changes nothing.
  void add(std::string_view event);

  int size() const { return static_cast<int>(events_.size()); }
  const Event& event(int index) const { return events_[index]; }
  const AnyState& before(int index) const { return *states_[index]; }  // Up to size().
  const AnyState& last() const { return *states_.back(); }

  // The move that is this event, with the steps after it that belong to its turn.
  std::vector<Action> turn_from(int index) const;

 private:
  std::vector<Event> events_;
  std::vector<std::unique_ptr<AnyState>> states_;
};

// The pieces that a position's text names, and that are left out of what has been `seen` of it.
std::vector<std::string> unseen_names(const AnyState& state, const AnyState& seen);

}  // namespace azul
