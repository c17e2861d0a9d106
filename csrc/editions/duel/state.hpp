// A position of Azul Duel, and the rules that lead from one to the next. Nothing here validates its
// input.
#pragma once

#include "editions/duel/action.hpp"
#include "editions/duel/board.hpp"
#include "game/defaults.hpp"
#include "game/sink.hpp"
#include "table/dealing.hpp"

namespace azul::duel {

constexpr int kSuns = kSmallFactories + 1;
constexpr int kTilesARound = kLargeSun + kSmallFactories * kTilesPerFactory;

struct Deal {
  std::array<Tiles, kSuns> suns{};  // The large one first.
  int which = 0;                    // A plate, a chip, a back, or a bit for each tablet face.
};

// The outcomes of a single draw: the colors, the backs, the tablet faces, the chips and the plates.
constexpr int kFirstBackOutcome = kColors;
constexpr int kFirstTabletOutcome = kFirstBackOutcome + 2;
constexpr int kFirstChipOutcome = kFirstTabletOutcome + kTablets.size();
constexpr int kFirstPlateOutcome = kFirstChipOutcome + kChipKinds;

// A small factory's chip is a kind, or one of these.
constexpr int kFaceDown = kChipKinds;
constexpr int kTaken = kFaceDown + 1;

// A value: to look ahead, copy it and play on the copy. The tower is every tile that is nowhere
// else.
class State {
 public:
  static constexpr int kMaxLegalActions = 192;
  static constexpr int kLowestScore = 0;
  static constexpr bool kDealsOften = true;

  State(int /*variant*/, int /*players*/) {
    for (int plate = 0; plate < kPlateCount; ++plate) stack_.put_under({Plate::kUntouched});
  }

  static const Variant& variant() { return kVariants[0]; }
  static int players() { return kSeats; }
  static int factories() { return kSuns; }
  static int num_actions() { return kActions; }

  int round() const { return round_; }
  Phase phase() const { return phase_; }
  Due due() const { return due_; }
  bool needs_deal() const { return due_ != Due::kNothing; }
  bool is_over() const { return phase_ == Phase::kOver; }
  bool has_mover() const { return !needs_deal() && !is_over(); }
  bool is_mid_turn() const {
    return has_mover() && phase_ != Phase::kDraft && (phase_ != Phase::kTile || spent_ != Chips());
  }
  bool is_setting_up() const { return boards_[0].dome.slots == 0; }
  int to_move() const { return to_move_; }  // While a deal is awaited, who moves after it.
  int next_starter() const { return next_starter_; }
  int stream() const;

  const Board& board(int seat) const { return boards_[seat]; }
  const Board& mover() const { return boards_[to_move_]; }
  int score(int seat) const { return boards_[seat].score; }
  int plates_owed(int seat) const {
    return std::min(2 * round_ + 1, kSlots) - boards_[seat].dome.plate_count;
  }

  Tiles sun(int index) const { return suns_[index]; }
  Tiles large_moon() const { return large_moon_; }
  Tiles source(int index) const { return index == kCenter ? large_moon_ : suns_[index - 1]; }
  // Small factories count from 1. A stack has three bits for each color from 1, the top lowest.
  u32 moon(int factory) const { return moons_[factory - 1]; }
  int chip(int factory) const { return chips_[factory - 1]; }
  Tiles offer(int source) const;  // What a draft of each color would take.
  Tiles table() const;
  bool marker_in_center() const { return marker_in_center_; }
  bool brings_marker(int source, int color) const {
    const Tiles sun = suns_[kLarge];
    return marker_in_center_ && (source == kMoons ? large_moon_[color] > 0
                                                  : source == kLarge && sun[color] == sun.size());
  }

  u32 tablets() const { return tablets_; }
  u32 display() const { return display_; }
  const Pile& stack() const { return stack_; }
  const Pile& hand() const { return hand_; }  // At a set step, the plate to be set is first.
  u32 undealt() const { return undealt_; }    // Faces.
  // Plates of which not even this back is dealt.
  int untouched(int back) const { return untouched_[back]; }
  Chips unturned() const { return unturned_; }
  Chips spent() const { return spent_; }
  int at() const { return at_; }  // The factory of a stack step, or the row of a tile step.

  Tiles bag() const { return bag_; }
  Tiles shown() const { return table() + boards_[0].tiles() + boards_[1].tiles(); }
  Tiles lid() const { return Tiles::all() - bag_ - shown(); }

