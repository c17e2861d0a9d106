// The solver's transposition table. An entry holds its whole key, and the key is a lossless code of
// everything that the value depends on, so a hit is never a collision.
#pragma once

#include <algorithm>
#include <atomic>
#include <utility>

#include "base/pages.hpp"
#include "base/random.hpp"
#include "base/team.hpp"

namespace azul {

// What is known of a position. Both bounds lie within +-1023.
struct Proven {
  int lower;
  int upper;
  int move;  // Below 512.
};

// The low 32 bits of a key's first word must be zero. An entry keeps its data there:
//   bits 0-10 lower, 11-21 upper, 22-30 move, 31 the bucket's lock (in its first entry)
template <std::size_t Words>
class ProofTable {
 public:
  using Key = std::array<u64, Words>;

  explicit ProofTable(std::size_t most_bytes)
      : most_buckets_(
            std::max<std::size_t>(most_bytes / sizeof(Bucket) * kGrowth / (kGrowth + 1), 1)) {
    size_ = most_buckets_;
    while (size_ > kFirstBuckets) size_ /= kGrowth;
    pages_ = Pages(size_ * sizeof(Bucket));
  }

  // The table starts small, so that a small solve has little to allocate and clear, and stays in
  // the cache. The old and the new table together never pass the limit.
  bool can_grow() const { return size_ * kGrowth <= most_buckets_; }
  i64 capacity() const { return static_cast<i64>(size_ * kEntries); }
  // `keep_going` is asked now and then. If it says no or throws, the entries not yet moved are
  // lost.
  void grow(const std::function<bool()>& keep_going) {
    const Pages old = std::exchange(pages_, Pages(size_ * kGrowth * sizeof(Bucket)));
    const std::size_t old_size = std::exchange(size_, size_ * kGrowth);
    for (std::size_t index = 0; index < old_size; ++index) {
      if (index % 8192 == 0 && !keep_going()) return;
      for (const Key& entry : old.as<Bucket>()[index].entries) {
        Key key = entry;
        key[0] &= ~kData;
        if (entry[0] != 0) put(bucket(key), key, entry[0] & kData, true);
      }
    }
  }

  // Buckets are locked only while several threads use the table.
  void share(bool shared) { shared_ = shared; }

  static u64 hash(const Key& key) {
    u64 rest = 0;
    for (std::size_t word = 2; word < Words; ++word) rest = mix(rest ^ key[word]);
    return fold(key[0] ^ rest, key[1], 0) * 0x9e3779b97f4a7c15;
  }
  void prefetch(const Key& key) { __builtin_prefetch(&bucket(key)); }

  bool find(const Key& key, Proven& proven) {
    Bucket& found = bucket(key);
    // Most look-ups miss, and a miss proves nothing, so it needs no lock.
    const auto begins_alike = [&key](Key& entry) {
      return (first_word(entry).load(std::memory_order_relaxed) & ~kData) == key[0];
    };
    if (shared_ && std::ranges::none_of(found.entries, begins_alike)) return false;
    const Lock lock(found, shared_);
    for (Key& entry : found.entries) {
      if (!matches(entry, key)) continue;
      const auto data =
          static_cast<int>(first_word(entry).load(std::memory_order_relaxed) & kData & ~kLocked);
      proven = {
          .lower = (data & 2047) - 1024, .upper = ((data >> 11) & 2047) - 1024, .move = data >> 22};
      return true;
    }
    return false;
  }

  // A position that was `costly` to search displaces the bucket's others more slowly.
  void store(const Key& key, const Proven& proven, bool costly) {
    Bucket& found = bucket(key);
    const Lock lock(found, shared_);
    put(found, key,
        static_cast<u64>((proven.lower + 1024) | (proven.upper + 1024) << 11 | proven.move << 22),
        costly);
  }

 private:
  static constexpr u64 kData = 0xffffffff;
  static constexpr u64 kLocked = u64{1} << 31;
  static constexpr std::size_t kEntries = Words == 2 ? 4 : 5;
  static constexpr std::size_t kGrowth = 4;
  static constexpr std::size_t kFirstBuckets = 1024;

  struct alignas(64) Bucket {
    std::array<Key, kEntries> entries;
  };

  // Another thread may be trying the lock at any time, so a first word is always read atomically.
  static std::atomic<u64>& first_word(Key& entry) {
    return reinterpret_cast<std::atomic<u64>&>(entry[0]);
  }

  class Lock {
   public:
    Lock(Bucket& bucket, bool needed) : word_(needed ? &first_word(bucket.entries[0]) : nullptr) {
      while (word_ != nullptr &&
             (word_->fetch_or(kLocked, std::memory_order_acquire) & kLocked) != 0) {
      }
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() {
      if (word_ != nullptr)
        word_->store(word_->load(std::memory_order_relaxed) & ~kLocked, std::memory_order_release);
    }

   private:
    std::atomic<u64>* word_;
  };

  Bucket& bucket(const Key& key) {
    return pages_.as<Bucket>()[static_cast<std::size_t>(high_product(hash(key), size_))];
  }

  static bool matches(Key& entry, const Key& key) {
    u64 differences = (first_word(entry).load(std::memory_order_relaxed) & ~kData) ^ key[0];
    for (std::size_t word = 1; word < Words; ++word) differences |= entry[word] ^ key[word];
    return differences == 0;
  }

  // Costly entries enter at the front and cheap ones in the middle. Both push the later ones out.
  static void put(Bucket& bucket, const Key& key, u64 data, bool costly) {
    auto& entries = bucket.entries;
    const auto write = [&entries](std::size_t index, const Key& from, u64 first) {
      std::atomic<u64>& word = first_word(entries[index]);
      word.store((first & ~kLocked) | (word.load(std::memory_order_relaxed) & kLocked),
                 std::memory_order_relaxed);
      std::copy(from.begin() + 1, from.end(), entries[index].begin() + 1);
    };
    std::size_t place = 0;
    while (place < kEntries && !matches(entries[place], key)) ++place;
    if (place == kEntries) {
      for (--place; place > (costly ? 0 : 1); --place) {
        write(place, entries[place - 1],
              first_word(entries[place - 1]).load(std::memory_order_relaxed));
      }
    }
    write(place, key, key[0] | data);
  }

  std::size_t most_buckets_;
  std::size_t size_;
  Pages pages_;
  bool shared_ = false;
};

}  // namespace azul
