#include "editions/duel/policies.hpp"

namespace azul::duel {
namespace {

// In 32nds of a point, or of a worth. Fitted by playing variations against each other.
struct Weights {
  std::array<int, kLines> share;  // Of a line that lacks 1 to 6 tiles.
  std::array<int, 5> goal;        // Of a tablet's goal that would still lack 1 to 5.
  std::array<int, 2> special;     // Of a special tile that would still lack 1 or 2.
  int tile;                       // Of any in the dome.
  int wild;                       // For using up such a space.
  int waiting;                    // A line's worth while only a plate to come can give it a space.
  int blocked;                    // For each tile that an unfinished line lacks.
  int marker;
  int chip;
  int chip_fits;  // For each unfinished line of its colors.
  int spend;      // For each chip that a line takes.
  int plate;
  int draw;
  int rescue;               // Of a plate that gives a line its first space.
  int variety;              // For each color that is new to a row.
  int special_row;          // For each row down.
  int neighbor;             // For each plate beside it.
  std::array<int, 3> band;  // For a slot at the top, middle or bottom.
};

// For rounds 1 and 2, 3 and 4, and 5.
constexpr std::array<Weights, 3> kWeights = {{
    {{19, 11, 10, 8, 6, -4},
     {10, 7, 0, 4, 3},
     {42, 24},
     71,
     55,
     50,
     10,
     -12,
     -59,
     30,
     -10,
     -178,
     -70,
     148,
     -6,
     8,
     97,
     {46, 24, 6}},
    {{28, 22, 22, 20, 19, 0},
     {8, 3, 2, 1, 2},
     {22, 10},
     51,
     50,
     27,
     60,
     -18,
     2,
     10,
     0,
     -75,
     -24,
     76,
     14,
     -17,
     55,
     {28, 7, 10}},
    {{19, 8, 2, 1, 3, 4},
     {7, 2, 2, -3, 3},
     {21, -11},
     9,
     12,
     -3,
     11,
     -157,
     -5,
     5,
     3,
     -8,
     9,
     3,
     20,
     -1,
     -7,
     {2, -5, -6}},
}};

const Weights& weights_for(const State& state) { return kWeights[(state.round() - 1) / 2]; }

bool has(const State& state, Tablet tablet) { return ((state.tablets() >> tablet) & 1) != 0; }

// Where a plate does most for the mover.
class PlateRater {
 public:
  explicit PlateRater(const State& state)
      : board_(state.mover()),
        weights_(weights_for(state)),
        avoids_specials_(has(state, kSpecials)) {
    for (int row = 0; row < kLines; ++row) {
      for (int color = 0; color < kColors; ++color) {
        if (board_.dome.open(row, color) != 0) continue;
        const bool waits = board_.counts[row] > 0 && board_.colors[row] == color;
        gains_[row][color] =
            weights_.variety + (waits ? weights_.rescue * (row + 2) / (board_.gaps(row) + 2) : 0);
        gains_[row][kColors] += gains_[row][color];
      }
    }
  }

  int at(int plate, int space) const {
    const int slot = slot_of(space);
    const u32 beside = (0b101 << slot >> 1 & 7 << (slot / 3 * 3)) | 0b1000001 << slot >> 3;
    const int row = space / kLines;
    int rating =
        weights_.band[slot / 3] + weights_.neighbor * count_bits(board_.dome.slots & beside);
    if (kPlates[plate][0] == 'W') {
      rating += gains_[row][kColors];
    } else {
      rating += weights_.special_row * (row % 2) * 4 -
                (avoids_specials_ ? kRatingPerPoint * (slot / 3) : 0);
    }
    for (int turn = 0; turn < 3; ++turn) {
      rating += gains_[clockwise(space, turn + 1) / kLines][kPlateColors[plate][turn]];
    }
    return rating;
  }

  int best(int plate) const {
    int best = std::numeric_limits<int>::min();
    for (const int slot : Bits(board_.dome.slots ^ 0x1ffU)) {
      for (const int offset : kCornerOffsets)
        best = std::max(best, at(plate, first_space(slot) + offset));
    }
    return best;
  }

 private:
  const Board& board_;
  const Weights& weights_;
  bool avoids_specials_;
  std::array<std::array<int, kColors + 1>, kLines> gains_{};  // The last is for a wild space.
};

class Rater {
 public:
  explicit Rater(const State& state)
      : state_(state),
        board_(state.mover()),
        weights_(weights_for(state)),
        worths_(state, board_.dome) {
    if (state.plates_owed(state.to_move()) > 0) plates_.emplace(state);
  }

  void rate_drafts(RatedActions& rated) const {
    std::array<Tiles, kMoons + 1> offers;
    u32 colors = 0;
    for (int source = 0; source <= kMoons; ++source)
      colors |= (offers[source] = state_.offer(source)).colors();
    for (const int color : Bits(colors)) {
      for (const int row : Bits(board_.lines_for(color) | 1U << kFloor)) {
        const int worth = row == kFloor ? 0 : line_worth(row, color);
        for (int source = 0; source <= kMoons; ++source) {
          if (offers[source][color] == 0) continue;
          const int marker = state_.brings_marker(source, color) ? weights_.marker : 0;
          rated.push({draft(source, color, row),
                      static_cast<i16>(filling(row, worth, offers[source][color]) + marker)});
        }
      }
    }
  }

