// A run of games to play, and where their results go.
#pragma once

#include <string>

#include "base/types.hpp"

namespace azul {

// The caller's arrays, one row a game.
struct Results {
  i16* scores;  // games x players
  bool* won;    // games x players
  u8* rounds;
  i16* moves;
  EndReason* end_reasons;
  std::string* events;  // One event a line. Null where they are not wanted.
};

// Games `first` to `first + count - 1` of a seed.
struct Games {
  u64 seed;
  u64 first;
  i64 count;
  Results results;

  Games slice(i64 offset, i64 length, int players) const {
    return {.seed = seed,
            .first = first + static_cast<u64>(offset),
            .count = length,
            .results = {.scores = results.scores + offset * players,
                        .won = results.won + offset * players,
                        .rounds = results.rounds + offset,
                        .moves = results.moves + offset,
                        .end_reasons = results.end_reasons + offset,
                        .events = results.events == nullptr ? nullptr : results.events + offset}};
  }
};

inline void log_event(std::string& events, std::string_view event) {
  if (!events.empty()) events += '\n';
  events += event;
}

}  // namespace azul
