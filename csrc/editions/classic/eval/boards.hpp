// The features that the linear evaluation and the network share.
#pragma once

#include <span>

#include "editions/classic/eval/projection.hpp"
#include "nn/eight.hpp"

namespace azul::classic {

using nn::all;
using nn::Eight;
using nn::Feature;
using nn::feature_at;
using nn::least;
using nn::most;

inline Eight by_color(Tiles tiles) { return nn::of_bytes(tiles.bits()); }

// Where each block starts. The comments list a block's dimensions.
// Of a board, as if its full lines were tiled now.
namespace board_feature {
constexpr int kWallRow = 1;                       // row, tiled columns
constexpr int kWallColumn = kWallRow + 5 * 32;    // column, tiled rows
constexpr int kWallColor = kWallColumn + 5 * 32;  // color, rows that have it
constexpr int kLineColor = kWallColor + 5 * 32;   // unfinished line (10: row and count), color
constexpr int kLinePoints = kLineColor + 10 * 5;  // unfinished line, its tile's points (0 to 11)
constexpr int kVariant = kLinePoints + 10 * 12;   // variant
constexpr int kRowOutlook = kVariant + 4;         // row, tiles, colors with no space (0 to 2), dead
constexpr int kColorOutlook = kRowOutlook + 5 * 36;  // tiles of a color, rows with a space for it
constexpr int kEnd = kColorOutlook + 6 * 6;
}  // namespace board_feature

constexpr int kBoardFeatures = 34;

// `board` has its full lines tiled. What is not written stays padding.
void board_features(const State& state, const Board& board, std::span<Feature> features);

// Of a seat, against the table or, between rounds, against what the bag will deal. From any start.
namespace line_feature {
constexpr int kSupply = 0;                   // between rounds, unfinished line, tiles
constexpr int kRoom = kSupply + 2 * 10 * 7;  // room for a color, on table, in center
constexpr int kEnd = kRoom + 6 * 9 * 4;
}  // namespace line_feature

class LineFeatures {
 public:
  static constexpr int kCount = 4 + kColors;

  // A tiled board's part.
  struct View {
    View() = default;
    explicit View(const Board& board);

    // For lines 2 to 5, if unfinished: the color, and 1 + the first feature in kSupply.
    std::array<u8, 4> color{};
    std::array<u8, 4> supply{};
  };

  // `from_bag` is the part of the next deal that the bag holds.
  LineFeatures(const State& state, Tiles table, Tiles from_bag, int start)
      : playing_(all(-static_cast<int>(!state.round_is_decided()))),
        supply_(
            nn::features_of(all(start - 1) + (playing_ ? least(by_color(table), 6)
                                                       : least(by_color(from_bag), 6) + 10 * 7))),
        offer_(all(start + line_feature::kRoom) + least(by_color(table), 8) * 4 +
               least(by_color(state.source(kCenter)), 3)) {}

  // Returns the end of the kCount features. Three more are overwritten.
  Feature* write(const View& view, const Projection& projection, Feature* out) const {
    for (int line = 0; line < 4; ++line) {
      const int first = view.supply[line];
      *out++ = feature_at(static_cast<int>(first != 0) * (first + supply_[view.color[line]]));
    }
    return nn::append(out, playing_ & (offer_ + projection.room * (9 * 4)), kColors);
  }

 private:
  Eight playing_;
  nn::ByColor supply_;
  Eight offer_;
};

}  // namespace azul::classic
