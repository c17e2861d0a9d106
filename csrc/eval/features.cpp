#include "eval/features.hpp"

#include <span>

namespace azul::classic {
namespace {

Feature at(int index) { return static_cast<Feature>(index); }

struct Space {
  int column = -1;
  int points = 0;
};

// Among equal spaces, the one nearest the middle.
Space best_space(const Variant& variant, const Board& board, int row, int color) {
  constexpr std::array<int, kRows> kCentrality = {0, 3, 4, 2, 1};
  Space best;
  int best_rank = 0;
  for (const int column : Bits(board.spaces(variant, row, color))) {
    const int points = tile_points(variant, board.wall(), row, column);
    if (const int rank = points * kRows + kCentrality[column]; rank > best_rank) {
      best = {.column = column, .points = points};
      best_rank = rank;
    }
  }
  return best;
}

// Where the player picks spaces, rows and colors can be blocked.
void add_outlooks(const Variant& variant, const Board& board, std::span<Feature> out) {
  std::array<int, kColors> rows_open{};
  for (int row = 0; row < kRows; ++row) {
    int blocked = 0;
    for (int color = 0; color < kColors; ++color) {
      const int lacks = static_cast<int>(!board.row_has(row, color));
      const int open = lacks & static_cast<int>(board.spaces(variant, row, color) != 0);
      rows_open[color] += open;
      blocked += lacks - open;
    }
    const int tiles = count_in_row(row_bits(board.wall(), row));
    const int dead = static_cast<int>(!board.can_complete(variant, row));
    out[row] = at(feature::kRowOutlook + ((row * 6 + tiles) * 3 + std::min(blocked, 2)) * 2 + dead);
  }
  for (int color = 0; color < kColors; ++color) {
    out[kRows + color] =
        at(feature::kColorOutlook + board.wall_count(color) * 6 + rows_open[color]);
  }
}

// `board` has its full lines tiled.
void add_worths(const Variant& variant, const Board& board, Projection& projection) {
  for (const int bit : Bits(board.open_lines())) {
    const int row = bit / kColors;
    const int color = bit % kColors;
    const Space space = best_space(variant, board, row, color);
    if (space.column < 0) continue;
    const int in_column = count_in_column(board.wall(), space.column);
    const int of_color = board.wall_count(color);
    const int bonus =
        (in_column == 4 ? variant.column_bonus : 0) + (of_color == 4 ? variant.color_bonus : 0);
    // Bonuses count half, to fit the range.
    projection.worth[row] |= static_cast<u64>(std::min(space.points + bonus / 2, 11))
                             << (8 * color);
    if (board.line_count(row) == 0) continue;
    projection.line_bonus[row - 1] =
        at(feature::kLineBonus + ((row - 1) * 5 + in_column) * 5 + of_color);
  }
}

// Of numbers by color, laid out as in Tiles: a 1 for each that exceeds `floor`.
constexpr u64 kOnes = 0x0101010101;
u64 above(u64 numbers, int floor) { return ((numbers + (0x7f - floor) * kOnes) >> 7) & kOnes; }

// What the table offers to a line. Each array is by the tiles that the line lacks, less one.
class Supply {
 public:
  explicit Supply(const State& state) : between_(state.round_is_decided()) {
    const u64 table = state.table().bits();
    for (int n = 0; n < kRows; ++n) {
      for (int source = 0; source < kMaxSources; ++source) {
        drafts_[n] += above(state.source(source).bits(), n);
      }
      at_once_[n] = above(drafts_[n], 0) * 0xff;
      in_all_[n] = between_ ? ~u64{0} : above(table, n) * 0xff;
    }
  }

