// The nodes of a tree search, shared by its threads without locks.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <span>

#include "base/pages.hpp"
#include "base/types.hpp"

namespace azul {

struct TreeNode {
  static constexpr u32 kUnexpanded = 0;
  static constexpr u32 kExpanding = 1;

  // Sums for the seat that played `action`. A visit counts from the way down, so that until its
  // result arrives it looks like a loss and steers other threads elsewhere.
  std::atomic<double> reward = 0;
  std::atomic<u32> visits = 0;
  std::atomic<u32> first_child = kUnexpanded;  // Children lie together, by falling prior.
  float prior = 0;
  Action action = kNoAction;
  u16 children = 0;

  // Once best play from here is known to end the game: its winners, with bit n for seat n.
  std::atomic<u8> winners = 0;
  // The winners do not depend on anyone else's choices; with more than two seats they may.
  std::atomic<bool> proven = false;

  bool expanded() const { return first_child.load(std::memory_order_acquire) > kExpanding; }
  bool settled() const { return winners.load(std::memory_order_acquire) != 0; }
};

// A block of nodes, of which only those handed out are ever touched, and so take up memory.
class NodePool {
 public:
  explicit NodePool(std::size_t bytes)
      : capacity_(std::clamp<std::size_t>(bytes / sizeof(TreeNode), kFewest, kMost)),
        pages_(capacity_ * sizeof(TreeNode), false),
        nodes_(pages_.as<TreeNode>()) {}

  void clear() { used_ = kFirst; }
  bool half_full() const { return used_ > capacity_ / 2; }
  bool has_room(int count) const {
    return used_.load(std::memory_order_relaxed) + count <= capacity_;
  }

  // The index of the first of `count` new nodes, or TreeNode::kUnexpanded when the pool is full.
  u32 take(int count) {
    const std::size_t first = used_.fetch_add(count, std::memory_order_relaxed);
    if (first + count > capacity_) return TreeNode::kUnexpanded;
    std::uninitialized_default_construct_n(nodes_ + first, count);
    return static_cast<u32>(first);
  }

  TreeNode& operator[](u32 index) { return nodes_[index]; }
  std::span<TreeNode> children(const TreeNode& parent) {
    if (!parent.expanded()) return {};
    return {nodes_ + parent.first_child.load(std::memory_order_relaxed), parent.children};
  }

 private:
  static constexpr std::size_t kFirst = 2;     // Lower indexes have other meanings.
  static constexpr std::size_t kFewest = 512;  // A root and its children always fit.
  static constexpr std::size_t kMost = std::size_t{1} << 31;

  std::size_t capacity_;
  Pages pages_;
  TreeNode* nodes_;
  std::atomic<std::size_t> used_ = kFirst;
};

}  // namespace azul
