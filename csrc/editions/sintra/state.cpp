#include "editions/sintra/state.hpp"

#include "game/counted_entry.hpp"
#include "game/explanation.hpp"

namespace azul::sintra {
namespace {

constexpr Counted kBottom = {"bottom", "Glass", "Reaching the bottom of the track #", "time"};
constexpr Counted kBonusColor = {"color", "Color", "A strip with # of the bonus color", "pane"};
constexpr Counted kWindow = {"window", "Windows", "Window #, with those to its right,", ""};
constexpr Counted kLeftOver = {"panes", kBonusHeading, "Having # left on the strips", "pane"};
constexpr Counted kMarker = {"glass", "Glass", "A marker # down the track", "step"};
constexpr Counted kPalace = {"palace", kBonusHeading, "A palace with #", "pane"};

}  // namespace

int State::stream() const {
  if (phase_ == Phase::kStrips) return kLastRound + 2 + seats_with_strips();
  return phase_ == Phase::kBonus ? kLastRound + 1 : round_;
}

int State::seats_with_strips() const {
  int seat = 0;
  while (seat < players_ && boards_[seat].set != kNoSet) ++seat;
  return seat;
}

Tiles State::table() const {
  return std::accumulate(sources_.begin(), sources_.begin() + factories() + 1, Tiles());
}

Tiles State::shown() const {
  Tiles tiles = table() + held();
  for (int seat = 0; seat < players_; ++seat) tiles += boards_[seat].tiles();
  for (int round = round_; round <= kLastRound && has_bonus_colors() && !is_over(); ++round) {
    tiles += Tiles::of(bonus_color(round), 1);
  }
  return tiles;
}

u32 State::winners() const {
  return plainly::winners(
      *this, [this](int seat) { return score(seat) * 1024 - glass_cost(boards_[seat].glass); });
}

bool State::allows(Action action) const {
  if (!is_draft(action)) return plainly::allows(*this, action);
  const int color = color_of(action);
  if (phase_ != Phase::kDraft || sources_[source_of(action)][color] == 0) return false;
  const u32 targets = mover().targets(color);
  return target_of(action) == kBreak ? targets == 0 : ((targets >> target_of(action)) & 1) != 0;
}

void State::set_source(int index, Tiles tiles) {
  sources_[index] = tiles;
  const u32 colors = tiles.colors();
  for (int color = 0; color < kColors; ++color) {
    holders_[color] =
        static_cast<u16>((holders_[color] & ~(1U << index)) | ((colors >> color) & 1) << index);
  }
}

int State::take(int source, int color) {
  const int count = sources_[source][color];
  const Tiles rest = sources_[source] - Tiles::of(color, count);
  set_source(source, {});
  set_source(kCenter, sources_[kCenter] + rest);
  return count;
}

void State::break_glass(int steps, auto sink) {
  Board& board = boards_[to_move_];
  const int bottoms = (board.glass % kTrackSteps + steps) / kTrackSteps;
  board.glass += steps;
  if (bottoms == 0) return;
  board.score = Scoring(board.score, sink.of(to_move_))
                    .add(kBottom, bottoms, -bottoms * kTrack.back())
                    .within(-kScoreLimit, kScoreLimit);
}

// `steps` are those for the marker.
void State::place(int color, int count, int window, int steps, auto sink) {
  Board& board = boards_[to_move_];
  board.glazier = static_cast<u8>(window);
  const int matching = std::min(count, count_of(board.free[window], color));
  const int jokers = count_of(board.free[window], kJoker);
  if (matching > 0 && jokers >= count) {
    break_glass(steps, sink);
    held_color_ = static_cast<u8>(color);
    held_count_ = static_cast<u8>(count);
    phase_ = Phase::kJoker;
    return;
  }
  const int wild = std::min(count - matching, jokers);
  board.put(window, color, matching, wild);
  break_glass(steps + count - matching - wild, sink);
  after_placing(sink);
}

void State::after_placing(auto sink) {
  if (mover().free[mover().glazier] == 0) {
    phase_ = Phase::kKeep;
  } else {
    end_turn(sink);
  }
}

void State::resolve(int color, auto sink) {
  Board& board = boards_[to_move_];
  const int window = board.glazier;
  const int bonus = count_of(board.panes(window), bonus_color(round_));
  board.score = Scoring(board.score, sink.of(to_move_))
                    .add(kBonusColor, bonus, bonus)
                    .add(kWindow, window + 1, board.window_points(window))
                    .within(-kScoreLimit, kScoreLimit);
  board.resolve(window, color);
}

void State::end_turn(auto sink) {
  phase_ = Phase::kDraft;
  to_move_ = to_move_ + 1 == players_ ? 0 : to_move_ + 1;
  if ((holders_[0] | holders_[1] | holders_[2] | holders_[3] | holders_[4]) != 0) return;
  to_move_ = next_starter_;
  marker_in_center_ = true;
  if (round_ == kLastRound) {
    finish_game(sink);
  } else {
    ++round_;
    phase_ = Phase::kDeal;
  }
}

void State::finish_game(auto sink) {
  phase_ = Phase::kOver;
  for (int seat = 0; seat < players_; ++seat) {
    Board& board = boards_[seat];
    const int panes = board.panes_on_strips();
    const int marker = board.glass % kTrackSteps;
    const int frames = kBitCounts[board.glazed] + kBitCounts[board.finished];
    board.score = Scoring(board.score, sink.of(seat))
                      .add(kLeftOver, panes, panes / 3)
                      .add(kMarker, marker, -kTrack[marker])
                      .add(kPalace, frames, board.palace_points(variant()))
                      .within(-kScoreLimit, kScoreLimit);
  }
}

template <class Sink>
void State::play(Action action, Sink sink) {
  assert(allows(action));
  Board& board = boards_[to_move_];
  if (is_draft(action)) {
    const bool marker = source_of(action) == kCenter && marker_in_center_;
    const int count = take(source_of(action), color_of(action));
    marker_in_center_ &= !marker;
    next_starter_ = marker ? to_move_ : next_starter_;
    if (target_of(action) != kBreak) {
      place(color_of(action), count, target_of(action), static_cast<int>(marker), sink);
      return;
    }
    break_glass(count + static_cast<int>(marker), sink);
  } else if (action == kBack) {
    board.glazier = static_cast<u8>(board.leftmost());
  } else if (action >= kFirstKeep) {
    resolve(color_of(action), sink);
  } else {
    const int jokers = action - kFirstJoker;
    board.put(board.glazier, held_color_, held_count_ - jokers, jokers);
    held_color_ = held_count_ = 0;
    after_placing(sink);
    return;
  }
  end_turn(sink);
}

template void State::play(Action, NoSink);
template void State::play(Action, EntrySink);

void State::deal(const Deal& dealt) {
  assert(needs_deal());
  if (phase_ == Phase::kStrips) {
    Board& board = boards_[seats_with_strips()];
    board.set = dealt.set;
    for (int window = 0; window < kWindows; ++window) board.lay(window, dealt.faces[window]);
    if (seats_with_strips() == players_) phase_ = Phase::kBonus;
  } else if (phase_ == Phase::kBonus) {
    bonus_ = dealt.bonus;
    for (const int color : bonus_) bag_ -= Tiles::of(color, 1);
    phase_ = Phase::kDeal;
  } else {
    if (bag_.size() < factories() * kTilesPerFactory) bag_ += lid();
    for (int index = 0; index < factories(); ++index) {
      set_source(index + 1, dealt.factories[index]);
      bag_ -= dealt.factories[index];
    }
    phase_ = Phase::kDraft;
  }
}

}  // namespace azul::sintra
