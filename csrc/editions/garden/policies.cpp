#include "editions/garden/policies.hpp"

namespace azul::garden {
namespace {

// In 32nds of a point, or of a worth. Fitted by playing variations against each other.
struct Weights {
  std::array<int, 2> share;  // Of a group of one or two.
  std::array<int, 3> six;    // For a group of three to five, which may become full.
  std::array<int, 3> ring;   // Of a feature's jokers, while it would lack 1, 2, or more.
  int joker;
  int exit;       // For each free space beside a hexagon,
  int crowding;   // and for each neighbor that it shares nothing with.
  int space;      // That a tile uses up.
  int expansion;  // And more for each space by which the garden is short of twelve.
  int short_of;
  int value;  // For each point that leaves the storage.
  int paid;   // For each item that is paid,
  int gain;   // and a share of what it would gain.
  int item;   // For each that is taken,
  int ready;  // and a share of its gain if it can be paid for,
  int later;  // or else.
  int lack;   // For each item that its payment lacks.
  int twin;
  int clutter;  // For each tile in storage.
  int buy;
  int pass;
};

// For rounds 1 and 2, 3, and 4.
constexpr std::array<Weights, 3> kWeights = {{
    {{-61, -2}, {50, 27, 101}, {30, 41, 29}, 56, 97, 8,   -39, 278,  29, 32, 45,
     10,        243,           195,          -3, 70, 283, -7,  -681, -51},
    {{-40, 1}, {24, 31, 29}, {46, 32, 10}, 44,  49, 4,  -65, 97, 18,   37,
     22,       10,           93,           239, 7,  79, 177, -6, -378, -86},
    {{-55, -24},
     {-21, -1, 122},
     {26, 15, 13},
     122,
     33,
     -41,
     19,
     24,
     25,
     84,
     4,
     19,
     26,
     183,
     7,
     78,
     315,
     -54,
     -645,
     -23},
}};

const Weights& weights_for(int round) { return kWeights[std::max(round - 2, 0)]; }

int group_worth(const Weights& weights, int size, int value) {
  if (size == 0) return 0;
  if (size < kSmallestGroup) return weights.share[size - 1] * value;
  return kRatingPerPoint * value +
         (size >= kFullGroup ? kRatingPerPoint * kFullGroup : weights.six[size - kSmallestGroup]);
}

class Rater {
 public:
  explicit Rater(const State& state)
      : state_(state),
        board_(state.mover()),
        weights_(weights_for(state.round())),
        gains_(board_, state.round()) {
    best_.fill(kUnknown);
  }

  int rate(Action action) {
    const auto [kind, which] = move_of(action);
    switch (kind) {
      case Kind::kTake:
        return taking(which);
      case Kind::kFrom:
        return copy(which);
      case Kind::kPlace:
        return best(which) + weights_.value * value_of(hexagon_of(which)) -
               price(hexagon_of(which));
      case Kind::kAt:
        return gains_.at(state_.step(0), which);
      case Kind::kPay:
        return -cost_of(which);
      case Kind::kJokers:
        return -weights_.joker * state_.owed();
      case Kind::kBuy:
        return weights_.buy + 2 * weights_.short_of * std::max(12 - count_bits(board_.free), 0);
      case Kind::kPass:
        return weights_.pass;
      default:
        return kind == Kind::kDiscard ? -kRatingPerPoint * value_of(hexagon_of(which)) : 0;
    }
  }

 private:
  static constexpr int kUnknown = -2;

  int best(int item) {
    if (best_[item] == kUnknown) best_[item] = static_cast<i16>(gains_.best(item));
    return best_[item];
  }

  // Of paying with it.
  int cost_of(int item) {
    const int hexagon = hexagon_of(item);
    const bool spare = board_.tiles[hexagon] > 1 || !board_.affords(hexagon);
    return weights_.paid + (spare ? 0 : weights_.gain * best(item) / 32) -
           weights_.value * value_of(hexagon);
  }

  // The cheapest items of its color or of its pattern, or jokers.
  int price(int hexagon) {
    const int owed = value_of(hexagon) - 1;
    int cheapest = owed == 0 ? 0 : std::numeric_limits<i16>::max();
    for (const int trait : traits_of(hexagon)) {
      FixedList<int, 2 * kFullGroup> costs;
      for (const int other :
           Bits(owed == 0 ? 0 : board_.stored() & with_trait(trait) & ~bit(hexagon))) {
        costs.push(cost_of(2 * other + static_cast<int>(!board_.has(2 * other))));
      }
      for (int joker = 0; joker < std::min<int>(board_.jokers, owed); ++joker)
        costs.push(weights_.joker);
      if (costs.size() < owed) continue;
      int sum = 0;
      for (int paid = 0; paid < owed; ++paid)
        sum += std::exchange(*std::ranges::min_element(costs), 1 << 20);
      cheapest = std::min(cheapest, sum);
    }
    return cheapest;
  }

