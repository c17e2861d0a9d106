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

using Units = std::array<i16, kTower>;
using HiddenTotals = std::array<Totals, kHidden * 4 / kBytes>;

// Adds the hidden layer's products with its first or second tower.
HiddenTotals add_tower(const NetworkWeights& weights, int which, const Units& inputs,
                       const HiddenTotals& totals) {
  // Several chains of additions run side by side, since each waits for the one before.
  constexpr int kRegisters = kHidden * 4 / kBytes;
  constexpr int kChains = 8 / kRegisters;
  std::array<HiddenTotals, kChains> chains = {totals};
  for (int pair = 0; pair < kTower / 2; pair += kChains) {
    AZUL_UNROLL for (int chain = 0; chain < kChains; ++chain) {
      const Totals both = input_pair(inputs.data(), pair + chain);
      const auto& row = weights.hidden[which * kTower / 2 + pair + chain];
      AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
        chains[chain][i] = add_products(chains[chain][i], both, load<Totals>(&row, i));
      }
    }
  }
  AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
    AZUL_UNROLL for (int chain = 1; chain < kChains; ++chain) chains[0][i] += chains[chain][i];
  }
  return chains[0];
}

// In 512 * 1024ths.
std::array<int, kOutputs> outputs_of(const NetworkWeights& weights, int stage,
                                     const HiddenTotals& hidden) {
  const auto sums = std::bit_cast<std::array<int, kHidden>>(hidden);
  std::array<i16, kHidden> units{};
  for (int unit = 0; unit < kHidden; ++unit) {
    units[unit] = static_cast<i16>(std::min(std::max(sums[unit] >> 10, 0), 16 * 512));
  }
  // The outputs take 16 bytes, so this layer uses such vectors on every instruction set.
  using Four [[gnu::vector_size(16)]] = u32;
  auto totals = std::bit_cast<Four>(weights.output_bias[stage]);
  const auto pairs = std::bit_cast<std::array<u32, kHidden / 2>>(units);
  AZUL_UNROLL for (int pair = 0; pair < kHidden / 2; ++pair) {
    totals +=
        baseline::products(Four{} + pairs[pair], std::bit_cast<Four>(weights.output[stage][pair]));
  }
  return std::bit_cast<std::array<int, kOutputs>>(totals);
}

constexpr int kPerLogit = 512 * 1024 / Estimate::kUnit;
constexpr int kPerMargin = kPerLogit / kMarginScale;

// Adds the rest of a seat's inputs to `tower`, and clips it.
Units units_of(const NetworkWeights& weights, Tower tower, const TowerRow& board,
               const SeatFeatures& features, int lead) {
  tower.add(board);
  tower.add(weights, features);
  tower.add(weights.leads[std::clamp(lead, -kMaxLead, kMaxLead) + kMaxLead]);
  AZUL_UNROLL for (Sums& sums : tower.sums) {
    const Signed top = Signed{} + 4 * 512;
    auto value = Signed(sums);
    value = value > 0 ? value : 0;
    sums = Sums(value < top ? value : top);
  }
  return std::bit_cast<Units>(tower.sums);
}

[[gnu::flatten]] Estimate for_two(const NetworkWeights& weights, const Situation& situation,
                                  const std::array<const TowerRow*, kMaxPlayers>& boards,
                                  const std::array<int, kMaxPlayers>& lead) {
  Tower table;
  table.add(weights, situation.table);
  alignas(64) std::array<Units, 2> towers;  // NOLINT(*-member-init)
  for (int turn = 0; turn < 2; ++turn) {
    towers[turn] = units_of(weights, table, *boards[turn], situation.seats[turn], lead[turn]);
  }
  auto hidden = std::bit_cast<HiddenTotals>(weights.hidden_bias);
  for (int turn = 0; turn < 2; ++turn) hidden = add_tower(weights, turn, towers[turn], hidden);
  const auto outputs = outputs_of(weights, situation.stage, hidden);
  return {.logit = {outputs[0] / kPerLogit, outputs[1] / kPerLogit},
          .margin = {outputs[2] / kPerMargin, outputs[3] / kPerMargin}};
}

[[gnu::flatten]] Estimate for_more(const NetworkWeights& weights, const Situation& situation,
                                   const std::array<const TowerRow*, kMaxPlayers>& boards,
                                   const std::array<int, kMaxPlayers>& lead) {
  const int players = weights.players;
  Tower table;
  table.add(weights, situation.table);
  alignas(64) std::array<Units, kMaxPlayers> towers;  // NOLINT(*-member-init)
  alignas(64) Units all{};
  for (int turn = 0; turn < players; ++turn) {
    Tower tower = table;
    tower.add(weights, situation.extras[turn]);
    towers[turn] = units_of(weights, tower, *boards[turn], situation.seats[turn], lead[turn]);
    for (int i = 0; i < kTower; ++i) all[i] = static_cast<i16>(all[i] + towers[turn][i]);
  }
  for (i16& unit : all) unit = static_cast<i16>((unit + 2) >> 2);

  const auto shared = add_tower(weights, 1, all, std::bit_cast<HiddenTotals>(weights.hidden_bias));
  std::array<std::array<int, kOutputs>, kMaxPlayers> outputs{};
  std::array<int, kMaxPlayers> scores{};
  for (int turn = 0; turn < players; ++turn) {
    outputs[turn] =
        outputs_of(weights, situation.stage, add_tower(weights, 0, towers[turn], shared));
    scores[turn] =
        situation.totals[turn] * Estimate::kUnit + outputs[turn][kScoreChange] / kPerMargin;
  }

  Estimate estimate = {.margin = leads(scores, players), .edge = edges(scores, players)};
  for (int turn = 0; turn < players; ++turn) {
    const i64 slope = Estimate::kUnit + outputs[turn][kLogitSlope] / kPerLogit;
    const i64 sloped = estimate.edge[turn] * slope / (i64{kMarginScale} * Estimate::kUnit);
    estimate.logit[turn] = outputs[turn][kLogitOffset] / kPerLogit +
                           static_cast<int>(std::clamp<i64>(sloped, -(1 << 30), 1 << 30));
    estimate.margin[turn] +=
        outputs[turn][kMarginChange] / kPerMargin - lead[turn] * Estimate::kUnit;
  }
  return estimate;
}
