#include "editions/pavilion/state.hpp"

#include "game/explanation.hpp"

namespace azul::pavilion {

int State::stream() const {
  if (phase_ == Phase::kDeal || phase_ == Phase::kDraft) return round_;
  int placed = 0;
  for (const Board& board : boards_) placed += board.placed();
  return round_ + 8 * placed;
}

Tiles State::shown() const {
  Tiles tiles = supply_;
  for (const Tiles source : sources_) tiles += source;
  for (const Board& board : boards_) tiles += board.tiles();
  return tiles;
}

u32 State::winners() const {
  if (!is_over()) return 0;
  int best = 0;
  for (int seat = 0; seat < players_; ++seat) best = std::max(best, score(seat));
  u32 seats = 0;
  for (int seat = 0; seat < players_; ++seat)
    seats |= static_cast<u32>(score(seat) == best) << seat;
  return seats;
}

int State::count_actions() const {
  if (phase_ == Phase::kDraft) return count_bits(offers_);
  int count = 0;
  if (phase_ == Phase::kPlace) {
    for (int color = 0; color < kColors; ++color) count += count_bits(affordable(color));
    return count + 1;
  }
  for_each_action([&count](Action /*action*/) { ++count; });
  return count;
}

bool State::allows(Action action) const {
  if (phase_of(action) != phase_) return false;
  if (phase_ == Phase::kDraft) return ((offers_ >> action) & 1) != 0;
  if (phase_ == Phase::kPlace) {
    return action == kPass || (affordable(color_of(action)) & bit(space_of(action))) != 0;
  }
  bool found = false;
  for_each_action([&](Action legal) { found |= legal == action; });
  return found;
}

template <class Sink>
void State::play(Action action, Sink sink) {
  assert(allows(action));
  if (action < kFirstPlacement) {
    take(source_of(action), color_of(action), sink);
  } else if (action < kFirstPayment) {
    if (const auto [fewest, most] = payments(action); fewest == most) {
      place(action, fewest, sink);
    } else {
      pending_ = action;
      phase_ = Phase::kPay;
    }
  } else if (action < kFirstBonus) {
    place(pending_, wilds_of(action), sink);
  } else if (action < kPass) {
    take_bonus(color_of(action));
  } else if (action == kPass && round_ < kLastRound && !mover().hand().empty()) {
    phase_ = Phase::kKeep;
  } else if (action == kPass || action == kDone) {
    pass(sink);
  } else {
    keep(action == kKeepAll ? mover().hand() : Tiles::of(color_of(action), 1), sink);
  }
}

// The wild color is on offer only where a source holds nothing else.
void State::set_source(int index, Tiles tiles) {
  const u32 others = tiles.colors() & ~(1U << wild());
  sources_[index] = tiles;
  offers_ &= ~(u64{63} << (kColors * index));
  offers_ |= static_cast<u64>(others != 0 ? others : tiles.colors()) << (kColors * index);
}

void State::take(int source, int color, auto sink) {
  const Tiles taken = drafted(source, color);
  const Tiles rest = sources_[source] - taken;
  set_source(source, {});
  set_source(kCenter, sources_[kCenter] + rest);
  Board& board = boards_[to_move_];
  board.receive(taken);
  if (source == kCenter && marker_in_center_) {
    marker_in_center_ = false;
    next_starter_ = to_move_;
    const auto own = sink.of(to_move_);
    board.add_points(own.note(-taken.size(), marker_entry, taken.size()), own);
  }
  to_move_ = static_cast<u8>(seat_after(to_move_));
  start_placing_if_bare();
}

void State::start_placing_if_bare() {
  if (offers_ != 0) return;
  phase_ = Phase::kPlace;
  to_move_ = next_starter_;
}

void State::place(Action action, int wilds, auto sink) {
  const int space = space_of(action);
  const int color = color_of(action);
  Board& board = boards_[to_move_];
  const int earned = bonus_tiles(board.filled(), space);
  board.spend(Tiles::of(color, variant().cost[space] - wilds) + Tiles::of(wild(), wilds));
  const auto own = sink.of(to_move_);
  const int run = run_points(board.filled(), space);
  board.add_points(own.note(run, star_entry, space, color, run), own);
  board.put(variant(), space, color);
  pending_ = kNoAction;
  owed_ = static_cast<u8>(std::min(earned, supply_.size()));
  if (earned == 0) {
    next_placer();
  } else if (owed_ == 0) {
    end_bonus_steps();
  } else {
    phase_ = Phase::kBonus;
  }
}

void State::take_bonus(int color) {
  supply_ -= Tiles::of(color, 1);
  boards_[to_move_].receive(Tiles::of(color, 1));
  if (--owed_ == 0) end_bonus_steps();
}

// The mover has not passed, so somebody is still to place.
void State::end_bonus_steps() {
  next_placer();
  if (can_refill()) phase_ = Phase::kRefill;
}

void State::keep(Tiles tiles, auto sink) {
  boards_[to_move_].keep(tiles);
  if (mover().hand().empty() || mover().corners().size() == kCorners) pass(sink);
}

void State::pass(auto sink) {
  boards_[to_move_].pass(sink.of(to_move_));
  if (!next_placer()) finish_round(sink);
}

bool State::next_placer() {
  phase_ = Phase::kPlace;
  for (int step = 0; step < players_; ++step) {
    to_move_ = static_cast<u8>(seat_after(to_move_));
    if (!mover().passed()) return true;
  }
  return false;
}

void State::finish_round(auto sink) {
  marker_in_center_ = true;
  to_move_ = next_starter_;
  if (round_ == kLastRound) {
    phase_ = Phase::kOver;
    for (int seat = 0; seat < players_; ++seat) {
      boards_[seat].add_points(boards_[seat].end_bonus(variant(), sink.of(seat)), sink.of(seat));
    }
    return;
  }
  phase_ = Phase::kDeal;
  ++round_;
  for (Board& board : boards_) board.start_round();
}

template void State::play(Action, NoSink);
template void State::play(Action, EntrySink);

// A pass places no tile, so the seats that have passed count too. No deal's stream is as high.
Deal State::draw_top_up(GameKey key) const {
  assert(can_top_up());
  constexpr int kStreams = 8 * kMaxPlayers * kSpaces;
  int own_stream = stream() + kStreams;
  for (const Board& board : boards_) own_stream += board.passed() ? kStreams : 0;
  Deal dealt{.supply = {}, .factories = {}, .is_top_up = true};
  RandomDealer dealer(Draws::for_deal(key, own_stream));
  draw_tiles(*this, supply_room(), dealer,
             [&](int /*index*/, Tiles tile) { dealt.supply += tile; });
  return dealt;
}

// `wanted` counts the whole deal, for which the tower may have to be poured in.
void State::fill_supply(Tiles tiles, int wanted) {
  if (bag_.size() < wanted) bag_ += lid();
  supply_ += tiles;
  bag_ -= tiles;
}

void State::deal(const Deal& dealt) {
  assert(dealt.is_top_up ? can_top_up() : needs_deal());
  if (dealt.is_top_up) {
    fill_supply(dealt.supply, supply_room());
    return;
  }
  fill_supply(dealt.supply, supply_wanted() + factories_wanted() * kTilesPerFactory);
  if (phase_ == Phase::kRefill) {
    phase_ = Phase::kPlace;
    return;
  }
  for (int index = 0; index < factories(); ++index) {
    set_source(index + 1, dealt.factories[index]);
    bag_ -= dealt.factories[index];
  }
  phase_ = Phase::kDraft;
  start_placing_if_bare();
}

u64 State::hash() const {
  const std::array<u8, 8> turn = {variant_,
                                  players_,
                                  round_,
                                  static_cast<u8>(phase_),
                                  to_move_,
                                  next_starter_,
                                  static_cast<u8>(marker_in_center_),
                                  owed_};
  u64 hash = fold(std::bit_cast<u64>(turn), bag_.bits(), 2) + fold(pending_, supply_.bits(), 3);
  for (int source = 0; source < factories(); source += 2) {
    hash = fold(sources_[source].bits() ^ hash, sources_[source + 1].bits(), 3);
  }
  for (int seat = 0; seat < players_; ++seat) hash = fold(hash, boards_[seat].hash(), 4);
  return hash;
}

}  // namespace azul::pavilion
