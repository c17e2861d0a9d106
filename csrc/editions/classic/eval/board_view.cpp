// The features of one board.
#include "editions/classic/eval/features.hpp"

namespace azul::classic {
namespace {

constexpr int stake_of(int points) {
  constexpr std::array<u8, 25> kSteps = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  9,  10, 10,
                                         11, 11, 12, 12, 13, 13, 13, 14, 14, 14, 14, 15};
  return kSteps[std::min(points, 24)];
}

// The colors that the rows of a tiled board lack, with what each would take and give.
class Cells {
 public:
  // Bit r of `usable` is row r's line.
  Cells(const Variant& variant, const Board& board, u32 usable, Features::View& view)
      : variant_(variant), board_(board), usable_(usable), view_(view) {
    for (int column = 0; column < kRows; ++column) {
      in_column_[column] = count_in_column(board.wall(), column);
    }
    for (int color = 0; color < kColors; ++color) {
      on_wall_[color] = static_cast<i16>(board.wall_count(color));
    }
    for (int row = 0; row < kRows; ++row) add_row(row);
    view.usable = nn::of_bits(usable);
  }

  // `copies` has each row's first feature, and `color_copy` the colors'.
  void write(const std::array<int, kRows>& copies, int color_copy, nn::ByColor* out) const {
    using namespace cell_feature;
    Eight lacked{};
    for (int row = 0; row < kRows; ++row) {
      const Row& cells = rows_[row];
      Eight rest{};
      for (int color = 0; color < kColors; ++color)
        rest[color] = column_lacks_[cells.column[color]];
      const Eight open = cells.worth > 0;
      const int lacks = view_.lacks[row];
      const int line = view_.line[row];
      const Eight rival = cells.worth == all(cells.top) ? all(cells.second) : all(cells.top);
      const Eight rank =
          lacks <= row ? least(cells.worth >> 1, 4) : nn::within(cells.worth - rival, -2, 2) + 2;
      const int copy = copies[row];
      *out++ = nn::features_of(open ? all(copy + kPoints + line * 8 - 1) + least(cells.points, 8)
                                    : (cells.lacks > 0) &
                                          (all(copy + kShut + row * 6) + cells.in_column));
      *out++ = nn::features_of(open & (all(copy + kColumn + (lacks - 1) * 5 * 12) +
                                       cells.in_column * 12 + least(rest - all(lacks), 11)));
      *out++ = nn::features_of(open & (all(copy + kRank + line * 5 * 2 + ends_[row]) + rank * 2));
      lacked += cells.lacks;
    }
    *out = nn::features_of(all(color_copy + kColor) + on_wall_ * 16 + least(lacked, 15));
  }

  void sum_up_colors() const {
    Eight started = all(kRows);
    Eight finish = all(kRows + 1);
    Eight worth{};
    for (const int row : Bits(usable_)) {
      const int tiles = view_.lacks[row];
      const Eight takes = nn::of_bits(row_bits(board_.open_lines(), row));
      const Eight lacks = takes & all(tiles);
      const Eight scores = rows_[row].stake > 0;
      started = takes & all(-static_cast<int>(tiles <= row)) ? least(started, lacks) : started;
      finish = scores & all(-ends_[row]) ? least(finish, lacks) : finish;
      view_.most_room = most(view_.most_room, lacks);
      view_.all_room += lacks;
      worth = most(worth, rows_[row].worth);
      Eight& best = view_.best[tiles - 1];
      best = most(best, scores & (rows_[row].stake * 8 + all(7 - tiles)));
    }
    view_.started = started & (started < kRows);
    view_.finish = finish & (finish <= kRows);
    view_.demand =
        ((started - 1) * 6 + view_.most_room) * 4 - (worth >= 3) - (worth >= 6) - (worth >= 9);
  }

  void find_projects() const {
    std::size_t count = 0;
    const auto consider = [&](int is_color, u32 rows, auto color_for) {
      if (rows == 0 || count_in_row(rows) > 2 || (rows & ~usable_) != 0) return;
      if (count == view_.projects.size()) return;
      Project project;
      Tiles needs;
      int tile = 0;
      for (const int row : Bits(rows)) {
        const int color = color_for(row);
        if (color < 0 || rows_[row].stake[color] == 0) return;
        needs += Tiles::of(color, view_.lacks[row]);
        project.colors[1] = project.colors[tile++] = static_cast<u8>(color);
      }
      project.needs = {static_cast<u8>(needs[project.colors[0]]),
                       static_cast<u8>(needs[project.colors[1]])};
      project.kind = static_cast<u8>((is_color * 2 + tile - 1) * 8 + std::min(needs.size(), 8) - 1);
      view_.projects[count++] = project;
    };
    for (int index = 0; index < kRows; ++index) {
      consider(1, ~board_.rows_with(index) & kTopRow, [index](int /*row*/) { return index; });
      consider(0, column_bits(~board_.wall(), index), [&](int row) {
        for (const int color : Bits(row_bits(board_.open_lines(), row))) {
          if (((board_.spaces(variant_, row, color) >> index) & 1) != 0) return color;
        }
        return -1;
      });
    }
  }

