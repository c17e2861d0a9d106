// One player's stars, hand and corners.
#pragma once

#include <algorithm>
#include <cassert>

#include "base/random.hpp"
#include "editions/pavilion/entries.hpp"

namespace azul::pavilion {

constexpr int kStartingScore = 5;
constexpr int kLowestScore = 1;
constexpr int kCorners = 4;

class Board {
 public:
  explicit Board(const Variant& variant) {
    for (int color = 0; color < kColors; ++color) {
      open_[color] = variant.colored ? star_spaces(kStarOfColor[color]) | star_spaces(kCenterStar)
                                     : kEverySpace;
    }
  }

  int score() const { return score_; }
  Tiles hand() const { return hand_; }
  Tiles corners() const { return corners_; }
  bool passed() const { return passed_; }

  Spaces filled() const { return filled_; }
  Spaces filled(int color) const { return by_color_[color]; }
  Spaces open(int color) const { return open_[color]; }  // Empty, and allowing the color.

  // The tiles on the stars, in the hand and on the corners.
  Tiles tiles() const { return placed_ + hand_ + corners_; }
  int placed() const { return placed_.size(); }

  template <class Sink = NoSink>
  int end_bonus(const Variant& variant, Sink sink = {}) const {
    int points = 0;
    for (int star = 0; star < kStars; ++star) {
      if (star_bits(filled_, star) != 63) continue;
      int earned = kMixedBonus;
      for (int color = 0; color < kColors; ++color) {
        if (star_bits(by_color_[color], star) == 63) earned = kColorBonus[color];
      }
      points += sink.note(earned, full_star_entry, star, earned);
    }
    for (int cost = 1; cost <= kMaxBonusCost; ++cost) {
      if ((variant.costing(cost) & ~filled_) == 0) {
        points += sink.note(cost_bonus(cost), cost_entry, cost);
      }
    }
    return points;
  }

  template <class Sink = NoSink>
  void add_points(int points, Sink sink = {}) {
    const int sum = score_ + points;
    score_ = static_cast<i16>(stopped_at(std::clamp(sum, kLowestScore, kMaxScore), sum, sink));
  }
  void receive(Tiles tiles) { hand_ += tiles; }
  void spend(Tiles tiles) { hand_ -= tiles; }

  // Sets a tile without paying for it or scoring it.
  void put(const Variant& variant, int space, int color) {
    assert((open_[color] & bit(space)) != 0);
    const int star = space / kStarSize;
    const Spaces here = star_spaces(star);
    filled_ |= bit(space);
    by_color_[color] |= bit(space);
    placed_ += Tiles::of(color, 1);

    // On the uncolored side, a star's second tile settles whether it is of one color or mixed.
    const bool settled = variant.colored || (filled_ & here) != bit(space);
    const bool mixed =
        variant.colored ? star == kCenterStar : (by_color_[color] & here) != (filled_ & here);
    for (int other = 0; other < kColors; ++other) {
      const bool barred = mixed ? (by_color_[other] & here) != 0 : other != color;
      open_[other] &= ~(settled && barred ? here : bit(space));
    }
  }

  void keep(Tiles tiles) {
    hand_ -= tiles;
    corners_ += tiles;
  }

  // Discards the hand.
  template <class Sink = NoSink>
  void pass(Sink sink = {}) {
    add_points(sink.note(-hand_.size(), discard_entry, hand_.size()), sink);
    hand_ = {};
    passed_ = true;
  }

  void start_round() {
    hand_ = corners_;
    corners_ = {};
    passed_ = false;
  }

  // A hash of the stars.
  u64 layout_hash() const {
    return fold(by_color_[0], by_color_[1], 5) + fold(by_color_[2], by_color_[3], 6) +
           fold(by_color_[4], by_color_[5], 7);
  }
  u64 hash() const {
    return layout_hash() + fold(hand_.bits() | (static_cast<u64>(score_) << 48),
                                corners_.bits() | (static_cast<u64>(passed_) << 48), 8);
  }

  bool operator==(const Board&) const = default;

 private:
  Spaces filled_ = 0;
  std::array<Spaces, kColors> by_color_{};
  std::array<Spaces, kColors> open_{};
  Tiles placed_;
  Tiles hand_;
  Tiles corners_;
  i16 score_ = kStartingScore;
  bool passed_ = false;
};

}  // namespace azul::pavilion