  static EndReason end_reason() { return EndReason::kLastRound; }
  u32 winners() const {
    return plainly::winners(*this, [this](int seat) {
      return 2 * score(seat) + static_cast<int>(seat == next_starter_);
    });
  }

  // Each calls visit(action) in ascending order.
  bool may_draft() const { return has_mover() && phase_ == Phase::kDraft && !is_setting_up(); }
  void for_each_draft(auto visit) const;
  void for_each_other_action(auto visit) const;
  void for_each_action(auto visit) const {
    if (may_draft()) for_each_draft(visit);
    if (has_mover()) for_each_other_action(visit);
  }
  int count_actions() const { return plainly::count_actions(*this); }
  bool allows(Action action) const { return plainly::allows(*this, action); }

  template <class Sink = NoSink>
  void play(Action action, Sink sink = {});

  Deal draw_deal(auto& dealer) const;
  void deal(const Deal& dealt);

  // The plate whose face is due.
  Plate awaited_plate() const {
    const Plate* drawn = std::ranges::find_if_not(hand_, &Plate::has_face);
    return drawn == hand_.end() ? stack_.top() : *drawn;
  }

  u64 hash() const { return plainly::hash(*this); }
  bool operator==(const State&) const = default;

  friend State seen_by(const State& state, int seat);

 private:
  friend class PositionReader;

  bool tops_up() const;
  bool can_act(int seat) const;
  Due find_due() const;
  void settle();
  void take_tiles(Action action);
  void stack_on(int color);
  void take_plate(int plate);
  void return_plates(auto sink);
  void tile(int space, auto sink);
  void end_turn(auto sink);
  void go_on_tiling(int row, auto sink);
  void finish_round(auto sink);
  void for_each_tiling_action(auto visit) const;
  Deal draw_suns(auto& dealer) const;
  int draw_plate(auto& dealer) const;

