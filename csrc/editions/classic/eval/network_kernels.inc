// The networks' arithmetic. Each instruction set includes this inside its own namespace, after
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

// A sum of rows, in registers.
template <int Width>
struct Adder {
  static constexpr int kRegisters = sizeof(Row<Width>) / kBytes;
  std::array<Sums, kRegisters> sums{};

  void add(const Row<Width>& row) {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) sums[i] += load<Sums>(&row, i);
  }
  template <std::size_t Rows, std::size_t Count>
  void add(const std::array<Row<Width>, Rows>& rows, const std::array<Feature, Count>& features) {
    AZUL_UNROLL for (const Feature feature : features) add(rows[feature]);
  }

  Row<Width> row() const { return std::bit_cast<Row<Width>>(sums); }
  Row<Width> clipped(int top) {
    const Signed most = Signed{} + static_cast<i16>(top * 512);
    AZUL_UNROLL for (Sums& sum : sums) {
      auto value = Signed(sum);
      value = value > 0 ? value : 0;
      sum = Sums(value < most ? value : most);
    }
    return row();
  }
};

using HiddenTotals = std::array<Totals, kHidden * 4 / kBytes>;

// Adds the products with the layer's first or second half, for each of several sets of inputs.
template <int Half, std::size_t Count, class Inputs>
std::array<HiddenTotals, Count> add_half(const Dense<2 * Half, kHidden>& layer, int which,
                                         const Inputs* inputs, const HiddenTotals& totals) {
  static_assert(sizeof(Inputs) == Half * sizeof(i16));
  // Several chains of additions run side by side, since each waits for the one before.
  constexpr int kRegisters = kHidden * 4 / kBytes;
  constexpr int kChains = 8 / kRegisters / Count;
  std::array<std::array<HiddenTotals, Count>, kChains> chains{};
  chains[0].fill(totals);
  for (int first = 0; first < Half / 2; first += kChains) {
    AZUL_UNROLL for (int chain = 0; chain < kChains; ++chain) {
      const std::ptrdiff_t pair = first + chain;
      const auto& row = layer.pairs[which * Half / 2 + pair];
      AZUL_UNROLL for (std::size_t set = 0; set < Count; ++set) {
        u32 bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(inputs + set) + 4 * pair, sizeof bits);
        HiddenTotals& sums = chains[chain][set];
        AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
          sums[i] = add_products(sums[i], Totals{} + bits, load<Totals>(&row, i));
        }
      }
    }
  }
  AZUL_UNROLL for (int chain = 1; chain < kChains; ++chain) {
    AZUL_UNROLL for (std::size_t set = 0; set < Count; ++set) {
      AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) chains[0][set][i] += chains[chain][set][i];
    }
  }
  return chains[0];
}

// In 512 * 1024ths.
std::array<int, kOutputs> outputs_of(const OutputLayer& layer, const HiddenTotals& hidden) {
  const auto sums = std::bit_cast<std::array<int, kHidden>>(hidden);
  std::array<i16, kHidden> units{};
  for (int unit = 0; unit < kHidden; ++unit) {
    units[unit] = static_cast<i16>(std::min(std::max(sums[unit] >> 10, 0), kHiddenTop * 512));
  }
  // The outputs take 16 bytes, so this layer uses such vectors on every instruction set.
  using Four [[gnu::vector_size(16)]] = u32;
  auto totals = std::bit_cast<Four>(layer.bias);
  const auto pairs = std::bit_cast<std::array<u32, kHidden / 2>>(units);
  AZUL_UNROLL for (int pair = 0; pair < kHidden / 2; ++pair) {
    totals += baseline::products(Four{} + pairs[pair], std::bit_cast<Four>(layer.pairs[pair]));
  }
  return std::bit_cast<std::array<int, kOutputs>>(totals);
}

constexpr int kPerLogit = 512 * 1024 / Estimate::kUnit;
constexpr int kPerMargin = kPerLogit / kMarginScale;

Network::Sum pair_sum(const Network::Weights& weights, const BoardFeatures& features) {
  Adder<kTower> tower;
  tower.add(weights.features, features);
  return tower.row();
}

[[gnu::flatten]] Estimate pair_forward(const Network::Weights& weights,
                                       const PairInputs::Situation& situation,
                                       const Network::Sums& boards,
                                       const std::array<int, kMaxPlayers>& lead) {
  Adder<kTower> table;
  table.add(weights.features, situation.table);
  std::array<Row<kTower>, 2> towers;  // NOLINT(*-member-init)
  for (int turn = 0; turn < 2; ++turn) {
    Adder<kTower> tower = table;
    tower.add(*boards[turn]);
    tower.add(weights.features, situation.seats[turn]);
    tower.add(weights.leads[lead[turn]]);
    towers[turn] = tower.clipped(kTowerTop);
  }
  auto hidden = std::bit_cast<HiddenTotals>(weights.hidden.bias);
  for (int turn = 0; turn < 2; ++turn) {
    hidden = add_half<kTower, 1>(weights.hidden, turn, &towers[turn], hidden)[0];
  }
  const auto outputs = outputs_of(weights.output[situation.stage], hidden);
  return {.logit = {outputs[0] / kPerLogit, outputs[1] / kPerLogit},
          .margin = {outputs[2] / kPerMargin, outputs[3] / kPerMargin}};
}

