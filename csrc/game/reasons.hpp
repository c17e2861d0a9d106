// Why a move is played, in plain words: what each edition's reason_for() builds its answer from.
#pragma once

#include <span>

#include "base/error.hpp"
#include "game/explanation.hpp"

namespace azul {

inline std::string seat_words(int seat) { return concat("Seat ", seat + 1); }
inline std::string points_words(int points) {
  return concat(" (", points > 0 ? "+" : "", points, ')');
}

// A line of play, with what it scores. It must be legal, and must not be empty.
template <class State>
struct PlayedLine {
  PlayedLine(const State& start, std::span<const Action> moves) : moves(moves), states{start} {
    for (const Action action : moves) {
      State next = states.back();
      next.play(action, EntrySink(entries));
      states.push_back(next);
    }
  }

  // Over the entries of one seat and reason.
  int points(int seat, std::string_view reason) const {
    int sum = 0;
    for (const Entry& entry : entries) {
      sum += entry.seat == seat && entry.reason == reason ? entry.points : 0;
    }
    return sum;
  }

  std::span<const Action> moves;
  std::vector<State> states;  // Before each move, and then after the last.
  std::vector<Entry> entries;
};

class Clauses {
 public:
  template <class... Parts>
  void add(const Parts&... parts) {
    text_ += concat(text_.empty() ? "" : "; ", parts...);
  }
  bool empty() const { return text_.empty(); }
  std::string sentence() const { return capitalized(text_) + '.'; }

 private:
  std::string text_;
};

}  // namespace azul