  std::array<Board, kSeats> boards_{};
  std::array<Tiles, kSuns> suns_{};
  Tiles large_moon_;
  Tiles bag_ = Tiles::all();
  Chips unturned_ = Chips::all();
  Chips spent_;
  u32 display_ = 0;
  u32 undealt_ = (1 << kPlateCount) - 1;
  std::array<u16, kSmallFactories> moons_{};
  std::array<u8, kSmallFactories> chips_ = {kFaceDown, kFaceDown, kFaceDown, kFaceDown};
  Pile stack_;
  Pile hand_;
  u8 tablets_ = 0;
  u8 round_ = 1;
  Phase phase_ = Phase::kDeal;
  Due due_ = Due::kTablets;
  u8 at_ = 0;
  u8 to_move_ = 1;
  u8 next_starter_ = 0;
  bool marker_in_center_ = true;
  std::array<u8, 2> untouched_ = {kPlateCount / 2, kPlateCount / 2};
};

// See game/knowledge.hpp.
State seen_by(const State& state, int seat);

inline Tiles State::offer(int source) const {
  if (source != kMoons) return suns_[source];
  Tiles tiles = large_moon_;
  for (const u32 stack : moons_) tiles += Tiles::of_each((1U << (stack & 7)) >> 1);
  return tiles;
}

void State::for_each_draft(auto visit) const {
  std::array<u32, kColors> targets{};
  for (int color = 0; color < kColors; ++color)
    targets[color] = mover().lines_for(color) | 1U << kFloor;
  for (int source = 0; source <= kMoons; ++source) {
    for (const int color : Bits(offer(source).colors())) {
      for (const int target : Bits(targets[color])) visit(draft(source, color, target));
    }
  }
}

void State::for_each_tiling_action(auto visit) const {
  const Board& board = mover();
  if (board.pays(at_, spent_)) {
    for (const int space : Bits(board.open(at_))) visit(action_of(Kind::kTile, space));
  }
  if (spent_.size() >= kChipsATile * board.gaps(at_)) return;
  for (int kind = 0; kind < kChipKinds; ++kind) {
    if (board.chips[kind] > 0) visit(action_of(Kind::kSpend, kind));
  }
  if (spent_ == Chips()) visit(kSkip);
}

void State::for_each_other_action(auto visit) const {
  const auto each = [&](Kind kind, auto bits) {
    for (const int which : Bits(bits)) visit(action_of(kind, which));
  };
  u32 kinds = 0;
  Spaces spaces = 0;
  switch (phase_) {
    case Phase::kDraft:
      for (const int chip : chips_) kinds |= 1U << chip;
      if (mover().chips_taken < kChipsARound && !is_setting_up()) {
        each(Kind::kChip, kinds & ((1U << kChipKinds) - 1));
      }
      if (plates_owed(to_move_) == 0) break;
      each(Kind::kPlate, display_);
      if (!stack_.empty() && !is_setting_up()) visit(kDraw);
      break;
    case Phase::kStack:
      each(Kind::kStack, suns_[at_].colors());
      break;
    case Phase::kDraw:
      if (!stack_.empty()) visit(kDraw);
      visit(kStop);
      break;
    case Phase::kSet:
      for (const int slot : Bits(mover().dome.slots ^ 0x1ffU)) spaces |= slot_spaces(slot);
      each(Kind::kSet, spaces);
      break;
    case Phase::kTile:
      for_each_tiling_action(visit);
      break;
    default:
      for (const Plate plate : hand_) kinds |= 1U << plate.dealt;
      each(phase_ == Phase::kKeep ? Kind::kPlate : Kind::kUnder, kinds);
  }
}

// A fill of one color goes back, with whatever was poured in, unless the bag has no other.
Deal State::draw_suns(auto& dealer) const {
  Deal dealt;
  Tiles bag = bag_;
  Tiles tower = bag.size() < kTilesARound ? lid() : Tiles();
  const auto fill = [&](Tiles& sun, int count) {
    for (; count > 0; --count) {
      if (bag.empty()) std::swap(bag, tower);
      if (bag.empty()) return;
      const Tiles tile = Tiles::of(dealer.draw(bag, bag.size()), 1);
      bag -= tile;
      sun += tile;
    }
  };
  Tiles& large = dealt.suns[kLarge];
  do {
    bag += std::exchange(large, {});
    fill(large, kLargeSun);
  } while (std::has_single_bit(large.colors()) && bag.colors() != 0 &&
           bag.colors() != large.colors());
  for (int factory = 1; factory < kSuns; ++factory) fill(dealt.suns[factory], kTilesPerFactory);
  return dealt;
}

// Where backs alone are dealt further down, a back is as likely as its untouched plates.
int State::draw_plate(auto& dealer) const {
  const Plate plate = awaited_plate();
  Weighted<kFirstPlateOutcome + kPlateCount> urn;
  for (int back = 0; back < 2; ++back) {
    const int others = std::max(count_bits(undealt_ & kPlatesWithBack[1 - back]), 1);
    const int weight =
        plate.is_untouched() ? untouched(back) * others : static_cast<int>(plate.back() == back);
    for (const int face : Bits(undealt_ & kPlatesWithBack[back])) {
      urn.weights[kFirstPlateOutcome + face] = static_cast<u8>(weight);
    }
  }
  return urn.draw(dealer) - kFirstPlateOutcome;
}

Deal State::draw_deal(auto& dealer) const {
  assert(needs_deal());
  if (due_ == Due::kTiles) return draw_suns(dealer);
  if (due_ == Due::kPlate) return {.which = draw_plate(dealer)};
  Weighted<kFirstPlateOutcome> urn;
  if (due_ == Due::kBack) {
    for (const int back : {0, 1})
      urn.weights[kFirstBackOutcome + back] = static_cast<u8>(untouched(back));
    return {.which = urn.draw(dealer) - kFirstBackOutcome};
  }
  if (due_ == Due::kChip) {
    for (int kind = 0; kind < kChipKinds; ++kind) {
      urn.weights[kFirstChipOutcome + kind] = static_cast<u8>(unturned_[kind]);
    }
    return {.which = urn.draw(dealer) - kFirstChipOutcome};
  }
  Deal dealt;
  std::fill_n(&urn.weights[kFirstTabletOutcome], kTablets.size(), 1);
  for (int tablet = 0; tablet < 3; ++tablet) {
    const int face = urn.draw(dealer) - kFirstTabletOutcome;
    urn.weights[kFirstTabletOutcome + face] = urn.weights[kFirstTabletOutcome + (face ^ 1)] = 0;
    dealt.which |= 1 << face;
  }
  return dealt;
}

}  // namespace azul::duel
