#include "editions/classic/eval/boards.hpp"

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
    out[row] = feature_at(board_feature::kRowOutlook +
                          ((row * 6 + tiles) * 3 + std::min(blocked, 2)) * 2 + dead);
  }
  for (int color = 0; color < kColors; ++color) {
    out[kRows + color] =
        feature_at(board_feature::kColorOutlook + board.wall_count(color) * 6 + rows_open[color]);
  }
}

}  // namespace

void board_features(const State& state, const Board& board, std::span<Feature> features) {
  const Variant& variant = state.variant();
  Feature* out = features.data();
  for (int index = 0; index < kRows; ++index) {
    *out++ = feature_at(board_feature::kWallRow + index * 32 +
                        static_cast<int>(row_bits(board.wall(), index)));
    *out++ = feature_at(board_feature::kWallColumn + index * 32 +
                        static_cast<int>(column_bits(board.wall(), index)));
    *out++ = feature_at(board_feature::kWallColor + index * 32 +
                        static_cast<int>(board.rows_with(index)));
  }
  for (int row = 1; row < kRows; ++row, out += 2) {
    if (board.line_count(row) == 0) continue;
    const int line = unfinished_line(row, board.line_count(row));
    const int color = board.line_color(row);
    out[0] = feature_at(board_feature::kLineColor + line * 5 + color);
    out[1] = feature_at(board_feature::kLinePoints + line * 12 +
                        std::min(best_space(variant, board, row, color).points, 11));
  }
  if (!variant.colored) {
    *out++ = feature_at(board_feature::kVariant + state.variant_index());
    add_outlooks(variant, board, {out, kRows + kColors});
  }
}

LineFeatures::View::View(const Board& board) {
  for (int row = 1; row < kRows; ++row) {
    const int count = board.line_count(row);
    if (count == 0) continue;
    color[row - 1] = static_cast<u8>(board.line_color(row));
    supply[row - 1] = static_cast<u8>(1 + line_feature::kSupply + unfinished_line(row, count) * 7);
  }
}

}  // namespace azul::classic
