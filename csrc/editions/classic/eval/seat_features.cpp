#include "editions/classic/eval/seat_features.hpp"

namespace azul::classic {
namespace {

int line_of(int row, int held) { return row * (row + 1) / 2 + held; }

// Which copy serves the round for which a board is tiled.
int next_round_copy(const State& state) {
  return std::clamp(round_ahead(state) + static_cast<int>(!state.round_is_decided()), 2, 6) - 2;
}

// Numbers by color are laid out as in Tiles.
constexpr u64 kOnes = 0x0101010101;
int byte_of(u64 numbers, int color) { return static_cast<int>((numbers >> (8 * color)) & 0xff); }
int largest(u64 numbers) {
  int most = 0;
  for (int color = 0; color < kColors; ++color) most = std::max(most, byte_of(numbers, color));
  return most;
}
// A 1 for each that exceeds `floor`.
u64 above(u64 numbers, int floor) { return ((numbers + (0x7f - floor) * kOnes) >> 7) & kOnes; }

// The colors that the rows of a tiled board lack, with what each would take and give.
class Cells {
 public:
  Cells(const Variant& variant, const Board& board) : board_(board) {
    for (int column = 0; column < kRows; ++column) {
      in_column_[column] = count_in_column(board.wall(), column);
    }
    for (int row = 0; row < kRows; ++row) add_row(variant, row);
  }

  const std::array<u64, kRows>& worths() const { return worths_; }

  // `copies` has each row's first feature, and `color_copy` the color's.
  SeatInputs::CellFeatures features(int color, const std::array<int, kRows>& copies,
                                    int color_copy) const {
    using namespace cell_feature;
    SeatInputs::CellFeatures features{};
    Feature* out = features.data();
    int lacked = 0;
    for (const int row : Bits(~board_.rows_with(color) & kTopRow)) {
      const Cell& cell = cells_[row][color];
      lacked += cell.lacks;
      const int worth = byte_of(worths_[row], color);
      if (worth == 0) {
        const int in_column = cell.column < 0 ? 5 : in_column_[cell.column];
        *out++ = feature_at(copies[row] + kShut + row * 6 + in_column);
        continue;
      }
      const int held = row + 1 - cell.lacks;
      const int line = line_of(row, held);
      const int rest = std::min(column_lacks_[cell.column] - cell.lacks, 11);
      const int rival = largest(worths_[row] & ~(u64{0xff} << (8 * color)));
      const int rank = held > 0 ? std::min(worth / 2, 4) : std::clamp(worth - rival, -2, 2) + 2;
      const int ends = static_cast<int>(count_in_row(row_bits(board_.wall(), row)) == 4);
      *out++ = feature_at(copies[row] + kPoints + line * 8 + std::min(cell.points, 8) - 1);
      *out++ = feature_at(copies[row] + kColumn +
                          ((cell.lacks - 1) * 5 + in_column_[cell.column]) * 12 + rest);
      *out++ = feature_at(copies[row] + kRank + (line * 5 + rank) * 2 + ends);
    }
    *out = feature_at(color_copy + kColor + board_.wall_count(color) * 16 + std::min(lacked, 15));
    return features;
  }

 private:
  static constexpr int kNever = 16;  // What a color with no space lacks.
  static constexpr int kDelay = 3;   // What another color on its line adds to what it lacks.

  struct Cell {
    int column;
    int points;
    int lacks;  // Tiles.
  };

  void add_row(const Variant& variant, int row) {
    const int held = board_.line_count(row);
    std::array<int, kRows> fewest = {kNever, kNever, kNever, kNever, kNever};
    for (int color = 0; color < kColors; ++color) {
      if (board_.row_has(row, color)) continue;
      const auto [column, points] = best_space(variant, board_, row, color);
      const bool open = (board_.open_lines() & cell(row, color)) != 0;
      const int lacks = row + 1 + (open ? -held : kDelay);
      cells_[row][color] = {
          .column = column, .points = points, .lacks = column < 0 ? kNever : lacks};
      for (const int space : Bits(board_.spaces(variant, row, color))) {
        fewest[space] = std::min(fewest[space], lacks);
      }
      if (!open || column < 0) continue;
      const int bonus = (in_column_[column] == 4 ? variant.column_bonus : 0) +
                        (board_.wall_count(color) == 4 ? variant.color_bonus : 0);
      worths_[row] |= static_cast<u64>(std::min(points + bonus / 2, 11)) << (8 * color);
    }
    for (const int column : Bits(row_bits(~board_.wall(), row))) {
      column_lacks_[column] += fewest[column];
    }
  }

  const Board& board_;
  std::array<std::array<Cell, kColors>, kRows> cells_{};
  std::array<u64, kRows> worths_{};  // As in View.
  std::array<int, kRows> in_column_{};
  std::array<int, kRows> column_lacks_{};
};

// What the table offers. Each array is by the tiles that a line lacks, less one.
class Supply {
 public:
  Supply(const State& state, Tiles table) : between_(state.round_is_decided()) {
    for (int n = 0; n < kRows; ++n) {
      for (int source = 1; source < kMaxSources && n < kTilesPerFactory; ++source) {
        factories_[n] += above(state.source(source).bits(), n);
      }
      drafts_[n] = factories_[n] + above(state.source(kCenter).bits(), n);
      at_once_[n] = above(drafts_[n], 0) * 0xff;
      in_all_[n] = between_ ? ~u64{0} : above(table.bits(), n) * 0xff;
    }
  }