[[gnu::flatten]] SeatNetwork::Sum seat_sum(const SeatNetwork::Weights& weights,
                                           const SeatInputs::Features& features) {
  SeatNetwork::Sum sum;  // NOLINT(*-member-init)
  Adder<kTower> tower;
  tower.add(weights.tower_bias);
  tower.add(weights.boards, features.board);
  sum.tower = tower.row();
  for (int color = 0; color < kColors; ++color) {
    Adder<2 * kColorUnits> cells;
    cells.add(weights.cells, features.cells[color]);
    sum.colors[color] = std::bit_cast<std::array<Row<kColorUnits>, 2>>(cells.sums);
  }
  return sum;
}

struct SeatUnits {
  Row<kTower> tower;
  Row<kColorUnits> colors;
};

// Those of a seat that nobody takes are zero.
std::array<SeatUnits, kMaxPlayers> seat_units(const SeatNetwork::Weights& weights,
                                              const SeatInputs::Situation& situation,
                                              const SeatNetwork::Sums& boards,
                                              const std::array<int, kMaxPlayers>& lead) {
  std::array<Adder<kColorUnits>, kColors> shared;
  for (int color = 0; color < kColors; ++color) {
    shared[color].add(weights.color_bias);
    shared[color].add(weights.colors, situation.colors[color]);
    for (int turn = 0; turn < weights.players; ++turn) {
      shared[color].add(boards[turn]->colors[color][1]);
    }
  }
  std::array<SeatUnits, kMaxPlayers> units;  // NOLINT(*-member-init)
  units.back() = {};
  for (int turn = 0; turn < weights.players; ++turn) {
    Adder<kTower> tower;
    tower.add(boards[turn]->tower);
    tower.add(weights.seats, situation.seats[turn]);
    tower.add(weights.leads[lead[turn]]);
    Adder<kColorUnits> pooled;
    AZUL_UNROLL for (int color = 0; color < kColors; ++color) {
      Adder<kColorUnits> own = shared[color];
      own.add(boards[turn]->colors[color][0]);
      own.add(weights.colors[situation.picks[turn]]);
      pooled.add(own.clipped(kColorTop));
    }
    units[turn] = {.tower = tower.clipped(kTowerTop), .colors = pooled.row()};
  }
  return units;
}

[[gnu::flatten]] Estimate seat_forward(const SeatNetwork::Weights& weights,
                                       const SeatInputs::Situation& situation,
                                       const SeatNetwork::Sums& boards,
                                       const std::array<int, kMaxPlayers>& lead) {
  const int players = weights.players;
  const std::array<SeatUnits, kMaxPlayers> units = seat_units(weights, situation, boards, lead);
  std::array<Sums, sizeof(SeatUnits) / kBytes> all{};
  AZUL_UNROLL for (int i = 0; i < std::ssize(all); ++i) {
    AZUL_UNROLL for (const SeatUnits& own : units) all[i] += load<Sums>(&own, i);
    all[i] = (all[i] + 2) >> 2;
  }
  const auto& layer = weights.hidden[situation.stage];
  const HiddenTotals shared =
      add_half<kSeatUnits, 1>(layer, 1, &all, std::bit_cast<HiddenTotals>(layer.bias))[0];

  // Seats share each load of the weights, as far as there are registers for their totals.
  constexpr int kTogether = kBytes / 16;
  std::array<std::array<int, kOutputs>, kMaxPlayers> outputs{};
  std::array<int, kMaxPlayers> scores{};
  for (int first = 0; first < players; first += kTogether) {
    const auto hidden = add_half<kSeatUnits, kTogether>(layer, 0, &units[first], shared);
    AZUL_UNROLL for (int set = 0; set < kTogether; ++set) {
      const int turn = first + set;
      outputs[turn] = outputs_of(weights.output[situation.stage], hidden[set]);
      scores[turn] =
          situation.totals[turn] * Estimate::kUnit + outputs[turn][kScoreChange] / kPerMargin;
    }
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

constexpr Network::Kernels kPairKernels = {.sum = &pair_sum, .forward = &pair_forward};
constexpr SeatNetwork::Kernels kSeatKernels = {.sum = &seat_sum, .forward = &seat_forward};
