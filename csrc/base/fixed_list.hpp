// A list with its storage inline, for hot loops.
#pragma once

#include <array>
#include <cassert>

namespace azul {

// Items past size() are left uninitialised on purpose: making a list costs one store.
template <class T, int Capacity>
class FixedList {  // NOLINT(cppcoreguidelines-pro-type-member-init)
 public:
  void push(const T& item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }

  void clear() { size_ = 0; }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  const T& back() const { return items_[size_ - 1]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

 private:
  std::array<T, Capacity> items_;
  int size_ = 0;
};

}  // namespace azul
