#include "nn/network.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include <cstring>

namespace azul::nn {
namespace {

template <int Width>
std::vector<Row<Width>> rows_of(std::span<const int> weights) {
  std::vector<Row<Width>> rows(weights.size() / Width);
  for (std::size_t index = 0; index < weights.size(); ++index) {
    rows[index / Width].values[index % Width] = static_cast<u16>(weights[index]);
  }
  return rows;
}

template <int Width>
std::vector<Row<Width>> table_of(std::span<const int> weights) {
  std::vector<Row<Width>> rows = rows_of<Width>(weights);
  rows[kNone] = {};
  return rows;
}

std::vector<Row<kTower>> lead_rows(std::span<const int> weights) {
  std::vector<Row<kTower>> rows(2 * kMaxLead + 1);
  for (int lead = -kMaxLead; lead <= kMaxLead; ++lead) {
    for (int unit = 0; unit < kTower; ++unit) {
      rows[lead + kMaxLead].values[unit] = static_cast<u16>((i64{lead} * weights[unit] + 4) >> 3);
    }
  }
  return rows;
}

template <int Inputs, int Units>
std::vector<Dense<Inputs, Units>> layers_of(std::span<const int> weights,
                                            std::span<const int> biases) {
  std::vector<Dense<Inputs, Units>> layers(biases.size() / Units);
  for (std::size_t copy = 0; copy < layers.size(); ++copy) {
    for (std::size_t unit = 0; unit < Units; ++unit) {
      layers[copy].bias[unit] = biases[copy * Units + unit];
      for (std::size_t input = 0; input < Inputs; ++input) {
        layers[copy].pairs[input / 2][unit][input % 2] =
            static_cast<i16>(weights[(copy * Inputs + input) * Units + unit]);
      }
    }
  }
  return layers;
}

using Four [[gnu::vector_size(16)]] = u32;

// For each element, the sum of the products of its two signed halves.
Four products(Four a, Four b) {
#ifdef __x86_64__
  return Four(_mm_madd_epi16(__m128i(a), __m128i(b)));
#elif defined(__wasm_simd128__)
  return Four(wasm_i32x4_dot_i16x8(v128_t(a), v128_t(b)));
#else
  using Ints [[gnu::vector_size(16)]] = int;
  const auto high = [](Four both) { return Four(Ints(both) >> 16); };
  return high(a) * high(b) + high(a << 16) * high(b << 16);
#endif
}

namespace baseline {
constexpr int kBytes = 16;
#include "nn/network.inc"

Totals add_products(Totals totals, Totals a, Totals b) { return totals + products(a, b); }
}  // namespace baseline

#ifdef __x86_64__
AZUL_TARGET_BEGIN(AZUL_AVX2)
namespace avx2 {
constexpr int kBytes = 32;
#include "nn/network.inc"  // NOLINT(readability-duplicate-include)

Totals add_products(Totals totals, Totals a, Totals b) {
  return totals + Totals(_mm256_madd_epi16(__m256i(a), __m256i(b)));
}
}  // namespace avx2
AZUL_TARGET_END

AZUL_TARGET_BEGIN(AZUL_AVX512)
namespace avx512 {
constexpr int kBytes = 64;
#include "nn/network.inc"  // NOLINT(readability-duplicate-include)

Totals add_products(Totals totals, Totals a, Totals b) {
  return Totals(_mm512_dpwssd_epi32(__m512i(totals), __m512i(a), __m512i(b)));
}
}  // namespace avx512
AZUL_TARGET_END
#endif

}  // namespace

Network::Network(const Shape& shape, const Arrays<const int>& arrays)
    : shape(shape),
      boards(table_of<kTower>(arrays[kBoards])),
      seats(table_of<kTower>(arrays[kSeats])),
      leads(lead_rows(arrays[kLead])),
      tower_bias(rows_of<kTower>(arrays[kTowerBias])),
      cells(table_of<2 * kColorUnits>(arrays[kCells])),
      wants(table_of<2 * kColorUnits>(arrays[kWants])),
      colors(table_of<kColorUnits>(arrays[kColorRows])),
      color_bias(rows_of<kColorUnits>(arrays[kColorBias])),
      hidden(layers_of<2 * kSeatUnits, kHidden>(arrays[kHiddenLayer], arrays[kHiddenBias])),
      output(layers_of<kHidden, kOutputs>(arrays[kOutputLayer], arrays[kOutputBias])),
      moves(table_of<kColorUnits>(arrays[kMoves])),
      greedy(arrays[kGreedy].begin(), arrays[kGreedy].end()),
      has_policy(std::ranges::any_of(arrays[kMoves], [](int weight) { return weight != 0; })) {}

Kernels kernels_for([[maybe_unused]] Cpu cpu, int players) {
#ifdef __x86_64__
  if (cpu == Cpu::kAvx512) return avx512::kKernels[players - kMinPlayers];
  if (cpu == Cpu::kAvx2) return avx2::kKernels[players - kMinPlayers];
#endif
  return baseline::kKernels[players - kMinPlayers];
}

}  // namespace azul::nn
