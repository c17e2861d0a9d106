#include "editions/classic/eval/features.hpp"

#include <span>

namespace azul::classic {
namespace {

int unfinished_line(int row, int count) { return row * (row - 1) / 2 + count - 1; }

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
    out[row] = feature_at(feature::kRowOutlook +
                          ((row * 6 + tiles) * 3 + std::min(blocked, 2)) * 2 + dead);
  }
  for (int color = 0; color < kColors; ++color) {
    out[kRows + color] =
        feature_at(feature::kColorOutlook + board.wall_count(color) * 6 + rows_open[color]);
  }
}

}  // namespace

BoardFeatures board_features(const State& state, const Board& board) {
  const Variant& variant = state.variant();
  BoardFeatures features{};
  Feature* out = features.data();
  for (int index = 0; index < kRows; ++index) {
    *out++ = feature_at(feature::kWallRow + index * 32 +
                        static_cast<int>(row_bits(board.wall(), index)));
    *out++ = feature_at(feature::kWallColumn + index * 32 +
                        static_cast<int>(column_bits(board.wall(), index)));
    *out++ =
        feature_at(feature::kWallColor + index * 32 + static_cast<int>(board.rows_with(index)));
  }
  for (int row = 1; row < kRows; ++row, out += 2) {
    if (board.line_count(row) == 0) continue;
    const int line = unfinished_line(row, board.line_count(row));
    const int color = board.line_color(row);
    out[0] = feature_at(feature::kLineColor + line * 5 + color);
    out[1] = feature_at(feature::kLinePoints + line * 12 +
                        std::min(best_space(variant, board, row, color).points, 11));
  }
  if (!variant.colored) {
    *out++ = feature_at(feature::kVariant + state.variant_index());
    add_outlooks(variant, board, {out, kRows + kColors});
  }
  return features;
}

PairInputs::View PairInputs::view(const State& state, int seat, Features& features) {
  View view;
  const Board board = view.project(state.variant(), state.board(seat));
  features = board_features(state, board);
  for (int row = 1; row < kRows; ++row) {
    const int count = board.line_count(row);
    if (count == 0) continue;
    view.line_color[row - 1] = static_cast<u8>(board.line_color(row));
    view.line_supply[row - 1] = feature_at(feature::kLineSupply + unfinished_line(row, count) * 7);
  }
  return view;
}

void PairInputs::describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                          Situation& situation) {
  const bool between = state.round_is_decided();
  situation.stage = stage_of(state, views[0]->complete_rows + views[1]->complete_rows > 0);

  const Tiles table = state.table();
  const std::array<int, kColors> expected = expected_deal(state, Tiles());  // From the bag alone.
  std::array<int, kColors> supply{};  // An offset into a line's kLineSupply features.
  std::array<int, kColors> offer{};   // An offset into a room's kRoom features.
  for (int color = 0; color < kColors; ++color) {
    const int tiles = std::min(table[color], 8);
    const int sources = std::min(count_sources(state.offers(), color), 3);
    supply[color] = between ? 10 * 7 + std::min(expected[color], 6) : std::min(tiles, 6);
    offer[color] = feature::kRoom + tiles * 4 + std::min(state.source(kCenter)[color], 3);
    situation.table[color] = feature_at(feature::kTableColor + (color * 9 + tiles) * 4 + sources);
    situation.table[5 + color] =
        feature_at(feature::kBagColor + color * 13 + std::min(expected[color], 12));
  }
  situation.table[10] = feature_at(feature::kProgress + progress_of(state, table));
  situation.table[11] =
      feature_at(feature::kRound + situation.stage * 8 + std::min(round_ahead(state), 8) - 1);

  const int playing = static_cast<int>(!between);
  situation.totals = {};
  for (int turn = 0; turn < 2; ++turn) {
    const int seat = state.to_move() ^ turn;
    const View& view = *views[turn];
    const Tally tally(state.variant(), state.board(seat), view);
    situation.totals[turn] = tally.total;

    SeatFeatures& out = situation.seats[turn];
    for (int line = 0; line < 4; ++line) {
      const int first = view.line_supply[line];
      out[line] =
          feature_at(static_cast<int>(first != 0) * (first + supply[view.line_color[line]]));
    }
    for (int color = 0; color < kColors; ++color) {
      out[4 + color] = feature_at(playing * (offer[color] + view.room[color] * 9 * 4));
    }
    out[9] = feature_at(playing * (feature::kFullLines + view.full_lines));
    out[10] =
        feature_at(feature::kFloorState + playing * tally.floor * 8 + std::min(tally.score, 7));
    out[11] = feature_at(feature::kTurn + turn_of(state, turn, seat));
  }
}

}  // namespace azul::classic