  int rate_other(Action action) const {
    const auto [kind, which] = move_of(action);
    switch (kind) {
      case Kind::kStack:  // The rival moves next, so its colors go beneath.
        return 8 *
               (lines_of(board_, which) - 2 * lines_of(state_.board(1 - state_.to_move()), which));
      case Kind::kChip:
        return weights_.chip + weights_.chip_fits * fits(which);
      case Kind::kPlate:
        return weights_.plate + (plates_ ? plates_->best(which) / 2 : 0);
      case Kind::kDraw:
        return weights_.draw;
      case Kind::kSet:
        return plates_ ? plates_->at(state_.hand().top().dealt, which) : 0;
      case Kind::kTile:
        return worths_.at(which) + 8 * kRatingPerPoint;
      case Kind::kSpend:
        return spending(which);
      default:
        return 0;
    }
  }

 private:
  static constexpr int kDead = -1;

  int line_worth(int row, int color) const {
    if (const Spaces open = board_.dome.open(row, color))
      return worths_.at(worths_.best_space(open));
    return board_.dome.has_gap(row) ? weights_.waiting : kDead;
  }

  int filling(int row, int worth, int count) const {
    const int placed = row == kFloor || worth == kDead ? 0 : std::min(count, board_.gaps(row));
    const int fallen = std::min(board_.floor + count - placed, kFloorSpaces);
    const int cost = kRatingPerPoint * (kFloorCost[fallen] - kFloorCost[board_.floor]);
    if (placed == 0) return -cost - (row == kFloor ? 0 : kRatingPerPoint);
    const int gaps = board_.gaps(row);
    const int before = board_.counts[row] == 0 ? 0 : weights_.share[gaps - 1];
    const int after = placed == gaps ? 32 : weights_.share[gaps - placed - 1];
    const int blocked = gaps - placed - (board_.counts[row] == 0 ? 0 : gaps);
    return worth * (after - before) / 32 - weights_.blocked * blocked - cost;
  }

  static int lines_of(const Board& board, int color) {
    int lines = 0;
    for (int row = 0; row < kLines; ++row) {
      lines += static_cast<int>(board.counts[row] > 0 && board.gaps(row) > 0 &&
                                board.colors[row] == color);
    }
    return lines;
  }

  int fits(int chip) const {
    int lines = 0;
    for (int color = 0; color < kColors; ++color) {
      lines += Chips::of(chip).showing(color).size() * lines_of(board_, color);
    }
    return lines;
  }

  // Chips of the line's color go first, and those of one color before those of two.
  int spending(int chip) const {
    const int row = state_.at();
    const int color = board_.colors[row];
    const int due = kChipsATile * board_.gaps(row);
    const int price = due - std::min(board_.chips.showing(color).size() / 2, board_.gaps(row));
    const int order =
        8 * Chips::of(chip).showing(color).size() - static_cast<int>(kChips[chip].size());
    return line_worth(row, color) - weights_.spend * price + order;
  }

  const State& state_;
  const Board& board_;
  const Weights& weights_;
  SpaceWorths worths_;
  std::optional<PlateRater> plates_;
};

}  // namespace

SpaceWorths::SpaceWorths(const State& state, const Dome& dome) : dome_(dome) {
  const Weights& weights = weights_for(state);
  const auto add = [&](Spaces spaces, int rating) {
    for (const int space : Bits(spaces & ~dome.filled))
      extra_[space] = static_cast<i16>(extra_[space] + rating);
  };
  extra_.fill(static_cast<i16>(weights.tile));
  add(dome.wilds, (has(state, kWilds) ? kRatingPerPoint : 0) - weights.wild);
  if (has(state, kBorder)) add(kBorderSpaces, kRatingPerPoint);
  for (const int special : Bits(dome.specials & ~dome.filled)) {
    const Spaces plate = slot_spaces(slot_of(special));
    const int lacks = count_bits(plate & ~dome.filled) - 2;
    const int points = special / kLines + 1 + (has(state, kSpecials) ? 3 : 0);
    add(plate, points * (lacks == 0 ? 32 : weights.special[lacks - 1]));
  }
  for (const Goal& goal : kGoals) {
    if (!has(state, goal.tablet)) continue;
    const int lacks = count_bits(goal.spaces & ~dome.filled) - 1;
    if (lacks >= 0) add(goal.spaces, goal.points * (lacks == 0 ? 32 : weights.goal[lacks - 1]));
  }
}

int SpaceWorths::best_space(Spaces spaces) const {
  int best = std::countr_zero(spaces);
  for (const int space : Bits(spaces & (spaces - 1))) best = at(space) > at(best) ? space : best;
  return best;
}

RatedActions rate_actions(const State& state) {
  RatedActions rated;
  const Rater rater(state);
  if (state.may_draft()) rater.rate_drafts(rated);
  state.for_each_other_action(
      [&](Action action) { rated.push({action, static_cast<i16>(rater.rate_other(action))}); });
  return rated;
}

}  // namespace azul::duel
