// Memory for a large table or tree, straight from the operating system, and so given back at once.
// The heap would keep many times as much for each thread that makes and drops players.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstring>
#include <memory>
#include <new>

namespace azul {

class Pages {
 public:
  Pages() = default;
  explicit Pages(std::size_t bytes, bool zeroed = true) {
    if (on_heap(bytes)) {
      memory_ = Memory(operator new(bytes, kAlignment), Release{bytes});
      if (zeroed) std::memset(memory_.get(), 0, bytes);
      return;
    }
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    memory_ = Memory(start, Release{bytes});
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
  static constexpr std::align_val_t kAlignment{128};

  // WebAssembly has no pages that stay unused until they are touched.
  static bool on_heap([[maybe_unused]] std::size_t bytes) {
#ifdef __wasm__
    return true;
#else
    return bytes < 65536;
#endif
  }

  struct Release {
    std::size_t bytes;
    void operator()(void* start) const {
      if (on_heap(bytes)) {
        operator delete(start, kAlignment);
      } else {
        munmap(start, bytes);
      }
    }
  };
  using Memory = std::unique_ptr<void, Release>;

  Memory memory_{nullptr, Release{0}};
};

}  // namespace azul
