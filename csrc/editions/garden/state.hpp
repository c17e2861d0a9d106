// A position of Queen's Garden, and the rules that lead from one to the next. Nothing here
// validates its input.
#pragma once

#include <span>

#include "editions/garden/action.hpp"
#include "game/chance.hpp"
#include "game/defaults.hpp"
#include "game/sink.hpp"

namespace azul::garden {

// Tiles in item order, or one face.
struct Deal {
  std::array<u8, kTilesADeal> hexagons{};
  u8 count = 0;

  const u8* begin() const { return hexagons.data(); }
  const u8* end() const { return begin() + count; }
  bool operator==(const Deal&) const = default;

  void add(int hexagon) {
    int at = count++;
    for (; at > 0 && hexagons[at - 1] > hexagon; --at) hexagons[at] = hexagons[at - 1];
    hexagons[at] = static_cast<u8>(hexagon);
  }
  void remove(int hexagon) {
    auto at = static_cast<int>(std::ranges::find(*this, hexagon) - begin());
    for (--count; at < count; ++at) hexagons[at] = hexagons[at + 1];
    hexagons[count] = 0;
  }
};

// One of the round's expansions.
struct Expansion {
  enum Lie : u8 { kGone, kStacked, kBeside, kFaceUp };  // One beside without tiles awaits its face.

  Deal offered;  // Its tiles, or its face.
  Lie lie = kGone;

  bool operator==(const Expansion&) const = default;

  Hexagons hexagons() const {
    Hexagons all = 0;
    for (const int hexagon : offered) all |= bit(hexagon);
    return all;
  }
};

// The hexagons that the display offers.
struct Offer {
  Hexagons tiles = 0;
  Hexagons faces = 0;
  Hexagons several = 0;  // On two or more places.

  // Whether some choice of copies lets a lot fit.
  bool fits(Hexagons lot, int tile_room, int expansion_room) const {
    const int must_be_tiles = count_bits(lot & ~faces);
    if ((lot & faces) == 0) return must_be_tiles <= tile_room && expansion_room >= 0;
    return must_be_tiles <= tile_room && count_bits(lot & ~tiles) <= expansion_room &&
           count_bits(lot) <= tile_room + expansion_room;
  }
};

// A value: to look ahead, copy it and play on the copy. The tower and the supply are what is
// nowhere else. An acquisition or a placement changes nothing but steps() until its last step.
class State {
 public:
  static constexpr int kMaxLegalActions = 64;
  static constexpr int kLowestScore = 0;
  static constexpr bool kDealsOften = true;

  State(int /*variant*/, int players) : players_(static_cast<u8>(players)) { bring_in_stack(); }

  static const Variant& variant() { return kVariants[0]; }
  int players() const { return players_; }
  static int num_actions() { return kActions; }

  int round() const { return round_; }
  Phase phase() const { return phase_; }
  bool has_mover() const { return phase_ < Phase::kDeal; }
  bool needs_deal() const { return phase_ == Phase::kDeal || phase_ == Phase::kFace; }
  bool is_over() const { return phase_ == Phase::kOver; }
  bool is_mid_turn() const { return step_count_ > 0; }
  bool awaits_round() const {
    return places_[0].lie == Expansion::kStacked && places_[0].offered.count == 0;
  }
  int to_move() const { return to_move_; }  // While a deal is awaited, who moves after it.
  int next_starter() const { return next_starter_; }
  bool marker_in_center() const;  // Nobody has passed.
  int stream() const;

  // Of this turn. After a pass, only the latest.
  std::span<const Action> steps() const { return {steps_.data(), step_count_}; }
  int step(int index) const { return move_of(steps_[index]).which; }

  const Board& board(int seat) const { return boards_[seat]; }
  const Board& mover() const { return boards_[to_move_]; }
  int score(int seat) const { return boards_[seat].score; }

  std::span<const Expansion> places() const {
    return std::span(places_).first(places_for(players_));
  }
  int top() const;  // The first place that is stacked, or else their number.
  Offer offer() const;
  Hexagons undealt() const { return undealt_; }  // Faces.
  int supply() const;
  const Tiles& bag() const { return bag_; }
  Tiles unseen() const;                                                         // In bag and tower.
  int owed() const { return value_of(hexagon_of(step(0))) + 1 - step_count_; }  // At a pay step.
  int asked() const;  // The hexagon of a from step, or kHexagons once there is none.

  static EndReason end_reason() { return EndReason::kLastRound; }
  u32 winners() const {
    return plainly::winners(*this, [this](int seat) { return score(seat); });
  }

