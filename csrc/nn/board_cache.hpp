// A move changes one board at most, and a search meets the same few boards again and again, so an
// evaluator does each board's share of the work once.
#pragma once

#include "base/pages.hpp"
#include "base/types.hpp"

namespace azul {

template <class Work>
class BoardCache {
 public:
  // The room for a seat is a power of two.
  BoardCache(int players, u32 per_seat)
      : per_seat_(per_seat), entries_(players * per_seat_ * sizeof(Entry)) {}

  // fill(work) is called unless the key is known. Each seat has its own room, so one position's
  // boards never displace each other.
  template <class Fill>
  const Work& find(int seat, u64 key, Fill fill) {
    Entry& entry = entries_.as<Entry>()[seat * per_seat_ + ((key >> 32) & (per_seat_ - 1))];
    if (entry.key != key) {
      fill(entry.work);
      entry.key = key;
    }
    return entry.work;
  }

 private:
  struct Entry {
    u64 key;  // 0 until it is used.
    Work work;
  };

  std::size_t per_seat_;
  Pages entries_;
};

}  // namespace azul
