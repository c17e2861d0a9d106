// One player's dome, pattern lines, floor and chips; and plates that lie face down.
#pragma once

#include "editions/duel/dome.hpp"

namespace azul::duel {

struct Board {
  Dome dome;
  Chips chips;
  std::array<u8, kLines> counts{};
  std::array<u8, kLines> colors{};  // 0 for an empty line.
  i16 score = kFirstScore;
  u8 floor = 0;        // Filled spaces. Their tiles count as in the tower.
  u8 chips_taken = 0;  // In this round.

  bool operator==(const Board&) const = default;

  int gaps(int row) const { return row + 1 - counts[row]; }

  // A byte a color, with a bit for each line that takes it.
  u64 lines_by_color() const {
    u64 lines = 0;
    for (int row = 0; row < kLines; ++row) {
      const u64 own = static_cast<u64>(counts[row] <= row) << (8 * colors[row]);
      lines |= (own | static_cast<u64>(counts[row] == 0) * 0x0101010101) << row;
    }
    return lines;
  }
  u32 lines_for(int color) const { return static_cast<u8>(lines_by_color() >> (8 * color)); }

  Spaces open(int row) const { return counts[row] == 0 ? 0 : dome.open(row, colors[row]); }
  bool is_dead(int row) const { return counts[row] > 0 && !dome.has_gap(row) && open(row) == 0; }
  bool pays(int row, Chips with) const {
    return with.worth(colors[row]) >= kChipsATile * gaps(row);
  }

  Tiles tiles() const {
    Tiles tiles = dome.tiles();
    for (int row = 0; row < kLines; ++row) tiles += Tiles::of(colors[row], counts[row]);
    return tiles;
  }

  void drop(int tiles) { floor = static_cast<u8>(std::min(floor + tiles, kFloorSpaces)); }
  void clear(int row) { counts[row] = colors[row] = 0; }

  void receive(int row, int color, int count) {
    const int placed = row == kLines ? 0 : std::min(count, gaps(row));
    drop(count - placed);
    if (placed == 0) return;
    colors[row] = static_cast<u8>(color);
    counts[row] += placed;
  }
};

// A plate in the stack or in a hand. Of it nothing is dealt yet, or its back, or its face.
struct Plate {
  static constexpr int kFirstBack = kPlateCount;
  static constexpr int kUntouched = kFirstBack + 2;

  u8 dealt = 0;  // A face, or one of the above.
  u8 seers = 0;  // A bit for each seat that knows that face.

  bool operator==(const Plate&) const = default;

  bool has_face() const { return dealt < kFirstBack; }
  bool is_untouched() const { return dealt == kUntouched; }
  int back() const { return has_face() ? dealt / (kPlateCount / 2) : dealt - kFirstBack; }

  // As that seat knows it.
  Plate seen_by(int seat) const {
    if (!has_face() || ((seers >> seat) & 1) != 0) return *this;
    return {.dealt = static_cast<u8>(kFirstBack + back())};
  }
};

// From the top. Those past its size are cleared, so that equal piles have equal bytes.
class Pile {
 public:
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Plate* begin() { return plates_.data(); }
  Plate* end() { return begin() + size_; }
  const Plate* begin() const { return plates_.data(); }
  const Plate* end() const { return begin() + size_; }
  Plate& top() { return plates_[0]; }
  Plate top() const { return plates_[0]; }

  int index_of(int face) const {
    return static_cast<int>(std::ranges::find(*this, face, &Plate::dealt) - begin());
  }

  void put_under(Plate plate) { plates_[size_++] = plate; }
  Plate take(int index) {
    const Plate taken = plates_[index];
    if (index == 0) {  // A copy of a fixed size needs no call.
      const auto before = plates_;
      std::copy(before.begin() + 1, before.end(), begin());
    } else {
      std::copy(begin() + index + 1, end(), begin() + index);
    }
    plates_[--size_] = {};
    return taken;
  }

  bool operator==(const Pile&) const = default;

 private:
  std::array<Plate, kPlateCount> plates_{};
  u8 size_ = 0;
};

}  // namespace azul::duel
