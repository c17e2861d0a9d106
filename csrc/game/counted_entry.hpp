// Score entries whose one fact is a count.
#pragma once

#include <algorithm>
#include <string_view>

#include "base/types.hpp"
#include "game/sink.hpp"

namespace azul {

struct Counted {
  std::string_view reason;
  std::string_view heading;
  std::string_view subject;  // A # in it stands for the count and the noun.
  std::string_view noun;     // Empty for the bare count.
};

Entry counted_entry(const Counted& kind, int count, int points);

// Adds up some of a seat's entries. It is their sum that stops at a limit.
template <class Sink>
class Scoring {
 public:
  Scoring(int score, Sink sink) : score_(score), sink_(sink) {}

  Scoring& add(const Counted& kind, int count, int points) {
    score_ += sink_.note(points, counted_entry, kind, count, points);
    return *this;
  }
  i16 within(int lowest, int highest) const {
    return static_cast<i16>(stopped_at(std::clamp(score_, lowest, highest), score_, sink_));
  }

 private:
  int score_;
  Sink sink_;
};

}  // namespace azul