  Feature factories(int color) const {
    const int ones = std::min(byte_of(factories_[0] - factories_[1], color), 6);
    const int twos = std::min(byte_of(factories_[1] - factories_[2], color), 3);
    const int more = std::min(byte_of(factories_[2], color), 2);
    return feature_at(color_feature::kFactories + (ones * 4 + twos) * 3 + more);
  }

  // A line's reach is 0 if no single draft fills it, 1 to 3 if so many would, and 4 between rounds.
  // Its worth is the best within that reach.
  Feature reach(int row, int held, u64 worths) const {
    const int n = row - held;
    const int ways = byte_of((drafts_[n] & (above(worths, 0) * 0xff)) * kOnes, kColors - 1);
    const int worth = largest(worths & (ways > 0 ? at_once_[n] : in_all_[n]));
    return feature_at(seat_feature::kReach +
                      (line_of(row, held) * 5 + (between_ ? 4 : std::min(ways, 3))) * 12 + worth);
  }

 private:
  bool between_;
  std::array<u64, kRows> factories_{};  // By color, the factories that have enough,
  std::array<u64, kRows> drafts_{};     // and the sources.
  std::array<u64, kRows> at_once_{};    // A mask of the colors that have such a source,
  std::array<u64, kRows> in_all_{};     // and of those of which the whole table has enough.
};

}  // namespace

SeatInputs::View SeatInputs::view(const State& state, int seat, Features& features) {
  View view;
  const Board board = view.project(state.variant(), state.board(seat));
  view.held = board.tiles();
  const int copy = next_round_copy(state);
  features.board = board_features(state, board);
  for (Feature& feature : features.board) {
    feature += feature_at(feature == feature::kNone ? 0 : copy * feature::kBoardEnd);
  }

  const bool between = state.round_is_decided();
  const int later = (kBoardCopies + copy) * cell_feature::kEnd;
  const int now = between ? later : (std::min(state.round(), 5) - 1) * cell_feature::kEnd;
  std::array<int, kRows> copies{};
  for (int row = 0; row < kRows; ++row)
    copies[row] = ((view.full_lines >> row) & 1) != 0 ? later : now;

  const Cells cells(state.variant(), board);
  view.worth = cells.worths();
  for (int color = 0; color < kColors; ++color) {
    features.cells[color] = cells.features(color, copies, now);
    int least = kRows;  // That a started line lacks.
    int room = 0;
    int worth = 0;
    for (const int row :
         Bits(board.targets(color) & (between ? kTopRow : kTopRow & ~view.full_lines))) {
      const int lacks = row + 1 - board.line_count(row);
      least = std::min(least, lacks <= row ? lacks : kRows);
      room = std::max(room, lacks);
      worth = std::max(worth, byte_of(view.worth[row], color));
    }
    view.demand[color] = static_cast<u8>(((least - 1) * 6 + room) * 4 + std::min(worth / 3, 3));
  }
  return view;
}

void SeatInputs::describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                          Situation& situation) {
  const int players = state.players();
  const bool between = state.round_is_decided();
  const int playing = static_cast<int>(!between);
  Tiles free = Tiles::all();
  bool completes_row = false;
  for (int turn = 0; turn < players; ++turn) {
    free -= views[turn]->held;
    completes_row |= views[turn]->complete_rows != 0;
  }
  const int stage = stage_of(state, completes_row);
  situation.stage = stage;

  const Tiles table = state.table();
  const Supply supply(state, table);
  // The free tiles that are not in the bag end up in the lid.
  const std::array<int, kColors> expected = expected_deal(state, free - state.bag());
  const int copy = next_round_copy(state);
  for (int color = 0; color < kColors; ++color) {
    using namespace color_feature;
    const int in_center = std::min(state.source(kCenter)[color], 7);
    situation.colors[color] = {
        feature_at(playing * supply.factories(color)),
        feature_at(playing * (kOnTable + in_center * 13 + std::min(table[color], 12))),
        feature_at(kDeal + stage * 15 + std::min(expected[color], 14)),
        feature_at(kFree + copy * 21 + free[color])};
    for (int turn = 0; turn < players; ++turn) {
      situation.colors[color][4 + turn] =
          feature_at(kDemand + ((1 - playing) * 4 + turn) * 5 * 6 * 4 + views[turn]->demand[color]);
    }
  }

  const int progress = progress_of(state, table);
  situation.totals = {};
  for (int turn = 0, seat = state.to_move(); turn < players;
       ++turn, seat = state.seat_after(seat)) {
    using namespace seat_feature;
    const View& view = *views[turn];
    const Tally tally(state.variant(), state.board(seat), view);
    situation.totals[turn] = tally.total;
    situation.picks[turn] = feature_at(color_feature::kPicks + turn * kProgresses + progress);

    SeatFeatures& out = situation.seats[turn];
    out[0] = feature_at(playing * (kFullLines + view.full_lines));
    out[1] = feature_at(kFloorState + playing * tally.floor * 8 + std::min(tally.score, 7));
    out[2] = feature_at(kTurn + stage * kTurns + turn_of(state, turn, seat));
    out[3] = feature_at(kPicks + turn * kProgresses + progress);
    for (int row = 0; row < kRows; ++row) {
      const bool full = ((view.full_lines >> row) & 1) != 0;
      const int held = full ? 0 : state.board(seat).line_count(row);
      const Feature reach = supply.reach(row, held, view.worth[row]);
      out[4 + row] = full && !between ? feature_at(feature::kNone) : reach;
    }
  }
}

}  // namespace azul::classic
