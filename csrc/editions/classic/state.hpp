// A position, and the rules that lead from one to the next. Nothing here validates its input:
// see legality.hpp.
#pragma once

#include "base/bits.hpp"
#include "base/random.hpp"
#include "editions/classic/board.hpp"
#include "table/dealing.hpp"

namespace azul::classic {

constexpr int kLastRound = 50;

// The highest standing wins: the score first, then complete rows.
constexpr int standing(int score, int complete_rows) { return score * 8 + complete_rows; }

enum class Phase : u8 { kDeal, kDraft, kTiling, kOver };

// The factories of a new round. Those past the player count's are empty.
using Deal = std::array<Tiles, kMaxFactories>;

// A small value: to look ahead, copy it and play on the copy.
// The lid is not stored, since it is every tile that is nowhere else.
class State {
 public:
  static constexpr int kMaxLegalActions = classic::kMaxLegalActions;
  static constexpr int kLowestScore = 0;

  State(int variant, int players)
      : variant_(static_cast<u8>(variant)), players_(static_cast<u8>(players)) {}

  // Member by member, because GCC copies anything over 256 bytes with a slow string instruction.
  // NOLINTNEXTLINE(modernize-use-equals-default)
  State(const State& other)
      : boards_(other.boards_),
        sources_(other.sources_),
        offers_(other.offers_),
        bag_(other.bag_),
        variant_(other.variant_),
        players_(other.players_),
        round_(other.round_),
        phase_(other.phase_),
        to_move_(other.to_move_),
        next_starter_(other.next_starter_),
        marker_in_center_(other.marker_in_center_) {}
  State& operator=(const State&) = default;
  ~State() = default;

  int variant_index() const { return variant_; }
  const Variant& variant() const { return kVariants[variant_]; }
  int players() const { return players_; }
  int factories() const { return factories_for(players_); }
  int num_actions() const { return variant().colored ? draft(factories() + 1, 0, 0) : kMaxActions; }

  int round() const { return round_; }
  int stream() const { return round_; }  // Of random words: see Draws.
  Phase phase() const { return phase_; }
  bool needs_deal() const { return phase_ == Phase::kDeal; }
  bool is_over() const { return phase_ == Phase::kOver; }
  bool has_mover() const { return phase_ == Phase::kDraft || phase_ == Phase::kTiling; }
  int to_move() const { return to_move_; }  // Equals next_starter() while there is no mover.
  int next_starter() const { return next_starter_; }
  int seat_after(int seat) const { return seat + 1 == players_ ? 0 : seat + 1; }

  const Board& board(int seat) const { return boards_[seat]; }
  const Board& mover() const { return boards_[to_move_]; }
  int score(int seat) const { return boards_[seat].score(); }

  Tiles source(int index) const { return sources_[index]; }
  u64 offers() const { return offers_; }  // Bit 5 * source + color: the source holds the color.
  bool marker_in_center() const { return marker_in_center_; }
  Tiles bag() const { return bag_; }
  Tiles table() const {
    Tiles tiles;
    for (const Tiles source : sources_) tiles += source;
    return tiles;
  }
  Tiles lid() const {
    Tiles tiles = Tiles::all() - bag_ - table();
    for (int seat = 0; seat < players_; ++seat) tiles -= boards_[seat].tiles();
    return tiles;
  }

  // Why the game ends with this round, if the walls and lines stay as they are.
  bool ends_now() const;
  EndReason end_reason() const;

  // Bit n is set where seat n wins.
  u32 winners() const;

  // Calls visit(action) for every legal action, in ascending order.
  template <class Visit>
  void for_each_action(Visit visit) const;
  int count_actions() const;

  // While tiling: the columns open to the mover's topmost full line.
  u32 placement_columns() const {
    const int row = mover().top_full_line();
    return mover().spaces(variant(), row, mover().line_color(row));
  }

  bool allows(Action action) const;
  template <class Sink = NoSink>
  void play(Action action, Sink sink = {});

  // As play(), but stops short of tiling the colored wall, which a search's evaluation has already
  // worked out. Once round_is_decided(), such a state may only be evaluated.
  template <class Sink = NoSink>
  void play_briefly(Action action, Sink sink = {});
  bool round_is_decided() const { return offers_ == 0 && (variant().colored || !has_mover()); }

  template <class Dealer>
  Deal draw_deal(Dealer& dealer) const;
  void deal(const Deal& factories);

  u64 hash() const;
  bool operator==(const State&) const = default;

 private:
  friend class StateBuilder;

