#include "editions/classic/eval/training.hpp"

namespace azul::classic {

Feature highest(std::span<const Feature> features) {
  Feature most = 0;
  for (const Feature feature : features) most = std::max(most, feature);
  return most;
}

void add_to_rows(std::span<const Feature> features, std::span<const float> gradient, float* rows) {
  for (const Feature feature : features) {
    if (feature == feature::kNone) continue;
    float* __restrict row = rows + feature * gradient.size();
    for (std::size_t column = 0; column < gradient.size(); ++column)
      row[column] += gradient[column];
  }
}

}  // namespace azul::classic
