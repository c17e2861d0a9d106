// A position of Summer Pavilion, and the rules that lead from one to the next. Nothing here
// validates its input: see legality.hpp.
#pragma once

#include "editions/pavilion/action.hpp"
#include "editions/pavilion/board.hpp"
#include "table/dealing.hpp"

namespace azul::pavilion {

constexpr int kLastRound = 6;
constexpr int kSupplySize = 10;
constexpr int kMaxBonusTiles = 3;

// Round 1's deal has both parts, a later round's only the factories, and a refill only the supply.
struct Deal {
  Tiles supply;
  std::array<Tiles, kMaxFactories> factories;
  bool is_top_up = false;  // A refill that was not awaited: see State::can_top_up().
};

// The numbers of wild tiles with which a placement can be paid.
struct Payments {
  int fewest;
  int most;
};

// A value: to look ahead, copy it and play on the copy.
// The tower is not stored, since it is every tile that is nowhere else.
class State {
 public:
  static constexpr int kMaxLegalActions = pavilion::kMaxLegalActions;
  static constexpr int kLowestScore = 0;  // No score is lower, though none is this low.

  State(int variant, int players)
      : boards_{Board(kVariants[variant]), Board(kVariants[variant]), Board(kVariants[variant]),
                Board(kVariants[variant])},
        variant_(static_cast<u8>(variant)),
        players_(static_cast<u8>(players)) {}

  int variant_index() const { return variant_; }
  const Variant& variant() const { return kVariants[variant_]; }
  int players() const { return players_; }
  int factories() const { return factories_for(players_); }
  static int num_actions() { return kMaxActions; }

  int round() const { return round_; }
  int wild() const { return round_ - 1; }
  Phase phase() const { return phase_; }
  bool needs_deal() const { return phase_ == Phase::kDeal || phase_ == Phase::kRefill; }
  bool is_over() const { return phase_ == Phase::kOver; }
  bool has_mover() const { return phase_ < Phase::kDeal; }
  int to_move() const { return to_move_; }  // While a deal is awaited, who moves after it.
  int next_starter() const { return next_starter_; }
  int seat_after(int seat) const { return seat + 1 == players_ ? 0 : seat + 1; }
  Action pending() const { return pending_; }  // The placement to be paid for, or kNoAction.
  int owed() const { return owed_; }           // Bonus tiles.

  // Of random words: see Draws. Tiles are placed between any two refills, so theirs differ.
  int stream() const;

  const Board& board(int seat) const { return boards_[seat]; }
  const Board& mover() const { return boards_[to_move_]; }
  int score(int seat) const { return boards_[seat].score(); }

  Tiles source(int index) const { return sources_[index]; }
  u64 offers() const { return offers_; }  // Bit n: draft n is legal.
  bool marker_in_center() const { return marker_in_center_; }
  Tiles supply() const { return supply_; }
  Tiles bag() const { return bag_; }
  Tiles shown() const;  // On the table, in the supply and with the players.
  Tiles lid() const { return Tiles::all() - bag_ - shown(); }

  static EndReason end_reason() { return EndReason::kLastRound; }

  // Bit n is set where seat n wins.
  u32 winners() const;

  // What a draft takes.
  Tiles drafted(int source, int color) const {
    const Tiles tiles = sources_[source];
    return Tiles::of(color, color == wild() ? 0 : tiles[color]) +
           Tiles::of(wild(), std::min(tiles[wild()], 1));
  }

  // The spaces on which the mover may place a color, and can pay for.
  Spaces affordable(int color) const {
    const Tiles hand = mover().hand();
    const int funds = hand[color] + (color == wild() || hand[color] == 0 ? 0 : hand[wild()]);
    return mover().open(color) & variant().up_to[std::min(funds, kMaxCost)];
  }

  // For an affordable placement. Tiles of the chosen color never count as wild.
  Payments payments(Action action) const {
    const int cost = variant().cost[space_of(action)];
    const int color = color_of(action);
    const Tiles hand = mover().hand();
    return {.fewest = std::max(cost - hand[color], 0),
            .most = color == wild() ? 0 : std::min(cost - 1, hand[wild()])};
  }

  bool hand_fits_corners() const { return (mover().hand() + mover().corners()).size() <= kCorners; }