  int taking(int trait) {
    const Offer shown = state_.offer();
    const Hexagons lot = (shown.tiles | shown.faces) & with_trait(trait);
    const Hexagons then = board_.stored() | lot;
    int rating = 0;
    for (const int hexagon : Bits(lot)) {
      const bool face = (shown.faces & bit(hexagon)) != 0;
      int funds = 0;
      for (const int its : traits_of(hexagon))
        funds = std::max(funds, count_bits(then & with_trait(its)));
      const int lack = std::max(value_of(hexagon) - funds - board_.jokers, 0);
      const int gain = best(2 * hexagon + static_cast<int>(face));
      rating += weights_.item + (lack == 0 ? weights_.ready : weights_.later) * gain / 32 -
                weights_.lack * lack - (face ? 0 : weights_.clutter * board_.tile_count);
      if ((board_.stored() & bit(hexagon)) != 0) rating -= weights_.twin;
      if (gain == Gains::kNoSpace) rating -= weights_.value * value_of(hexagon);
    }
    return rating;
  }

  // An expansion if it is wanted, and else a tile that leaves the stack as it is.
  int copy(int index) {
    const Expansion& place = state_.places()[index];
    const int hexagon = state_.asked();
    if (place.lie == Expansion::kFaceUp) return best(2 * hexagon + 1) - best(2 * hexagon);
    return place.lie == Expansion::kStacked ? -8 : place.offered.count;
  }

  const State& state_;
  const Board& board_;
  const Weights& weights_;
  Gains gains_;
  std::array<i16, kItems> best_{};
};

}  // namespace

int wheel_points(int hexagon, int round) {
  static constexpr auto kRoundOf = [] {
    std::array<int, kTraits> rounds{};
    for (int index = 0; index < kTraits; ++index)
      rounds[kWheel[index / 3][index % 3]] = index / 3 + 1;
    return rounds;
  }();
  int points = 0;
  for (const int trait : traits_of(hexagon))
    points += kRoundOf[trait] >= round ? kWheelPoints[trait] : 0;
  return points;
}

Gains::Gains(const Board& board, int round) : board_(board), round_(round) {
  const Weights& weights = weights_for(round);
  const auto add = [&](Spaces ring, int jokers) {
    const int lacks = count_bits(ring & ~board.filled) - 1;
    const int rating =
        jokers * weights.joker * (lacks <= 0 ? 32 : weights.ring[std::min(lacks, 3) - 1]) / 32;
    for (const int space : Bits(ring & ~board.filled))
      of_space_[space] = static_cast<i16>(of_space_[space] + rating);
  };
  add(ring_of(0), 1);
  for (const int slot : Bits(u32{board.pavilions})) add(ring_of(slot), 3);
  for (const Spaces ring : kOrnamentRings) add(ring, 2);
  for (const int space : Bits(board.free | board.room_for(1))) {
    const Spaces free =
        (board.free & bit(space)) != 0 ? board.free : board.free | ring_of(space / 7);
    of_space_[space] =
        static_cast<i16>(of_space_[space] + weights.exit * count_bits(kNeighbors[space] & free));
  }
  for (const int expansion : {0, 1}) {
    for (const int space : Bits(board.room_for(expansion) & ~board.touching)) {
      int& alone = alone_[expansion];
      if (alone == 0 || of_space_[space] > of_space_[alone]) alone = space;
    }
  }
}

int Gains::at(int item, int space) const {
  const Weights& weights = weights_for(round_);
  const int hexagon = hexagon_of(item);
  int rating = kRatingPerPoint * wheel_points(hexagon, round_) + of_space_[space] - weights.space;
  Spaces strangers = kNeighbors[space] & board_.filled;
  for (const int trait : traits_of(hexagon)) {
    int size = 1;
    int value = value_of(hexagon);
    for (Spaces left = kNeighbors[space] & board_.having[trait]; left != 0;) {
      const Spaces group = board_.group(left & -left, trait);
      rating -= group_worth(weights, count_bits(group), board_.value_in(group));
      size += count_bits(group);
      value += board_.value_in(group);
      left &= ~group;
    }
    rating += group_worth(weights, size, value);
    strangers &= ~board_.having[trait];
  }
  if (is_expansion(item)) {
    rating += kRatingPerPoint * (kLastRound + 1 - round_) + weights.expansion +
              weights.short_of * std::max(12 - count_bits(board_.free), 0);
  }
  return rating - weights.crowding * count_bits(strangers);
}

int Gains::best(int item) const {
  const int alone = alone_[item % 2];
  int best = alone == 0 ? kNoSpace : std::max(at(item, alone), 0);
  for (const int space : Bits(board_.room_for(item) & board_.beside_like(hexagon_of(item)))) {
    const int rating = std::max(at(item, space), 0);
    if (rating > best && !board_.makes_twins(hexagon_of(item), space)) best = rating;
  }
  return best;
}

RatedActions rate_actions(const State& state) {
  RatedActions rated;
  Rater rater(state);
  state.for_each_action(
      [&](Action action) { rated.push({action, static_cast<i16>(rater.rate(action))}); });
  return rated;
}

}  // namespace azul::garden