 private:
  static constexpr int kNever = 16;  // What a color with no space lacks.
  static constexpr int kDelay = 3;   // What another color on its line adds to what it lacks.

  // By color. All are 0 for a color that the row has.
  struct Row {
    Eight column;
    Eight in_column;  // 5 where the color has no space.
    Eight points;
    Eight lacks;  // Tiles.
    Eight worth;
    Eight stake;
    int top;  // The highest worth, and the next.
    int second;
  };

  void add_row(int row) {
    const int held = board_.line_count(row);
    view_.lacks[row] = static_cast<i16>(row + 1 - held);
    view_.line[row] = static_cast<i16>(line_of(row, held));
    ends_[row] = static_cast<int>(count_in_row(row_bits(board_.wall(), row)) == 4);
    const auto usable = static_cast<int>((usable_ >> row) & 1);
    Row& cells = rows_[row];
    std::array<int, kRows> fewest = {kNever, kNever, kNever, kNever, kNever};
    for (const int color : Bits(board_.colors_lacked(row))) {
      const auto [column, points] = best_space(variant_, board_, row, color);
      if (column < 0) {
        cells.in_column[color] = 5;
        cells.lacks[color] = kNever;
        continue;
      }
      const auto open = static_cast<int>((board_.open_lines() >> (5 * row + color)) & 1);
      const int lacks = row + 1 + (open != 0 ? -held : kDelay);
      fewest[column] = std::min(fewest[column], lacks);
      for (const int space : Bits(variant_.colored ? 0 : board_.spaces(variant_, row, color))) {
        fewest[space] = std::min(fewest[space], lacks);
      }
      const int bonus = (in_column_[column] == 4 ? variant_.column_bonus : 0) +
                        (on_wall_[color] == 4 ? variant_.color_bonus : 0);
      const int worth = open * std::min(points + bonus / 2, 11);
      const int stake = open * usable * stake_of(points + bonus + ends_[row] * variant_.row_bonus);
      cells.column[color] = static_cast<i16>(column);
      cells.in_column[color] = static_cast<i16>(in_column_[column]);
      cells.points[color] = static_cast<i16>(points);
      cells.lacks[color] = static_cast<i16>(lacks);
      cells.worth[color] = view_.worth[color][row] = static_cast<i16>(worth);
      cells.stake[color] = view_.stake[color][row] = static_cast<i16>(stake);
      cells.second = std::max(cells.second, std::min(cells.top, worth));
      cells.top = std::max(cells.top, worth);
    }
    for (int column = 0; column < kRows; ++column) {
      const bool empty = (board_.wall() & cell(row, column)) == 0;
      column_lacks_[column] =
          static_cast<i16>(column_lacks_[column] + (empty ? fewest[column] : 0));
    }
  }

  const Variant& variant_;
  const Board& board_;
  u32 usable_;
  Features::View& view_;
  std::array<Row, kRows> rows_{};
  Eight on_wall_{};                // By color.
  std::array<int, kRows> ends_{};  // 1 where the row lacks one tile.
  std::array<int, kRows> in_column_{};
  std::array<i16, kRows> column_lacks_{};
};

}  // namespace

Features::View Features::view(const State& state, int seat, nn::BoardInputs& inputs) {
  View view;
  const Board board = view.project(state.variant(), state.board(seat));
  view.lines = LineFeatures::View(board);
  view.held = board.tiles();
  const int copy = next_round_copy(state);
  board_features(state, board, inputs.board);
  for (Feature& feature : inputs.board) {
    feature += feature_at(feature == nn::kNone ? 0 : copy * board_feature::kEnd);
  }

  const bool between = state.round_is_decided();
  const int later = (kBoardCopies + copy) * cell_feature::kEnd;
  const int now = between ? later : (std::min(state.round(), 5) - 1) * cell_feature::kEnd;
  std::array<int, kRows> copies{};
  for (int row = 0; row < kRows; ++row) {
    copies[row] = ((view.full_lines >> row) & 1) != 0 ? later : now;
  }

  const Cells cells(state.variant(), board, between ? kTopRow : kTopRow & ~view.full_lines, view);
  cells.write(copies, now, inputs.cells.data());
  cells.sum_up_colors();
  cells.find_projects();
  return view;
}

}  // namespace azul::classic