  // Calls visit(action) for every legal action, in ascending order.
  void for_each_action(auto visit) const;
  int count_actions() const { return plainly::count_actions(*this); }
  bool allows(Action action) const { return plainly::allows(*this, action); }

  template <class Sink = NoSink>
  void play(Action action, Sink sink = {});

  Tiles drawable() const { return bag_.size() < kTilesADeal ? unseen() : bag_; }
  Deal draw_deal(auto& dealer) const;
  void deal(const Deal& dealt);

  u64 hash() const { return plainly::hash(*this); }
  bool operator==(const State&) const = default;

 private:
  friend class PositionReader;

  u32 copies() const;  // The places that a from step may name.
  void for_each_turn(auto visit) const;
  void for_each_payment(auto visit) const;
  void bring_in_stack();
  void acquire();
  void place(int jokers);
  void await_turn();
  void end_turn(auto sink);
  void finish_round(auto sink);

  std::array<Board, kMaxPlayers> boards_{};
  Tiles bag_ = Tiles::all();
  Hexagons undealt_ = kEveryHexagon;
  std::array<Expansion, kMostPlaces> places_{};
  std::array<Action, 9> steps_{};
  u8 step_count_ = 0;
  u8 players_;
  u8 round_ = 1;
  Phase phase_ = Phase::kDeal;
  u8 to_move_ = 0;
  u8 next_starter_ = 0;
};

void State::for_each_turn(auto visit) const {
  const Board& board = mover();
  const Offer shown = offer();
  const int expansion_room = board.expansion_room();
  for (int trait = 0; trait < kTraits; ++trait) {
    const Hexagons lot = (shown.tiles | shown.faces) & with_trait(trait);
    if (lot != 0 && shown.fits(lot, board.tile_room(), expansion_room))
      visit(action_of(Kind::kTake, trait));
  }
  board.for_each_item(kEveryHexagon, [&](int item) {
    if (board.affords(hexagon_of(item)) && board.has_space_for(item))
      visit(action_of(Kind::kPlace, item));
  });
  if (board.score >= kPrice && board.empty_slots() != 0 && supply() > 0) {
    for (const int slot : Bits(board.empty_slots())) visit(action_of(Kind::kBuy, slot));
  }
  visit(action_of(Kind::kPass));
}

// The first item that is paid decides between the color and the pattern.
void State::for_each_payment(auto visit) const {
  const Board& board = mover();
  const int placed = hexagon_of(step(0));
  const int last = step_count_ > 2 ? hexagon_of(step(step_count_ - 1)) : -1;
  Hexagons payable = 0;
  for (const int trait : traits_of(placed)) {
    if (last >= 0 && (with_trait(trait) & bit(last)) == 0) continue;
    Hexagons later = board.stored() & with_trait(trait) & ~bit(placed) & ~(bit(last + 1) - 1);
    for (; later != 0 && count_bits(later) + board.jokers >= owed(); later &= later - 1)
      payable |= later & -later;
  }
  board.for_each_item(payable, [&](int item) { visit(action_of(Kind::kPay, item)); });
  if (board.jokers >= owed()) visit(action_of(Kind::kJokers));
}

void State::for_each_action(auto visit) const {
  if (phase_ == Phase::kAct) {
    for_each_turn(visit);
  } else if (phase_ == Phase::kFrom) {
    for (const int index : Bits(copies())) visit(action_of(Kind::kFrom, index));
  } else if (phase_ == Phase::kAt) {
    for (const int space : Bits(mover().spaces_for(step(0)))) visit(action_of(Kind::kAt, space));
  } else if (phase_ == Phase::kPay) {
    for_each_payment(visit);
  } else if (phase_ == Phase::kDiscard) {
    mover().for_each_item(kEveryHexagon, [&](int item) {
      if (item >= step(0)) visit(action_of(Kind::kDiscard, item));
    });
    visit(action_of(Kind::kDone));
  }
}

Deal State::draw_deal(auto& dealer) const {
  assert(needs_deal());
  Deal dealt;
  if (phase_ == Phase::kFace) {
    Weighted<kHexagons> faces;
    for (const int face : Bits(undealt_)) faces.weights[face] = 1;
    dealt.add(faces.draw(dealer));
    return dealt;
  }
  Tiles bag = drawable();
  for (int left = bag.size(); left > 0 && dealt.count < kTilesADeal; --left) {
    const int hexagon = dealer.draw(bag, left);
    bag.remove(hexagon);
    dealt.add(hexagon);
  }
  return dealt;
}

}  // namespace azul::garden
