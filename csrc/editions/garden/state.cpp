#include "editions/garden/state.hpp"

#include "base/error.hpp"
#include "game/counted_entry.hpp"
#include "game/explanation.hpp"

namespace azul::garden {
namespace {

constexpr Counted kBuying = {"buy", "Costs", "Buying #", "expansion"};
constexpr Counted kPassing = {"marker", "Costs", "Passing first", ""};
constexpr Counted kDiscarding = {"discard", "Costs", "Discarding #", "item"};
constexpr Counted kPavilions = {"pavilions", "Pavilions", "Having #", "pavilion"};
constexpr Counted kJokersLeft = {"jokers", kBonusHeading, "Having # left", "joker"};
constexpr Counted kItemsLeft = {"storage", "Costs", "Having # left in storage", "item"};
constexpr Counted kColorGroups = {"color-groups", kBonusHeading, "Having # of a color", "group"};
constexpr Counted kPatternGroups = {"pattern-groups", kBonusHeading, "Having # of a pattern",
                                    "group"};
constexpr Counted kSixes = {"sixes", kBonusHeading, "Having # of six", "group"};

constexpr std::array<Counted, kTraits> kOnWheel = {{
    {"wheel", "Wheel", "Having # of blue", "hexagon"},
    {"wheel", "Wheel", "Having # of yellow", "hexagon"},
    {"wheel", "Wheel", "Having # of lime", "hexagon"},
    {"wheel", "Wheel", "Having # of green", "hexagon"},
    {"wheel", "Wheel", "Having # of mauve", "hexagon"},
    {"wheel", "Wheel", "Having # of purple", "hexagon"},
    {"wheel", "Wheel", "Having # with a tree", "hexagon"},
    {"wheel", "Wheel", "Having # with a bird", "hexagon"},
    {"wheel", "Wheel", "Having # with butterflies", "hexagon"},
    {"wheel", "Wheel", "Having # with a flower", "hexagon"},
    {"wheel", "Wheel", "Having # with a sprig", "hexagon"},
    {"wheel", "Wheel", "Having # with bells", "hexagon"},
}};

void charge(Board& board, const Counted& kind, int points, auto sink) {
  board.score = Scoring(board.score, sink).add(kind, 1, -points).within(0, kMaxScore);
}

void score_round(Board& board, int round, auto sink) {
  Scoring scoring(board.score, sink);
  for (const int trait : kWheel[round - 1]) {
    const int count = count_bits(board.having[trait]);
    scoring.add(kOnWheel[trait], count, count * kWheelPoints[trait]);
  }
  const int pavilions = count_bits(board.pavilions);
  board.score = scoring.add(kPavilions, pavilions, pavilions).within(0, kMaxScore);
}

void score_game(Board& board, auto sink) {
  const Groups colors(board, 0);
  const Groups patterns(board, kColors);
  const int sixes = colors.full + patterns.full;
  board.score =
      Scoring(board.score, sink)
          .add(kJokersLeft, board.jokers, board.jokers)
          .add(kItemsLeft, board.tile_count + count_bits(board.expansions), -board.stored_value())
          .add(kColorGroups, colors.count, colors.points)
          .add(kPatternGroups, patterns.count, patterns.points)
          .add(kSixes, sixes, kFullGroup * sixes)
          .within(0, kMaxScore);
}

}  // namespace

bool State::marker_in_center() const { return std::ranges::none_of(boards_, &Board::passed); }

// Tiles and faces are numbered apart, so that games with one seed share each round's tiles for as
// long as they turn over as many. A seat's draws go by all the deals so far.
int State::stream() const {
  const int stacks = (round_ - 1) * (kMostPlaces + 1) + top();
  const int faces = kHexagons - count_bits(undealt_);
  if (phase_ == Phase::kDeal) return stacks;
  return phase_ == Phase::kFace ? 64 + faces : 128 + stacks + faces;
}

int State::top() const {
  return static_cast<int>(std::ranges::find(places(), Expansion::kStacked, &Expansion::lie) -
                          places().begin());
}

Offer State::offer() const {
  Offer shown;
  for (const Expansion& each : places()) {
    const Hexagons hexagons = each.hexagons();
    shown.several |= hexagons & (shown.tiles | shown.faces);
    (each.lie == Expansion::kFaceUp ? shown.faces : shown.tiles) |= hexagons;
  }
  return shown;
}

int State::supply() const {
  int elsewhere = (kLastRound - round_) * places_for(players_);
  for (const Expansion& each : places())
    elsewhere += static_cast<int>(each.lie != Expansion::kGone);
  for (int seat = 0; seat < players_; ++seat) {
    elsewhere += count_bits(boards_[seat].expansions | u64{boards_[seat].slots} << kHexagons);
  }
  return kHexagons - elsewhere;
}

Tiles State::unseen() const {
  Tiles tiles = Tiles::all();
  for (const Expansion& each : places()) {
    if (each.lie == Expansion::kFaceUp) continue;
    for (const int hexagon : each.offered) tiles.remove(hexagon);
  }
  for (const Board& board : boards_) {
    board.tiles.for_each([&tiles](int hexagon) { tiles.remove(hexagon); });
    for (const int space : Bits(board.filled & ~board.printed)) tiles.remove(board.hexagons[space]);
  }
  return tiles;
}

int State::asked() const {
  Hexagons several = offer().several & with_trait(step(0));
  for (int answered = 1; answered < step_count_; ++answered) several &= several - 1;
  return std::countr_zero(several | bit(kHexagons));
}

// Each choice that is made, or tried, leaves that hexagon one form.
u32 State::copies() const {
  Offer shown = offer();
  const Hexagons lot = (shown.tiles | shown.faces) & with_trait(step(0));
  const auto choose = [this](Offer& among, int hexagon, int index) {
    (places_[index].lie == Expansion::kFaceUp ? among.tiles : among.faces) &= ~bit(hexagon);
  };
  Hexagons several = shown.several & lot;
  for (int answered = 1; answered < step_count_; ++answered, several &= several - 1) {
    choose(shown, std::countr_zero(several), step(answered));
  }
  const int hexagon = std::countr_zero(several);
  u32 found = 0;
  for (int index = 0; index < kMostPlaces; ++index) {
    if ((places_[index].hexagons() & bit(hexagon)) == 0) continue;
    Offer tried = shown;
    choose(tried, hexagon, index);
    found |= static_cast<u32>(tried.fits(lot, mover().tile_room(), mover().expansion_room()))
             << index;
  }
  return found;
}

void State::acquire() {
  const Offer shown = offer();
  const int stack = top();
  bool off_the_stack = false;
  for (int answer = 1;
       const int hexagon : Bits((shown.tiles | shown.faces) & with_trait(step(0)))) {
    int index = (shown.several & bit(hexagon)) != 0 ? step(answer++) : 0;
    while ((places_[index].hexagons() & bit(hexagon)) == 0) ++index;
    Expansion& from = places_[index];
    boards_[to_move_].store(2 * hexagon + static_cast<int>(from.lie == Expansion::kFaceUp));
    from.offered.remove(hexagon);
    if (from.lie == Expansion::kFaceUp) from.lie = Expansion::kGone;
    off_the_stack |= index == stack;
  }
  if (off_the_stack) places_[stack].lie = Expansion::kBeside;
}

void State::place(int jokers) {
  Board& board = boards_[to_move_];
  const int item = step(0);
  const int space = step(1);
  board.give_up(item);
  for (int paid = 2; paid < step_count_; ++paid) board.give_up(step(paid));
  board.jokers -= jokers;
  if (is_expansion(item)) board.cover(space / 7, true);
  board.put(item, space);
  board.for_each_feature(space, false, [&board](Spaces ring, int reward) {
    if ((ring & ~board.filled) == 0) board.jokers += std::min(reward, board.tile_room());
  });
}

void State::bring_in_stack() {
  places_ = {};
  for (int index = 0; index < places_for(players_); ++index)
    places_[index].lie = Expansion::kStacked;
}

// Finds the deal that comes before the next turn, if any does.
void State::await_turn() {
  phase_ = Phase::kAct;
  const int stack = top();
  if (stack < places_for(players_) && places_[stack].offered.count == 0) {
    if (!bag_.empty() || !unseen().empty()) {
      phase_ = Phase::kDeal;
      return;
    }
    for (int index = stack; index < places_for(players_); ++index)
      places_[index].lie = Expansion::kBeside;
  }
  if (std::ranges::count(places(), Expansion{.offered = {}, .lie = Expansion::kBeside}) > 0)
    phase_ = Phase::kFace;
}

void State::end_turn(auto sink) {
  steps_ = {};
  step_count_ = 0;
  for (int turn = 0; turn < players_; ++turn) {
    to_move_ = to_move_ + 1 == players_ ? 0 : to_move_ + 1;
    if (mover().passed) continue;
    await_turn();
    return;
  }
  finish_round(sink);
}

void State::finish_round(auto sink) {
  for (int seat = 0; seat < players_; ++seat) {
    score_round(boards_[seat], round_, sink.of(seat));
    boards_[seat].passed = false;
  }
  to_move_ = next_starter_;
  if (round_ < kLastRound) {
    ++round_;
    bring_in_stack();
    await_turn();
    return;
  }
  for (int seat = 0; seat < players_; ++seat) score_game(boards_[seat], sink.of(seat));
  places_ = {};
  phase_ = Phase::kOver;
}

template <class Sink>
void State::play(Action action, Sink sink) {
  assert(allows(action));
  Board& board = boards_[to_move_];
  const auto [kind, which] = move_of(action);
  if (kind < Kind::kJokers) steps_[step_count_++] = action;
  switch (kind) {
    case Kind::kTake:
    case Kind::kFrom:
      phase_ = Phase::kFrom;
      if (asked() != kHexagons) return;
      acquire();
      break;
    case Kind::kPlace:
      phase_ = Phase::kAt;
      return;
    case Kind::kAt:
    case Kind::kPay:
      phase_ = Phase::kPay;
      if (owed() > 0) return;
      [[fallthrough]];
    case Kind::kJokers:
      place(owed());
      break;
    case Kind::kBuy:
      charge(board, kBuying, kPrice, sink.of(to_move_));
      board.cover(which, false);
      break;
    case Kind::kPass:
    case Kind::kDiscard:
      if (kind == Kind::kDiscard) {
        charge(board, kDiscarding, value_of(hexagon_of(which)), sink.of(to_move_));
        board.give_up(which);
      } else if (marker_in_center()) {
        charge(board, kPassing, 1, sink.of(to_move_));
        next_starter_ = to_move_;
      }
      board.passed = true;
      if (board.stored() == 0) break;
      steps_[0] = action;
      step_count_ = 1;
      phase_ = Phase::kDiscard;
      return;
    default:
      break;
  }
  end_turn(sink);
}

template void State::play(Action, NoSink);
template void State::play(Action, EntrySink);

void State::deal(const Deal& dealt) {
  assert(needs_deal());
  if (phase_ == Phase::kFace) {
    *std::ranges::find(places_, Expansion{.offered = {}, .lie = Expansion::kBeside}) = {
        dealt, Expansion::kFaceUp};
    undealt_ &= ~bit(dealt.hexagons[0]);
  } else {
    bag_ = drawable();
    for (const int hexagon : dealt) bag_.remove(hexagon);
    places_[top()].offered = dealt;
  }
  await_turn();
}

}  // namespace azul::garden
