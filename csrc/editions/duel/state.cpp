#include "editions/duel/state.hpp"

#include "game/counted_entry.hpp"
#include "game/explanation.hpp"

namespace azul::duel {
namespace {

constexpr Counted kDrawing = {"draw", "Draws", "Drawing #", "plate"};
constexpr Counted kRun = {"dome", "Dome", "A tile in row # of the dome", ""};
constexpr Counted kSpecialTile = {"special", "Dome", "A special tile in row #", ""};
constexpr Counted kFallen = {"floor", "Floor", "A floor with #", "filled space"};
constexpr Counted kMarker = {"marker", "Floor", "The marker", ""};
constexpr std::array<Counted, kTablets.size()> kRewards = {{
    {kTablets[kRows], kBonusHeading, "Having #", "full row"},
    {kTablets[kFiveColors], kBonusHeading, "Having # of five colors", "row"},
    {kTablets[kColumns], kBonusHeading, "Having #", "full column"},
    {kTablets[kBorder], kBonusHeading, "Having # on the border", "tile"},
    {kTablets[kDiagonals], kBonusHeading, "Having #", "full diagonal"},
    {kTablets[kCorners], kBonusHeading, "Having #", "full corner plate"},
    {kTablets[kWilds], kBonusHeading, "Having # and none empty", "tiled wild space"},
    {kTablets[kSpecials], kBonusHeading, "Having #", "empty special space"},
}};

Entry fell_entry(int row, int tiles) {
  return {.reason = "fell",
          .heading = std::string(kFallen.heading),
          .text = concat("Line ", row + 1, " has no space in the dome, and drops ",
                         counted(tiles, "tile"), '.'),
          .details = Data::dict({{"count", tiles}})};
}

}  // namespace

// Deals of one kind are numbered apart from the others, so that games with one seed share tiles
// whatever is drawn. A seat's draws go by all the deals so far.
int State::stream() const {
  const int faces = kPlateCount - count_bits(undealt_);
  const int touched = kPlateCount - untouched(0) - untouched(1);
  const int chips = kCopiesOfAChip * kChipKinds - unturned_.size();
  const std::array<int, 6> by_due = {0,     faces,   round_,
                                     chips, touched, round_ + faces + chips + touched};
  return 32 * static_cast<int>(due_) + by_due[static_cast<int>(due_)];
}

Tiles State::table() const {
  Tiles tiles = std::accumulate(suns_.begin(), suns_.end(), large_moon_);
  for (u32 stack : moons_) {
    for (; stack != 0; stack >>= 3) tiles += Tiles::of(static_cast<int>(stack & 7) - 1, 1);
  }
  return tiles;
}

// The display is filled until the round's first plate is taken.
bool State::tops_up() const {
  if (std::min(plates_owed(0), plates_owed(1)) < 2 || stack_.empty()) return false;
  return (phase_ == Phase::kDeal || phase_ == Phase::kDraft) && count_bits(display_) < kDisplayed;
}

Due State::find_due() const {
  if (tablets_ == 0) return Due::kTablets;
  const bool looking = phase_ != Phase::kDraw && !std::ranges::all_of(hand_, &Plate::has_face);
  if (looking || tops_up()) return Due::kPlate;
  if (phase_ == Phase::kDeal) return Due::kTiles;
  int bared = 0;  // Counted without branches, which would be guessed wrongly after most moves.
  for (int factory = 1; factory < kSuns; ++factory) {
    bared += static_cast<int>(
        (suns_[factory].bits() | moon(factory) | (chip(factory) ^ kFaceDown)) == 0);
  }
  if (bared > 0) return Due::kChip;
  return !stack_.empty() && stack_.top().is_untouched() ? Due::kBack : Due::kNothing;
}

[[gnu::flatten]] void State::settle() {
  while (stack_.top().has_face() && tops_up()) display_ |= 1U << stack_.take(0).dealt;
  due_ = find_due();
}

bool State::can_act(int seat) const {
  const u64 tiles = suns_[0].bits() | suns_[1].bits() | suns_[2].bits() | suns_[3].bits() |
                    suns_[4].bits() | large_moon_.bits() | std::bit_cast<u64>(moons_);
  return tiles != 0 || boards_[seat].chips_taken < kChipsARound || plates_owed(seat) > 0;
}

void State::take_tiles(Action action) {
  const int source = source_of(action);
  const int color = color_of(action);
  const int count = offer(source)[color];
  if (brings_marker(source, color)) {
    marker_in_center_ = false;
    next_starter_ = to_move_;
  }
  boards_[to_move_].receive(target_of(action), color, count);
  if (source == kMoons) {
    large_moon_ -= Tiles::of(color, large_moon_[color]);
    for (u16& stack : moons_) stack >>= (stack & 7) == color + 1 ? 3 : 0;
    return;
  }
  suns_[source] -= Tiles::of(color, count);
  if (source == kLarge) {
    large_moon_ += std::exchange(suns_[kLarge], {});
  } else {
    phase_ = Phase::kStack;
    at_ = static_cast<u8>(source);
  }
}

// Beneath those already there.
void State::stack_on(int color) {
  u16& stack = moons_[at_ - 1];
  stack |= static_cast<u16>((color + 1) << ((std::bit_width(stack) + 2) / 3 * 3));
  suns_[at_] -= Tiles::of(color, 1);
}

void State::take_plate(int plate) {
  if (phase_ == Phase::kDraft) {
    display_ &= ~(1U << plate);
    hand_.put_under({.dealt = static_cast<u8>(plate)});
  }
  Plate* kept = hand_.begin() + hand_.index_of(plate);
  std::rotate(hand_.begin(), kept, kept + 1);
  hand_.top().seers = (1 << kSeats) - 1;
  phase_ = Phase::kSet;
}

void State::return_plates(auto sink) {
  phase_ = Phase::kUnder;
  if (hand_.size() > 1) return;
  if (!hand_.empty()) stack_.put_under(hand_.take(0));
  end_turn(sink);
}

void State::end_turn(auto sink) {
  phase_ = Phase::kDraft;
  at_ = 0;
  if (can_act(1 - to_move_)) {
    to_move_ ^= 1;
    return;
  }
  if (can_act(to_move_)) return;
  for (int seat = 0; seat < kSeats; ++seat) {
    Board& board = boards_[seat];
    for (int row = 0; row < kLines; ++row) {
      if (!board.is_dead(row)) continue;
      sink.of(seat).remark(fell_entry, row, int{board.counts[row]});
      board.drop(board.counts[row]);
      board.clear(row);
    }
  }
  phase_ = Phase::kTile;
  to_move_ = next_starter_;
  go_on_tiling(0, sink);
}

void State::go_on_tiling(int row, auto sink) {
  for (; row < kLines; ++row) {
    if (mover().open(row) == 0 || !mover().pays(row, mover().chips)) continue;
    at_ = static_cast<u8>(row);
    return;
  }
  if (to_move_ != next_starter_) {
    finish_round(sink);
    return;
  }
  to_move_ ^= 1;
  go_on_tiling(0, sink);
}

void State::tile(int space, auto sink) {
  Board& board = boards_[to_move_];
  const int run = board.dome.run_points(space);
  const int special = board.dome.put(space, board.colors[at_]);
  board.score = Scoring(board.score, sink.of(to_move_))
                    .add(kRun, at_ + 1, run)
                    .add(kSpecialTile, special, special)
                    .within(0, kMaxScore);
  board.clear(at_);
  spent_ = {};
}

void State::finish_round(auto sink) {
  for (int seat = 0; seat < kSeats; ++seat) {
    Board& board = boards_[seat];
    const int marker = static_cast<int>(seat == next_starter_ && !marker_in_center_);
    board.score = Scoring(board.score, sink.of(seat))
                      .add(kFallen, board.floor, -kFloorCost[board.floor])
                      .add(kMarker, marker, -kMarkerCost * marker)
                      .within(0, kMaxScore);
    board.floor = 0;
  }
  marker_in_center_ = true;
  to_move_ = next_starter_;
  at_ = 0;
  if (round_ < kLastRound) {
    ++round_;
    phase_ = Phase::kDeal;
    chips_.fill(kFaceDown);
    for (Board& board : boards_) board.chips_taken = 0;
    return;
  }
  phase_ = Phase::kOver;
  for (int seat = 0; seat < kSeats; ++seat) {
    Scoring scoring(boards_[seat].score, sink.of(seat));
    for (const int face : Bits(tablets())) {
      const auto [count, points] = boards_[seat].dome.reward(static_cast<Tablet>(face));
      scoring.add(kRewards[face], count, points);
    }
    boards_[seat].score = scoring.within(0, kMaxScore);
  }
}

template <class Sink>
void State::play(Action action, Sink sink) {
  assert(allows(action));
  Board& board = boards_[to_move_];
  const auto [kind, which] = move_of(action);
  switch (kind) {
    case Kind::kDraft:
    case Kind::kStack:
      kind == Kind::kDraft ? take_tiles(action) : stack_on(which);
      if (phase_ == Phase::kStack) {
        if (count_bits(suns_[at_].colors()) > 1) break;
        while (!suns_[at_].empty()) stack_on(suns_[at_].outcome_at(0));
      }
      end_turn(sink);
      break;
    case Kind::kChip:
      *std::ranges::find(chips_, which) = kTaken;
      board.chips += Chips::of(which);
      ++board.chips_taken;
      end_turn(sink);
      break;
    case Kind::kPlate:
      take_plate(which);
      break;
    case Kind::kDraw:
      board.score =
          Scoring(board.score, sink.of(to_move_)).add(kDrawing, 1, -1).within(0, kMaxScore);
      hand_.put_under(stack_.take(0));
      phase_ = Phase::kDraw;
      break;
    case Kind::kStop:
      // The other seat will see only backs go under, and so loses track of any face that it knew.
      for (Plate& plate : hand_) plate.seers = plate.has_face() ? 1 << to_move_ : 0;
      phase_ = Phase::kKeep;
      break;
    case Kind::kSet: {
      const bool opens = is_setting_up() && to_move_ == 0;
      board.dome.set(hand_.take(0).dealt, which);
      return_plates(sink);
      to_move_ = opens ? 0 : to_move_;
      break;
    }
    case Kind::kUnder:
      stack_.put_under(hand_.take(hand_.index_of(which)));
      return_plates(sink);
      break;
    case Kind::kSpend:
      board.chips -= Chips::of(which);
      spent_ += Chips::of(which);
      break;
    default:
      if (kind == Kind::kTile) tile(which, sink);
      go_on_tiling(at_ + 1, sink);
  }
  settle();
}

template void State::play(Action, NoSink);
template void State::play(Action, EntrySink);

void State::deal(const Deal& dealt) {
  assert(needs_deal());
  const auto which = static_cast<u8>(dealt.which);
  if (due_ == Due::kTablets) {
    tablets_ = which;
  } else if (due_ == Due::kPlate) {
    if (awaited_plate().is_untouched()) --untouched_[Plate{which}.back()];
    Plate* drawn = std::ranges::find_if_not(hand_, &Plate::has_face);
    Plate& turned = drawn == hand_.end() ? stack_.top() : *drawn;
    turned = {which, static_cast<u8>(1 << to_move_)};
    undealt_ &= ~(1U << which);
  } else if (due_ == Due::kTiles) {
    if (bag_.size() < kTilesARound) bag_ += lid();
    suns_ = dealt.suns;
    for (const Tiles sun : suns_) bag_ -= sun;
    phase_ = Phase::kDraft;
  } else if (due_ == Due::kChip) {
    int factory = 1;
    while (chip(factory) != kFaceDown || !suns_[factory].empty() || moon(factory) != 0) ++factory;
    chips_[factory - 1] = which;
    unturned_ -= Chips::of(which);
  } else {
    stack_.top().dealt = Plate::kFirstBack + which;
    --untouched_[which];
  }
  settle();
}

State seen_by(const State& state, int seat) {
  State seen = state;
  for (Pile* pile : {&seen.stack_, &seen.hand_}) {
    for (Plate& plate : *pile) {
      if (plate.seen_by(seat) != plate) seen.undealt_ |= 1U << plate.dealt;
      plate = plate.seen_by(seat);
    }
  }
  seen.due_ = seen.find_due();
  return seen;
}

}  // namespace azul::duel
