// A position of Stained Glass of Sintra, and the rules that lead from one to the next. Nothing here
// validates its input.
#pragma once

#include "editions/sintra/action.hpp"
#include "editions/sintra/board.hpp"
#include "game/defaults.hpp"
#include "game/sink.hpp"
#include "table/dealing.hpp"

namespace azul::sintra {

// The parts that the awaiting phase names.
struct Deal {
  std::array<Tiles, kMaxFactories> factories{};
  std::array<u8, kWindows> faces{};
  std::array<u8, kLastRound> bonus{};
  u8 set = 0;
};

// The outcomes of a single draw: the colors, the sets, and the faces.
constexpr int kFirstSetOutcome = kColors;
constexpr int kFirstFaceOutcome = kFirstSetOutcome + kNoSet;

// A value: to look ahead, copy it and play on the copy. The tower is every pane that is nowhere
// else.
class State {
 public:
  static constexpr int kMaxLegalActions = kMaxFactories * kTilesPerFactory * kWindows + 1;
  static constexpr int kLowestScore = -kScoreLimit;

  State(int variant, int players)
      : variant_(static_cast<u8>(variant)), players_(static_cast<u8>(players)) {}

  const Variant& variant() const { return kVariants[variant_]; }
  int players() const { return players_; }
  int factories() const { return factories_for(players_); }
  static int num_actions() { return kActions; }

  int round() const { return round_; }
  Phase phase() const { return phase_; }
  bool has_mover() const { return phase_ <= Phase::kKeep; }
  bool is_mid_turn() const { return phase_ == Phase::kJoker || phase_ == Phase::kKeep; }
  bool is_over() const { return phase_ == Phase::kOver; }
  bool needs_deal() const { return !has_mover() && !is_over(); }
  int to_move() const { return to_move_; }  // While a deal is awaited, who moves after it.
  int next_starter() const { return next_starter_; }
  int stream() const;

  const Board& board(int seat) const { return boards_[seat]; }
  const Board& mover() const { return boards_[to_move_]; }
  int score(int seat) const { return boards_[seat].score; }
  int seats_with_strips() const;

  Tiles source(int index) const { return sources_[index]; }
  u32 holders(int color) const { return holders_[color]; }  // A bit for each source that has it.
  Tiles table() const;
  bool marker_in_center() const { return marker_in_center_; }
  Tiles held() const { return Tiles::of(held_color_, held_count_); }  // At a joker step.
  bool has_bonus_colors() const { return phase_ != Phase::kStrips && phase_ != Phase::kBonus; }
  int bonus_color(int round) const { return bonus_[round - 1]; }
  Tiles bag() const { return bag_; }
  Tiles shown() const;
  Tiles lid() const { return Tiles::all() - bag_ - shown(); }

  static EndReason end_reason() { return EndReason::kLastRound; }
  u32 winners() const;

  // Calls visit(action) for every legal action, in ascending order.
  template <class Visit>
  void for_each_action(Visit visit) const;
  int count_actions() const { return plainly::count_actions(*this); }
  bool allows(Action action) const;

  template <class Sink = NoSink>
  void play(Action action, Sink sink = {});

  template <class Dealer>
  Deal draw_deal(Dealer& dealer) const;
  void deal(const Deal& dealt);

  u64 hash() const { return plainly::hash(*this); }
  bool operator==(const State&) const = default;

 private:
  friend class PositionReader;

  void set_source(int index, Tiles tiles);
  int take(int source, int color);
  void break_glass(int steps, auto sink);
  void place(int color, int count, int window, int steps, auto sink);
  void resolve(int color, auto sink);
  void after_placing(auto sink);
  void end_turn(auto sink);
  void finish_game(auto sink);
  Deal draw_strips(auto& dealer) const;

  std::array<Board, kMaxPlayers> boards_{};
  std::array<Tiles, kMaxSources> sources_{};
  Tiles bag_ = Tiles::all();
  std::array<u16, kColors> holders_{};
  std::array<u8, kLastRound> bonus_{};
  u8 variant_;
  u8 players_;
  u8 round_ = 1;
  Phase phase_ = Phase::kStrips;
  u8 to_move_ = 0;
  u8 next_starter_ = 0;
  u8 held_color_ = 0;
  u8 held_count_ = 0;
  bool marker_in_center_ = true;
  std::array<u8, 7> padding_{};
};

template <class Visit>
void State::for_each_action(Visit visit) const {
  const Board& board = mover();
  if (phase_ == Phase::kDraft) {
    for (int source = 0; source <= factories(); ++source) {
      for (const int color : Bits(sources_[source].colors())) {
        const u32 targets = board.targets(color);
        for (const int target : Bits(targets == 0 ? 1U << kBreak : targets)) {
          visit(draft(source, color, target));
        }
      }
    }
    if (board.can_go_back()) visit(kBack);
  } else if (phase_ == Phase::kJoker) {
    visit(on_jokers(held_count_ - 1));
    visit(on_jokers(held_count_));
  } else if (phase_ == Phase::kKeep) {
    for (int color = 0; color < kColors; ++color) {
      if (count_of(board.panes(board.glazier), color) > 0) visit(keep(color));
    }
  }
}

// Each strip is as likely as any other, so the one with the joker face counts twice for its other.
Deal State::draw_strips(auto& dealer) const {
  Deal dealt;
  Weighted<kFirstFaceOutcome> sets;
  std::fill_n(&sets.weights[kFirstSetOutcome], kNoSet, 1);
  for (int seat = 0; seat < seats_with_strips(); ++seat) {
    sets.weights[kFirstSetOutcome + boards_[seat].set] = 0;
  }
  dealt.set = static_cast<u8>(sets.draw(dealer) - kFirstSetOutcome);

  const auto& reverse = kReverse[dealt.set];
  Weighted<kFirstFaceOutcome + kNoFace> faces;
  std::fill_n(&faces.weights[kFirstFaceOutcome], kFirstJokerFace, 1);
  faces.weights[kFirstFaceOutcome + reverse[kFirstJokerFace + dealt.set]] = 2;
  for (int window = 0; window < kWindows; ++window) {
    const int face = dealer.draw(faces, 2 * (kWindows - window)) - kFirstFaceOutcome;
    faces.weights[kFirstFaceOutcome + face] = faces.weights[kFirstFaceOutcome + reverse[face]] = 0;
    dealt.faces[window] = static_cast<u8>(face);
  }
  return dealt;
}

template <class Dealer>
Deal State::draw_deal(Dealer& dealer) const {
  assert(needs_deal());
  if (phase_ == Phase::kStrips) return draw_strips(dealer);
  Deal dealt;
  if (phase_ == Phase::kBonus) {
    Tiles colors = Tiles::of_each((1U << kColors) - 1);
    for (int round = 0; round < kLastRound; ++round) {
      dealt.bonus[round] = static_cast<u8>(dealer.draw(colors, colors.size()));
      if (round > 0) colors -= Tiles::of(dealt.bonus[round], 1);
    }
    return dealt;
  }
  draw_tiles(*this, factories() * kTilesPerFactory, dealer,
             [&](int index, Tiles tile) { dealt.factories[index / kTilesPerFactory] += tile; });
  return dealt;
}

}  // namespace azul::sintra
