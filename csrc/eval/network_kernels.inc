// The network's arithmetic. Each instruction set includes this inside its own namespace, after
// defining kBytes, the register width. It then defines add_products.

using Sums [[gnu::vector_size(kBytes)]] = u16;
using Signed [[gnu::vector_size(kBytes)]] = i16;
using Totals [[gnu::vector_size(kBytes)]] = u32;

// Adds to each total the products of its two 16-bit halves of `a` and `b`.
Totals add_products(Totals totals, Totals a, Totals b);

template <class Vector>
Vector load(const void* from, int index) {
  Vector vector;
  std::memcpy(&vector, static_cast<const char*>(from) + std::ptrdiff_t{index} * kBytes, kBytes);
  return vector;
}

struct Tower {
  static constexpr int kRegisters = sizeof(TowerRow) / kBytes;
  std::array<Sums, kRegisters> sums{};

  void add(const TowerRow& row) {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) sums[i] += load<Sums>(&row, i);
  }
  template <std::size_t Count>
  void add(const NetworkWeights& weights, const std::array<Feature, Count>& features) {
    AZUL_UNROLL for (const Feature feature : features) add(weights.features[feature]);
  }
};

TowerRow sum(const NetworkWeights& weights, const BoardFeatures& features) {
  Tower tower;
  tower.add(weights, features);
  return std::bit_cast<TowerRow>(tower.sums);
}

// Two neighbouring inputs, in every element.
Totals input_pair(const i16* inputs, std::ptrdiff_t pair) {
  u32 bits = 0;
  std::memcpy(&bits, inputs + 2 * pair, sizeof bits);
  return Totals{} + bits;
}

std::array<i16, kHidden> hidden_layer(const NetworkWeights& weights, const i16* inputs) {
  // Several chains of additions run side by side, since each waits for the one before.
  constexpr int kRegisters = kHidden * 4 / kBytes;
  constexpr int kChains = 8 / kRegisters;
  std::array<std::array<Totals, kRegisters>, kChains> chains{};
  for (int pair = 0; pair < weights.players * kTower / 2; pair += kChains) {
    AZUL_UNROLL for (int chain = 0; chain < kChains; ++chain) {
      const Totals both = input_pair(inputs, pair + chain);
      AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
        chains[chain][i] =
            add_products(chains[chain][i], both, load<Totals>(&weights.hidden[pair + chain], i));
      }
    }
  }
  AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
    chains[0][i] += load<Totals>(&weights.hidden_bias, i);
    AZUL_UNROLL for (int chain = 1; chain < kChains; ++chain) chains[0][i] += chains[chain][i];
  }
  const auto totals = std::bit_cast<std::array<int, kHidden>>(chains[0]);
  std::array<i16, kHidden> units{};
  for (int unit = 0; unit < kHidden; ++unit) {
    units[unit] = static_cast<i16>(std::min(std::max(totals[unit] >> 10, 0), 16 * 512));
  }
  return units;
}

Estimate output_layer(const NetworkWeights& weights, int stage,
                      const std::array<i16, kHidden>& units) {
  // The outputs take 32 bytes, so this layer uses 16-byte vectors on every instruction set.
  using Four [[gnu::vector_size(16)]] = u32;
  const auto& rows = weights.output[stage];
  auto totals = std::bit_cast<std::array<Four, 2>>(weights.output_bias[stage]);
  const auto pairs = std::bit_cast<std::array<u32, kHidden / 2>>(units);
  AZUL_UNROLL for (int pair = 0; pair < kHidden / 2; ++pair) {
    const auto row = std::bit_cast<std::array<Four, 2>>(rows[pair]);
    totals[0] += baseline::products(Four{} + pairs[pair], row[0]);
    totals[1] += baseline::products(Four{} + pairs[pair], row[1]);
  }
  Estimate outputs;
  for (int turn = 0; turn < kMaxPlayers; ++turn) {
    constexpr int kPerUnit = 512 * 1024 / Estimate::kUnit;
    outputs.logit[turn] = static_cast<int>(totals[0][turn]) / kPerUnit;
    outputs.margin[turn] = static_cast<int>(totals[1][turn]) / (kPerUnit / kMarginScale);
  }
  return outputs;
}

[[gnu::flatten]] Estimate forward(const NetworkWeights& weights, const Situation& situation,
                                  const std::array<const TowerRow*, kMaxPlayers>& boards,
                                  const std::array<int, kMaxPlayers>& lead) {
  Tower table;
  table.add(weights, situation.table);
  alignas(64) std::array<i16, std::size_t{kMaxPlayers} * kTower> inputs;  // NOLINT(*-member-init)
  for (int turn = 0; turn < weights.players; ++turn) {
    Tower tower = table;
    tower.add(*boards[turn]);
    tower.add(weights, situation.seats[turn]);
    tower.add(weights.leads[std::clamp(lead[turn], -kMaxLead, kMaxLead) + kMaxLead]);
    AZUL_UNROLL for (int i = 0; i < Tower::kRegisters; ++i) {
      const Signed top = Signed{} + 4 * 512;
      auto value = Signed(tower.sums[i]);
      value = value > 0 ? value : 0;
      value = value < top ? value : top;
      std::memcpy(&inputs[turn * kTower + i * kBytes / 2], &value, kBytes);
    }
  }
  return output_layer(weights, situation.stage, hidden_layer(weights, inputs.data()));
}