  // A line's reach is 0 if no single draft fills it, 1 to 3 if so many would, and 4 between rounds.
  // Its worth is the best within that reach.
  Feature reach(int row, int held, u64 worths) const {
    const int n = row - held;
    const u64 takes = above(worths, 0) * 0xff;
    const int ways = static_cast<int>((((drafts_[n] & takes) * kOnes) >> 32) & 0xff);
    const u64 reached = worths & (ways > 0 ? at_once_[n] : in_all_[n]);
    int worth = 0;
    for (int color = 0; color < kColors; ++color) {
      worth = std::max(worth, static_cast<int>((reached >> (8 * color)) & 0xff));
    }
    const int line = row * (row + 1) / 2 + held;
    return at(feature::kReach + (line * 5 + (between_ ? 4 : std::min(ways, 3))) * 12 + worth);
  }

 private:
  bool between_;
  std::array<u64, kRows> drafts_{};   // By color, the sources that have enough.
  std::array<u64, kRows> at_once_{};  // A mask of the colors that have such a source,
  std::array<u64, kRows> in_all_{};   // and of those of which the whole table has enough.
};

void add_extras(const State& state, const std::array<const Projection*, kMaxPlayers>& projections,
                int progress, Situation& situation) {
  const bool between = state.round_is_decided();
  const Supply supply(state);
  for (int turn = 0, seat = state.to_move(); turn < state.players();
       ++turn, seat = state.seat_after(seat)) {
    const Projection& projection = *projections[turn];
    ExtraFeatures& out = situation.extras[turn];
    for (int row = 0; row < kRows; ++row) {
      const bool full = ((projection.full_lines >> row) & 1) != 0;
      const int held = full ? 0 : state.board(seat).line_count(row);
      const Feature reach = supply.reach(row, held, projection.worth[row]);
      out[row] = full && !between ? at(feature::kNone) : reach;
    }
    std::ranges::copy(projection.line_bonus, out.begin() + kRows);
    out[9] = at(feature::kPicks + turn * 10 * 6 + progress);
  }
}

// The tiles of each color that the next deal is expected to take from what is in the bag now.
std::array<int, kColors> expected_deal(const State& state) {
  const int wanted = state.factories() * kTilesPerFactory;
  const int scale = (wanted << 12) / std::max(state.bag().size(), wanted);
  std::array<int, kColors> tiles{};
  for (int color = 0; color < kColors; ++color) {
    tiles[color] = std::min((state.bag()[color] * scale + 2048) >> 12, 12);
  }
  return tiles;
}

}  // namespace

Projection project(const State& state, int seat, BoardFeatures& features) {
  const Variant& variant = state.variant();
  const Board& before = state.board(seat);
  Projection projection;
  for (int row = 0; row < kRows; ++row) {
    const int room = row + 1 - before.line_count(row);
    for (int color = 0; color < kColors; ++color) {
      const int takes = static_cast<int>((before.open_lines() >> (5 * row + color)) & 1);
      projection.room[color] = std::max(projection.room[color], static_cast<u8>(takes * room));
    }
  }

  Board board = before;
  for (const int bit : Bits(before.full_lines())) {
    const int row = bit / 6;
    const Space space = best_space(variant, board, row, board.line_color(row));
    projection.full_lines |= 1 << row;
    projection.points += space.points;
    if (space.column >= 0) {
      board.put_on_wall(row, space.column, board.line_color(row));
    } else {
      projection.fallen += row + 1;
      board.drop_line(row);
    }
  }
  projection.bonus = static_cast<u8>(board.end_bonus(variant));
  projection.complete_rows = static_cast<u8>(board.complete_row_count());

  features.fill(feature::kNone);
  Feature* out = features.data();
  for (int index = 0; index < kRows; ++index) {
    *out++ = at(feature::kWallRow + index * 32 + static_cast<int>(row_bits(board.wall(), index)));
    *out++ =
        at(feature::kWallColumn + index * 32 + static_cast<int>(column_bits(board.wall(), index)));
    *out++ = at(feature::kWallColor + index * 32 + static_cast<int>(board.rows_with(index)));
  }
  for (int row = 1; row < kRows; ++row, out += 2) {
    const int count = board.line_count(row);
    if (count == 0) continue;
    const int line = row * (row - 1) / 2 + count - 1;
    const int color = board.line_color(row);
    out[0] = at(feature::kLineColor + line * 5 + color);
    out[1] = at(feature::kLinePoints + line * 12 +
                std::min(best_space(variant, board, row, color).points, 11));
    projection.line_color[row - 1] = static_cast<u8>(color);
    projection.line_supply[row - 1] = at(feature::kLineSupply + line * 7);
  }
  if (!variant.colored) {
    *out++ = at(feature::kVariant + state.variant_index());
    add_outlooks(variant, board, {out, kRows + kColors});
  }
  if (state.players() > 2) add_worths(variant, board, projection);
  return projection;
}

void describe(const State& state, const std::array<const Projection*, kMaxPlayers>& projections,
              Situation& situation) {
  const int players = state.players();
  const bool between = state.round_is_decided();
  const int round = state.round() + static_cast<int>(between && state.has_mover());
  int complete_rows = 0;
  for (int turn = 0; turn < players; ++turn) complete_rows += projections[turn]->complete_rows;
  const int playing_stage = complete_rows > 0 ? kLastRoundStage : std::min(round, 5) - 1;
  situation.stage = between ? kFirstDealStage + std::clamp(round, 2, 6) - 2 : playing_stage;

  const Tiles table = state.table();
  const std::array<int, kColors> expected = expected_deal(state);
  std::array<int, kColors> supply{};  // An offset into a line's kLineSupply features.
  std::array<int, kColors> offer{};   // An offset into a room's kRoom features.
  for (int color = 0; color < kColors; ++color) {
    const int tiles = std::min(table[color], 8);
    const int sources = std::min(count_sources(state.offers(), color), 3);
    supply[color] = between ? 10 * 7 + std::min(expected[color], 6) : std::min(tiles, 6);
    offer[color] = feature::kRoom + tiles * 4 + std::min(state.source(kCenter)[color], 3);
    situation.table[color] = at(feature::kTableColor + (color * 9 + tiles) * 4 + sources);
    situation.table[5 + color] = at(feature::kBagColor + color * 13 + expected[color]);
  }
  const u64 offers = state.offers() >> 5;
  const int factories =
      count_sources(offers | offers >> 1 | offers >> 2 | offers >> 3 | offers >> 4, 0);
  const int progress = factories * 6 + count_in_row(table.colors());
  situation.table[10] = at(feature::kProgress + progress);
  situation.table[11] = at(feature::kRound + situation.stage * 8 + std::min(round, 8) - 1);

  const int playing = static_cast<int>(!between);
  for (int turn = 0, seat = state.to_move(); turn < players;
       ++turn, seat = state.seat_after(seat)) {
    const Board& board = state.board(seat);
    const Projection& projection = *projections[turn];
    const int floor = std::min(board.floor() + projection.fallen, kFloorSpaces);
    const int score = std::max(
        std::min(board.score() + projection.points, kMaxScore) - state.variant().floor_cost[floor],
        0);
    situation.totals[turn] = std::min(score + projection.bonus, kMaxScore);

    SeatFeatures& out = situation.seats[turn];
    for (int line = 0; line < 4; ++line) {
      const int first = projection.line_supply[line];
      out[line] = at(static_cast<int>(first != 0) * (first + supply[projection.line_color[line]]));
    }
    for (int color = 0; color < kColors; ++color) {
      out[4 + color] = at(playing * (offer[color] + projection.room[color] * 9 * 4));
    }
    const int starts = static_cast<int>(seat == state.next_starter());
    const int marker = static_cast<int>(between || state.marker_in_center());
    out[9] = at(playing * (feature::kFullLines + projection.full_lines));
    out[10] = at(feature::kFloorState + playing * floor * 8 + std::min(score, 7));
    out[11] = at(feature::kTurn + turn * 4 + starts * 2 + marker);
  }
  if (players > 2) add_extras(state, projections, progress, situation);
}

}  // namespace azul::classic
