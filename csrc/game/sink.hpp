// Where scoring reports its points. Rules take a sink by value, and pass every change of a score
// through it:
//
//   score += sink.of(seat).note(points, wall_entry, row, column);
//
// EntrySink, in game/explanation.hpp, calls wall_entry(row, column) and keeps the entry. NoSink is
// empty and calls nothing, so a hot loop compiles as if there were no sink.
#pragma once

#include <string_view>

namespace azul {

struct Entry;

// The column of a score sheet that every edition has, after its own.
constexpr std::string_view kBonusHeading = "Bonuses";

struct NoSink {
  static NoSink of(int /*seat*/) { return {}; }
  static int note(int points, const auto&... /*entry*/) { return points; }
  static void remark(const auto&... /*entry*/) {}
};

// For the points that a score's limit spared or withheld.
Entry stop_entry(int limit);

// Notes that a score which would be `unstopped` is `score`, and returns that.
int stopped_at(int score, int unstopped, auto sink) {
  sink.note(score - unstopped, stop_entry, score);
  return score;
}

}  // namespace azul
