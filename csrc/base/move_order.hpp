// Moves in the order that a search should try them. Most nodes need only the first one or two, so
// the list is sorted as it is read.
#pragma once

#include <algorithm>

#include "base/fixed_list.hpp"
#include "base/types.hpp"

namespace azul {

template <int Capacity>
class MoveOrder {
 public:
  void add(u16 move, int merit) { entries_.push(std::clamp(merit, -32767, 32767) * 65536 + move); }

  int size() const { return entries_.size(); }
  u16 operator[](int index) const { return static_cast<u16>(entries_[index]); }
  int merit(int index) const { return entries_[index] >> 16; }

  // Brings the best of the moves from `index` on to `index`, without a branch to mispredict.
  u16 pick(int index) {
    int best = entries_[index];
    for (int other = index + 1; other < size(); ++other) {
      const int entry = entries_[other];
      entries_[other] = std::min(best, entry);
      best = std::max(best, entry);
    }
    entries_[index] = best;
    return (*this)[index];
  }

 private:
  FixedList<int, Capacity> entries_;  // merit << 16 | move
};

}  // namespace azul
