#include "classic/greedy_policy.hpp"

#include <limits>

namespace azul::classic {
namespace {

#ifndef TUNE
#define TUNE constexpr
#endif

// In rating units. Fitted by self-play.
TUNE std::array<int, kRows> kRowWorth = {40, 50, 60, 60, 50};   // A wall tile, besides its points.
TUNE std::array<int, kRows> kColumnWorth = {20, 10, 10, 20, 20};  // ... by column,
TUNE std::array<int, kRows> kColumnProgress = {0, 10, 40, 100, 400};  // ... by tiles in its column,
TUNE std::array<int, kRows> kColorProgress = {0, 0, 20, 100, 500};  // ... and by tiles of its color.
// kShare[missing]: the 64ths of a tile's worth that a started line has while it lacks so many.
TUNE std::array<int, kRows> kShare = {64, 36, 24, 14, 6};
// kBurden[missing]: what it costs that such a line takes no other color.
TUNE std::array<int, kRows> kBurden = {0, 30, 45, 60, 70};
TUNE int kTileWorth = 10;
TUNE int kMarkerWorth = 40;
TUNE int kFloorWeight = 64;
TUNE int kDeadRow = 150;

constexpr int kNoiseBits = 5;

// The board as it will be once its full lines are tiled, as far as that is known.
class Outlook {
 public:
  Outlook(const Variant& variant, const Board& board)
      : variant_(variant), board_(board), wall_(board.wall()) {
    if (!variant.colored) return;
    for (const int bit : Bits(board.full_lines())) {
      wall_ |= variant.spaces[board.line_color(bit / 6)] & row_cells(bit / 6);
    }
  }

  int space_worth(int row, int column, int color) const {
    return kRatingPerPoint * tile_points(variant_, wall_, row, column) + kRowWorth[row] +
           kColumnWorth[column] + kColumnProgress[count_in_column(wall_, column)] +
           kColorProgress[count_in_row(used_columns(board_.wall(color)))];
  }

  // What completing this line with this color is worth.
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

 private:
  const Variant& variant_;
  const Board& board_;
  Grid wall_;
};

// Whether the colors that a wall row lacks can still be matched with its empty spaces.
bool can_complete(const Variant& variant, const Board& board, int row) {
  // Bit s of `sets` says that the colors so far can fill exactly the columns in s.
  constexpr std::array<u32, kRows> kWithout = {0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff,
                                               0x0000ffff};
  u32 sets = 1;
  for (int color = 0; color < kColors; ++color) {
    const u32 columns = board.spaces(variant, row, color);
    u32 grown = 0;
    for (int column = 0; column < kRows; ++column) {
      grown |= ((sets & kWithout[column]) << (1 << column)) * ((columns >> column) & 1);
    }
    sets = board.row_has(row, color) ? sets : grown;
  }
  return sets != 0;
}

template <class Visit>
void rate_placements(const State& state, Visit visit) {
  const Variant& variant = state.variant();
  const Outlook outlook(variant, state.mover());
  const int row = state.mover().top_full_line();
  const int color = state.mover().line_color(row);
  const u32 columns = state.placement_columns();
  for (const int column : Bits(columns)) {
    int rating = outlook.space_worth(row, column, color);
    if (!std::has_single_bit(columns)) {
      Board after = state.mover();
      after.put_on_wall(row, column, color);
      for (int other = 0; other < kRows - 1; ++other) {
        if (!can_complete(variant, after, other)) rating -= kDeadRow;
      }
    }
    visit(placement(row, column), rating);
  }
}

// The sources' bits in State::offers(), less those of a factory that equals an earlier one.
u64 distinct_offers(const State& state) {
  u64 offers = state.offers();
  for (int source = 2; source <= state.factories(); ++source) {
    bool repeated = false;
    for (int earlier = 1; earlier < source; ++earlier) {
      repeated |= state.source(earlier) == state.source(source);
    }
    if (repeated) offers &= ~(u64{31} << (5 * source));
  }
  return offers;
}

template <class Visit>
void rate_drafts(const State& state, u64 offers, Visit visit) {
  const Board& board = state.mover();
  const auto& floor_cost = state.variant().floor_cost;
  const Outlook outlook(state.variant(), board);
  const auto floor_rating = [&](int fallen) {
    const int filled = std::min(board.floor() + fallen, kFloorSpaces);
    return kFloorWeight * (floor_cost[board.floor()] - floor_cost[filled]);
  };

  for (int color = 0; color < kColors; ++color) {
    const u64 sources = (offers >> color) & kEverySource;
    if (sources == 0) continue;
    for (const int target : Bits(board.targets(color))) {
      const int room = target == kFloor ? 0 : target + 1 - board.line_count(target);
      const int worth = target == kFloor ? 0 : outlook.line_worth(target, color);
      const auto line_rating = [worth](int missing) {
        return worth * kShare[missing] / 64 - kBurden[missing];
      };
      const int before = room == target + 1 ? 0 : line_rating(room);
      for (const int bit : Bits(sources)) {
        const int source = bit / 5;
        const int count = state.source(source)[color];
        const int kept = std::min(count, room);
        const int marker = static_cast<int>(source == kCenter && state.marker_in_center());
        visit(draft(source, color, target), line_rating(room - kept) - before + kTileWorth * kept +
                                                floor_rating(count - kept + marker) +
                                                kMarkerWorth * marker);
      }
    }
  }
}

}  // namespace

RatedActions rate_actions(const State& state) {
  RatedActions rated;
  const auto add = [&rated](Action action, int rating) {
    rated.push({.action = action, .rating = static_cast<i16>(rating)});
  };
  if (state.phase() == Phase::kTiling) {
    rate_placements(state, add);
  } else {
    rate_drafts(state, distinct_offers(state), add);
  }
  return rated;
}

Action greedy_action(const State& state, Draws& draws) {
  constexpr int kActionBits = 9;
  u32 noise = draws.word();
  int best = std::numeric_limits<int>::min();
  const auto consider = [&](Action action, int rating) {
    noise = noise * 0x2c9277b5 + 1;
    const int noisy = rating + static_cast<int>(noise >> (32 - kNoiseBits));
    best = std::max(best, noisy * (1 << kActionBits) + action);
  };
  if (state.phase() == Phase::kTiling) {
    rate_placements(state, consider);
  } else {
    rate_drafts(state, state.offers(), consider);
  }
  return static_cast<Action>(best & ((1 << kActionBits) - 1));
}

}  // namespace azul::classic