  void put_on_source(int index, Tiles tiles) {
    sources_[index] += tiles;
    offers_ |= static_cast<u64>(tiles.colors()) << (5 * index);
  }
  template <class Sink>
  void continue_tiling(Sink sink);
  template <class Sink>
  void finish_round(Sink sink);

  std::array<Board, kMaxPlayers> boards_{};
  std::array<Tiles, kMaxSources> sources_{};
  u64 offers_ = 0;
  Tiles bag_ = Tiles::all();
  u8 variant_;
  u8 players_;
  u8 round_ = 1;
  Phase phase_ = Phase::kDeal;
  u8 to_move_ = 0;
  u8 next_starter_ = 0;
  bool marker_in_center_ = true;
};

// Bit 5 * n for every n below 10: one color's bits in State::offers().
constexpr u64 kEverySource = kLeftColumn | (u64{kLeftColumn} << 25);

inline int count_sources(u64 offers, int color) {
  return static_cast<int>(((((offers >> color) & kEverySource) * kEverySource) >> 45) & 31);
}

template <class Visit>
void State::for_each_action(Visit visit) const {
  if (phase_ == Phase::kTiling) {
    const int row = mover().top_full_line();
    for (const int column : Bits(placement_columns())) visit(placement(row, column));
    return;
  }
  for (const int offer : Bits(offers_)) {
    for (const int target : Bits(mover().targets(offer % kColors))) {
      visit(static_cast<Action>(offer * kTargets + target));
    }
  }
}

inline int State::count_actions() const {
  if (phase_ == Phase::kTiling) return count_in_row(placement_columns());
  int count = 0;
  for (int color = 0; color < kColors; ++color) {
    count += count_sources(offers_, color) * (1 + count_in_column(mover().open_lines(), color));
  }
  return count;
}

inline bool State::allows(Action action) const {
  if (is_placement(action)) {
    return phase_ == Phase::kTiling && row_of(action) == mover().top_full_line() &&
           ((placement_columns() >> column_of(action)) & 1) != 0;
  }
  return ((offers_ >> (action / kTargets)) &
          (mover().targets(color_of(action)) >> target_of(action)) & 1) != 0;
}

template <class Sink>
inline void State::play(Action action, Sink sink) {
  play_briefly(action, sink);
  if (offers_ == 0 && variant().colored) continue_tiling(sink);
}

template <class Sink>
inline void State::play_briefly(Action action, Sink sink) {
  assert(allows(action));
  Board& board = boards_[to_move_];
  if (is_placement(action)) {
    board.tile(variant(), row_of(action), column_of(action), sink.of(to_move_));
    continue_tiling(sink);
    return;
  }

  // The center is emptied and refilled like a factory, so that one path serves both.
  const int source = source_of(action);
  const int color = color_of(action);
  const Tiles tiles = sources_[source];
  sources_[source] = {};
  offers_ &= ~(u64{31} << (5 * source));
  put_on_source(kCenter, tiles - Tiles::of(color, tiles[color]));

  const int marker = static_cast<int>(marker_in_center_) & static_cast<int>(source == kCenter);
  marker_in_center_ = static_cast<int>(marker_in_center_) != marker;
  next_starter_ = static_cast<u8>(next_starter_ + marker * (to_move_ - next_starter_));
  board.add_to_floor(marker);
  board.receive(color, tiles[color], target_of(action));

  if (offers_ != 0) {
    to_move_ = static_cast<u8>(seat_after(to_move_));
  } else {
    phase_ = Phase::kTiling;
    to_move_ = next_starter_;
    if (!variant().colored) continue_tiling(sink);
  }
}

template <class Dealer>
Deal State::draw_deal(Dealer& dealer) const {
  assert(needs_deal());
  Deal dealt{};
  draw_tiles(*this, factories() * kTilesPerFactory, dealer,
             [&dealt](int index, Tiles tile) { dealt[index / kTilesPerFactory] += tile; });
  return dealt;
}

inline u64 State::hash() const {
  const std::array<u8, 8> turn = {variant_,
                                  players_,
                                  round_,
                                  static_cast<u8>(phase_),
                                  to_move_,
                                  next_starter_,
                                  static_cast<u8>(marker_in_center_)};
  u64 hash = fold(std::bit_cast<u64>(turn), bag_.bits(), 2);
  for (int source = 0; source < factories(); source += 2) {
    hash = fold(sources_[source].bits() ^ hash, sources_[source + 1].bits(), 3);
  }
  for (int seat = 0; seat < players_; ++seat) {
    const Board& board = boards_[seat];
    hash = fold(hash + static_cast<u64>(board.score() * 8 + board.floor()), board.layout_hash(), 4);
  }
  return hash;
}

}  // namespace azul::classic
