// The transposition table of the playing search. It verifies only 28 bits of a hash beyond those
// that pick the slot, which is enough for play and not for proof: the solver has its own table.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <optional>

#include "base/pages.hpp"
#include "base/types.hpp"

namespace azul {

class HintTable {
 public:
  static constexpr int kResolved = 127;  // The depth of a value that met no horizon.

  struct Hint {
    int value;
    int depth;
    Action action;
    bool at_least;  // The true value is at least `value`,
    bool at_most;   // and at most.
  };

  explicit HintTable(std::size_t bytes)
      : size_(std::bit_floor(std::max(bytes / sizeof(u64), std::size_t{2}))),
        pages_(size_ * sizeof(u64)) {}

  void clear() { std::fill_n(pages_.as<u64>(), size_, 0); }

  std::optional<Hint> find(u64 hash) {
    for (const u64 index : {hash, hash ^ 1}) {
      const u64 word = slot(index).load(std::memory_order_relaxed);
      if (matches(word, hash)) {
        return Hint{.value = static_cast<i16>(word),
                    .depth = depth_of(word),
                    .action = static_cast<Action>((word >> 23) & 2047),
                    .at_least = ((word >> 34) & 1) != 0,
                    .at_most = ((word >> 35) & 1) != 0};
      }
    }
    return std::nullopt;
  }

  // Of a pair of slots, the hint takes its own position's, or else the shallower one.
  void store(u64 hash, const Hint& hint) {
    const u64 first = slot(hash).load(std::memory_order_relaxed);
    const u64 second = slot(hash ^ 1).load(std::memory_order_relaxed);
    const bool takes_second =
        !matches(first, hash) && (matches(second, hash) || depth_of(second) < depth_of(first));
    const u64 word = static_cast<u16>(hint.value) | static_cast<u64>(hint.depth) << 16 |
                     u64{hint.action} << 23 | u64{hint.at_least} << 34 | u64{hint.at_most} << 35 |
                     hash >> kKeyShift << kKeyShift;
    slot(hash ^ u64{takes_second}).store(word, std::memory_order_relaxed);
  }

  void prefetch(u64 hash) const { __builtin_prefetch(&slot(hash)); }

 private:
  // A slot is one word, so threads never see half of one:
  //   bits 0-15 value, 16-22 depth, 23-33 action, 34 at_least, 35 at_most, 36-63 hash
  static constexpr int kKeyShift = 36;

  static bool matches(u64 word, u64 hash) { return word != 0 && (word ^ hash) >> kKeyShift == 0; }
  static int depth_of(u64 word) { return static_cast<int>((word >> 16) & 127); }
  std::atomic<u64>& slot(u64 hash) const {
    return pages_.as<std::atomic<u64>>()[hash & (size_ - 1)];
  }

  std::size_t size_;
  Pages pages_;
};

}  // namespace azul
