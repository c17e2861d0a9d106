// A move changes one board at most, and a search meets the same few boards again and again, so an
// evaluator does each board's share of the work once.
#pragma once

#include <vector>

#include "base/types.hpp"

namespace azul {

template <class Work>
class BoardCache {
 public:
  explicit BoardCache(int players) : entries_(players * kPerSeat) {}

  // fill(work) is called unless the key is known. Each seat has its own room, so one position's
  // boards never displace each other.
  template <class Fill>
  const Work& find(int seat, u64 key, Fill fill) {
    Entry& entry = entries_[seat * kPerSeat + (key >> 32) % kPerSeat];
    if (entry.key != key) {
      fill(entry.work);
      entry.key = key;
    }
    return entry.work;
  }

 private:
  static constexpr std::size_t kPerSeat = 512;

  struct Entry {
    u64 key = 0;
    Work work;
  };

  std::vector<Entry> entries_;
};

}  // namespace azul