  // Calls visit(action) for every legal action, in ascending order.
  template <class Visit>
  void for_each_action(Visit visit) const;
  int count_actions() const;

  bool allows(Action action) const;
  template <class Sink = NoSink>
  void play(Action action, Sink sink = {});

  // As play(), but goes on without a refill, so that a search sees to the round's end without
  // planning around tiles that are still to be drawn.
  void play_briefly(Action action) {
    play(action);
    if (phase_ == Phase::kRefill) phase_ = Phase::kPlace;
  }

  // The tiles that the awaited deal adds to the supply, if there are so many.
  int supply_wanted() const { return phase_ == Phase::kRefill || round_ == 1 ? supply_room() : 0; }
  int factories_wanted() const { return phase_ == Phase::kRefill ? 0 : factories(); }
  int supply_room() const { return kSupplySize - supply_.size(); }
  bool can_refill() const { return supply_room() > 0 && !(bag_.empty() && lid().empty()); }

  // Some tables fill a short supply after every placement or pass, and not only after a bonus.
  // Such a top-up is never awaited, so a game that deals by itself has none.
  bool can_top_up() const {
    const bool after_turn =
        phase_ == Phase::kPlace || is_over() || (phase_ == Phase::kDeal && round_ > 1);
    return after_turn && can_refill();
  }

  template <class Dealer>
  Deal draw_deal(Dealer& dealer) const;
  Deal draw_top_up(GameKey key) const;
  void deal(const Deal& dealt);

  u64 hash() const;
  bool operator==(const State&) const = default;

 private:
  friend class StateBuilder;

  void set_source(int index, Tiles tiles);
  void take(int source, int color, auto sink);
  void place(Action action, int wilds, auto sink);
  void take_bonus(int color);
  void end_bonus_steps();
  void fill_supply(Tiles tiles, int wanted);
  void keep(Tiles tiles, auto sink);
  void pass(auto sink);
  void start_placing_if_bare();
  bool next_placer();  // False once everybody has passed.
  void finish_round(auto sink);

  std::array<Board, kMaxPlayers> boards_;
  std::array<Tiles, kMaxSources> sources_{};
  u64 offers_ = 0;
  Tiles supply_;
  Tiles bag_ = Tiles::all();
  Action pending_ = kNoAction;
  u8 owed_ = 0;
  u8 variant_;
  u8 players_;
  u8 round_ = 1;
  Phase phase_ = Phase::kDeal;
  u8 to_move_ = 0;
  u8 next_starter_ = 0;
  bool marker_in_center_ = true;
};

template <class Visit>
void State::for_each_action(Visit visit) const {
  if (phase_ == Phase::kDraft) {
    for (const int offer : Bits(offers_)) visit(static_cast<Action>(offer));
  } else if (phase_ == Phase::kPlace) {
    std::array<Spaces, kColors> spaces{};
    Spaces any = 0;
    for (int color = 0; color < kColors; ++color) any |= spaces[color] = affordable(color);
    for (const int space : Bits(any)) {
      u32 colors = 0;
      for (int color = 0; color < kColors; ++color)
        colors |= ((spaces[color] >> space) & 1) << color;
      for (const int color : Bits(colors)) visit(placement(space, color));
    }
    visit(kPass);
  } else if (phase_ == Phase::kPay) {
    const auto [fewest, most] = payments(pending_);
    for (int wilds = fewest; wilds <= most; ++wilds) visit(payment(wilds));
  } else if (phase_ == Phase::kBonus) {
    for (const int color : Bits(supply_.colors())) visit(bonus(color));
  } else if (phase_ == Phase::kKeep) {
    for (const int color : Bits(mover().hand().colors())) visit(pavilion::keep(color));
    if (hand_fits_corners()) visit(kKeepAll);
    visit(kDone);
  }
}

template <class Dealer>
Deal State::draw_deal(Dealer& dealer) const {
  assert(needs_deal());
  Deal dealt{};
  const int first = supply_wanted();
  draw_tiles(
      *this, first + factories_wanted() * kTilesPerFactory, dealer, [&](int index, Tiles tile) {
        (index < first ? dealt.supply : dealt.factories[(index - first) / kTilesPerFactory]) +=
            tile;
      });
  return dealt;
}

}  // namespace azul::pavilion
