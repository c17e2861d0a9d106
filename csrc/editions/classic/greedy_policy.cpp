#include "editions/classic/greedy_policy.hpp"

#include "base/noisy_best.hpp"
#include "editions/classic/greedy_weights.hpp"

namespace azul::classic {
namespace {

using namespace greedy;

// A target is rated for every number of tiles at once. Element n is for n + 1 tiles, the last also
// for more, and holds 16 times the rating; the low four bits are then free to carry the target.
using ByCount [[gnu::vector_size(2 * kCounts)]] = i16;
using CountTable = std::array<i16, kCounts>;

struct LineTable {
  CountTable share;  // The gain in share,
  CountTable rest;   // and the terms that do not scale with the tile's worth.
};

// By stage, row and tiles on the line.
constexpr auto kLineTables = [] {
  std::array<std::array<std::array<LineTable, kRows>, kRows>, kWeights.size()> tables{};
  for (std::size_t stage = 0; stage < kWeights.size(); ++stage) {
    const Weights& weights = kWeights[stage];
    for (int row = 0; row < kRows; ++row) {
      for (int held = 0; held <= row; ++held) {
        const int room = row + 1 - held;
        for (int n = 0; n < kCounts; ++n) {
          const int kept = std::min(n + 1, room);
          const auto gain = [&](const std::array<int, kRows>& by_missing) {
            return by_missing[room - kept] - (held == 0 ? 0 : by_missing[room]);
          };
          LineTable& table = tables[stage][row][held];
          table.share[n] = static_cast<i16>(gain(weights.share));
          table.rest[n] = static_cast<i16>(16 * (weights.kept_tile * kept - gain(weights.burden)));
        }
      }
    }
  }
  return tables;
}();

// The cost of the tiles that fall, by variant, filled floor spaces and room on the target.
using FloorTable = std::array<CountTable, kRows + 1>;
constexpr auto kFloorTables = [] {
  std::array<std::array<FloorTable, kFloorSpaces + 1>, kVariants.size()> tables{};
  for (std::size_t variant = 0; variant < kVariants.size(); ++variant) {
    const auto& cost = kVariants[variant].floor_cost;
    for (int floor = 0; floor <= kFloorSpaces; ++floor) {
      for (int room = 0; room <= kRows; ++room) {
        for (int n = 0; n < kCounts; ++n) {
          const int filled = std::min(floor + std::max(n + 1 - room, 0), kFloorSpaces);
          tables[variant][floor][room][n] =
              static_cast<i16>(16 * kRatingPerPoint * (cost[floor] - cost[filled]));
        }
      }
    }
  }
  return tables;
}();

ByCount load(const CountTable& table) { return std::bit_cast<ByCount>(table); }

// Rates the mover's options against the wall as it will be once the full lines are tiled.
class Rater {
 public:
  explicit Rater(const State& state)
      : state_(state),
        variant_(state.variant()),
        board_(state.mover()),
        stage_(state.round() >= kLateRound ? 1 : 0),
        floor_(kFloorTables[state.variant_index()][board_.floor()]),
        wall_(board_.wall()) {
    if (!variant_.colored) return;
    for (int color = 0; color < kColors; ++color) {
      wall_ |= variant_.spaces[color] & (board_.lines_full_of(color) * kTopRow);
    }
  }

  ByCount floor() const { return load(floor_[0]) | kFloor; }

  ByCount line(int row, int color) const {
    const int held = board_.line_count(row);
    const LineTable& table = kLineTables[stage_][row][held];
    const auto worth = static_cast<i16>(std::min(line_worth(row, color), kMaxWorth));
    const ByCount rating =
        load(table.share) * worth + load(table.rest) + load(floor_[row + 1 - held]);
    return (rating & ~15) | static_cast<i16>(row);
  }

  // The draft of an offer (a bit of State::offers) to the target in `ratings`.
  RatedAction draft(int offer, ByCount ratings) const {
    const int source = offer / kColors;
    const int element = ratings[std::min(state_.source(source)[offer % kColors], kCounts) - 1];
    const int marker =
        static_cast<int>(source == kCenter) & static_cast<int>(state_.marker_in_center());
    return {.action = static_cast<Action>(offer * kTargets + (element & 15)),
            .rating = static_cast<i16>((element >> 4) +
                                       marker * (kWeights[stage_].marker + floor_[0][0] / 16))};
  }

  RatedAction place(int column) const {
    const int row = board_.top_full_line();
    const int color = board_.line_color(row);
    int rating = space_worth(row, column, color);
    Board after = board_;
    after.put_on_wall(row, column, color);
    for (int other = 0; other < kRows - 1; ++other) {
      if (!after.can_complete(variant_, other)) rating -= kDeadRowCost;
    }
    return {.action = placement(row, column), .rating = static_cast<i16>(rating)};
  }

 private:
  int space_worth(int row, int column, int color) const {
    const Weights& weights = kWeights[stage_];
    return kRatingPerPoint * tile_points(variant_, wall_, row, column) + weights.row[row] +
           weights.column[column] + weights.tiles_in_column[count_in_column(wall_, column)] +
           weights.tiles_of_color[board_.wall_count(color)];
  }

  int line_worth(int row, int color) const {
    if (variant_.colored) {
      return space_worth(row, std::countr_zero(row_bits(variant_.spaces[color], row)), color);
    }
    int best = -kRatingPerPoint * variant_.floor_cost[row + 1];
    for (const int column : Bits(board_.spaces(variant_, row, color))) {
      best = std::max(best, space_worth(row, column, color));
    }
    return best;
  }

  const State& state_;
  const Variant& variant_;
  const Board& board_;
  int stage_;
  const FloorTable& floor_;
  Grid wall_;
};

// The sources' bits in State::offers(), less those of a factory that equals an earlier one.
u64 distinct_offers(const State& state) {
  u64 offers = state.offers();
  for (const int source : Bits(repeated_factories(state))) offers &= ~(u64{31} << (5 * source));
  return offers;
}

}  // namespace

RatedActions rate_actions(const State& state) {
  const Rater rater(state);
  RatedActions rated;
  if (state.phase() == Phase::kTiling) {
    for (const int column : Bits(state.placement_columns())) rated.push(rater.place(column));
    return rated;
  }
  const u64 offers = distinct_offers(state);
  for (const int color : Bits(state.table().colors())) {
    for (const int target : Bits(state.mover().targets(color))) {
      const ByCount ratings = target == kFloor ? rater.floor() : rater.line(target, color);
      for (const int offer : Bits(offers & (kEverySource << color))) {
        rated.push(rater.draft(offer, ratings));
      }
    }
  }
  return rated;
}

Action greedy_action(const State& state, Draws& draws) {
  NoisyBest best(draws);
  const auto consider = [&best](RatedAction rated) { best.consider(rated.action, rated.rating); };

  const Rater rater(state);
  if (state.phase() == Phase::kTiling) {
    for (const int column : Bits(state.placement_columns())) consider(rater.place(column));
  } else {
    // Each color's best target for every count, and then the best offer: two flat loops.
    std::array<ByCount, kColors> targets{};
    targets.fill(rater.floor());
    for (const int open :
         Bits(state.mover().open_lines() & (state.table().colors() * kLeftColumn))) {
      const ByCount line =
          rater.line(open / kColors, open % kColors) + static_cast<i16>(16 * best.noise());
      ByCount& target = targets[open % kColors];
      target = line > target ? line : target;
    }
    for (const int offer : Bits(state.offers()))
      consider(rater.draft(offer, targets[offer % kColors]));
  }
  return best.action();
}

}  // namespace azul::classic
