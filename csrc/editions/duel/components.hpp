// What is printed on the tiles, plates, chips and tablets of Azul Duel.
#pragma once

#include "table/heap.hpp"

namespace azul::duel {

struct Palette {
  static constexpr std::string_view kLetters = "BYRKT";
  static constexpr std::array<std::string_view, 5> kNames = {"blue", "yellow", "red", "black",
                                                             "turquoise"};
  static constexpr std::string_view kHint = "the colors are B, Y, R, K (black) and T";
  static constexpr std::string_view kLid = "tower";
  static constexpr int kTilesPerColor = 13;
};

using Tiles = Heap<Palette>;
constexpr int kColors = Tiles::kColors;

struct Variant {
  std::string_view name = "duel";
  std::string_view weights = "duel";
};
inline constexpr std::array<Variant, 1> kVariants{};

constexpr int kSeats = 2;
constexpr int kLastRound = 5;
constexpr int kFirstScore = 5;
constexpr int kSmallFactories = 4;
constexpr int kLargeSun = 5;  // Its tiles.
constexpr int kDisplayed = 3;
constexpr int kChipsARound = 2;
constexpr int kChipsATile = 3;
constexpr int kMarkerCost = 2;
constexpr int kFloorSpaces = 4;
constexpr std::array<int, kFloorSpaces + 1> kFloorCost = {0, 1, 3, 6, 10};

// A plate's special or wild space, and then its colors clockwise.
constexpr std::array<std::string_view, 18> kPlates = {
    "STYK", "SRTK", "SKBR", "SKYB", "SBTR", "SRKY", "SBKT", "STBY", "SYRB",
    "WBKT", "WBTR", "WRKY", "WTYK", "WYRB", "WRTK", "WYRT", "WTBY", "WKBR"};
constexpr int kPlateCount = kPlates.size();
constexpr std::array<std::string_view, 2> kBacks = {"S", "W"};
constexpr std::array<u32, 2> kPlatesWithBack = {0x1ff, 0x1ff << 9};

constexpr auto kPlateColors = [] {
  std::array<std::array<u8, 3>, kPlateCount> colors{};
  for (int plate = 0; plate < kPlateCount; ++plate) {
    for (int at = 0; at < 3; ++at) {
      colors[plate][at] = static_cast<u8>(Palette::kLetters.find(kPlates[plate][at + 1]));
    }
  }
  return colors;
}();

constexpr std::array<std::string_view, 10> kChips = {"B",  "Y",  "R",  "K",  "T",
                                                     "BR", "BK", "YK", "YT", "RT"};
constexpr int kChipKinds = kChips.size();
constexpr int kCopiesOfAChip = 2;

// Four bits for each kind.
class Chips {
 public:
  constexpr Chips() = default;
  static constexpr Chips of(int kind) { return Chips(u64{1} << (4 * kind)); }
  static constexpr Chips all() { return Chips(kCopiesOfAChip * kOnes); }

  constexpr int operator[](int kind) const {
    return static_cast<int>((counts_ >> (4 * kind)) & 15);
  }
  constexpr int size() const {
    const u64 pairs = (counts_ + (counts_ >> 4)) & 0x0f0f0f0f0f;
    return static_cast<int>((pairs * 0x0101010101) >> 32) & 0xff;
  }
  constexpr Chips showing(int color) const { return Chips(counts_ & kShowing[color]); }

  // Toward a line of this color, of which each missing tile takes kChipsATile.
  constexpr int worth(int color) const { return size() + showing(color).size() / 2; }

  constexpr Chips operator+(Chips other) const { return Chips(counts_ + other.counts_); }
  constexpr void operator+=(Chips other) { counts_ += other.counts_; }
  constexpr void operator-=(Chips other) { counts_ -= other.counts_; }
  constexpr bool operator==(const Chips&) const = default;

 private:
  static constexpr u64 kOnes = 0x1111111111;
  static constexpr auto kShowing = [] {
    std::array<u64, kColors> masks{};
    for (int kind = 0; kind < kChipKinds; ++kind) {
      for (const char letter : kChips[kind])
        masks[Palette::kLetters.find(letter)] |= u64{15} << (4 * kind);
    }
    return masks;
  }();
  constexpr explicit Chips(u64 counts) : counts_(counts) {}

  u64 counts_ = 0;
};

// Faces 2n and 2n + 1 are those of one tablet.
enum Tablet : u8 { kRows, kFiveColors, kColumns, kBorder, kDiagonals, kCorners, kWilds, kSpecials };
constexpr std::array<std::string_view, 8> kTablets = {
    "rows", "colors", "columns", "border", "diagonals", "corners", "wilds", "specials"};

}  // namespace azul::duel
