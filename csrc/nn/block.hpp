// A block of features with several dimensions, and the lists that they are written to.
#pragma once

#include <algorithm>
#include <cassert>

#include "nn/inputs.hpp"

namespace azul::nn {

template <int... Sizes>
struct Block {
  int first;

  constexpr int end() const { return first + (Sizes * ...); }

  // A value outside its dimension counts as the nearest within.
  constexpr int operator()(auto... values) const {
    static_assert(sizeof...(values) == sizeof...(Sizes));
    int index = 0;
    ((index = index * Sizes + std::clamp(static_cast<int>(values), 0, Sizes - 1)), ...);
    return first + index;
  }
};

// Appends features of one copy of a table. What is not written stays padding.
class FeatureWriter {
 public:
  template <std::size_t Size>
  explicit FeatureWriter(std::array<Feature, Size>& list, int copy = 0)
      : next_(list.data()), end_(list.data() + Size), copy_(copy) {
    list = {};
  }

  void operator()(int feature) {
    assert(next_ != end_);
    *next_++ = feature_at(copy_ + feature);
  }

 private:
  Feature* next_;
  [[maybe_unused]] Feature* end_;
  int copy_;
};

// One color's, in a copy of a table.
inline void set_color(ByColor* list, int color, int copy, std::initializer_list<int> features) {
  for (int index = 0; const int feature : features) {
    list[index++][color] = feature_at(feature == kNone ? kNone : copy + feature);
  }
}

}  // namespace azul::nn
