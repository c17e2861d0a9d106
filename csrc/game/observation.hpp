// A position as bytes for a learner. Seats are listed in turn order from the one that looks.
#pragma once

#include <functional>
#include <numeric>
#include <string_view>
#include <vector>

namespace azul {

// Whoever changes a layout must raise this, and keep the old one available.
constexpr int kObservationVersion = 1;

struct Field {
  std::string_view name;
  std::vector<int> shape;
  int high;  // No byte of the field exceeds it.
};
using Layout = std::vector<Field>;

inline int size_of(const Layout& layout) {
  int size = 0;
  for (const Field& field : layout) {
    size += std::reduce(field.shape.begin(), field.shape.end(), 1, std::multiplies());
  }
  return size;
}

}  // namespace azul
