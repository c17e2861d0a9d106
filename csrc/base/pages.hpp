// Zeroed memory for a large table, straight from the operating system.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>
#include <new>

namespace azul {

class Pages {
 public:
  Pages() = default;
  explicit Pages(std::size_t bytes) {
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    memory_ = Memory(start, Unmap{bytes});
#ifdef __linux__
    // A table is read at random, so small pages would cost a fault each and then many TLB misses.
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
  }

  template <class T>
  T* as() const {
    return static_cast<T*>(memory_.get());
  }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(void* start) const { munmap(start, bytes); }
  };
  using Memory = std::unique_ptr<void, Unmap>;

  Memory memory_{nullptr, Unmap{0}};
};

}  // namespace azul
