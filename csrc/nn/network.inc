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

// A sum of rows, in registers.
template <int Width>
struct Adder {
  static constexpr int kRegisters = sizeof(Row<Width>) / kBytes;
  std::array<Sums, kRegisters> sums{};

  void add(const void* row) {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) sums[i] += load<Sums>(row, i);
  }
  // Four at a time, so lists are padded to that.
  void add(const Row<Width>* rows, const Feature* features, int count) {
    for (int first = 0; first < count; first += 4) {
      AZUL_UNROLL for (int index = 0; index < 4; ++index) add(&rows[features[first + index]]);
    }
  }
  void add(const Row<Width>* rows, const ByColor* features, int color, int count) {
    for (int first = 0; first < count; first += 4) {
      AZUL_UNROLL for (int index = 0; index < 4; ++index)
          add(&rows[features[first + index][color]]);
    }
  }
  void clip(int top) {
    const Signed most = Signed{} + static_cast<i16>(top * kPerUnit);
    AZUL_UNROLL for (Sums& sum : sums) {
      auto value = Signed(sum);
      value = value > 0 ? value : 0;
      sum = Sums(value < most ? value : most);
    }
  }
  void store(void* row) const {
    AZUL_UNROLL for (std::ptrdiff_t i = 0; i < kRegisters; ++i) {
      std::memcpy(static_cast<char*>(row) + i * kBytes, &sums[i], kBytes);
    }
  }
};

[[gnu::flatten]] void sum(const Network& network, const BoardInputs& inputs, BoardSum& sum) {
  Adder<kTower> tower;
  tower.add(network.tower_bias.data());
  tower.add(network.boards.data(), inputs.board.data(), network.shape.board_features);
  tower.store(&sum.tower);
  for (int color = 0; color < network.shape.colors; ++color) {
    Adder<2 * kColorUnits> cells;
    cells.add(network.cells.data(), inputs.cells.data(), color, network.shape.cell_features);
    cells.store(&sum.colors[color]);
  }
}

struct SeatUnits {
  Row<kTower> tower;
  Row<kColorUnits> colors;
};

template <int Players>
void add_towers(const Network& network, const Situation& situation, const BoardSums& boards,
                SeatUnits* units) {
  const auto lead = leads(situation.totals, Players);
  Adder<kTower> table;
  table.add(network.seats.data(), situation.table.data(), network.shape.table_features);
  for (int turn = 0; turn < Players; ++turn) {
    Adder<kTower> tower = table;
    tower.add(&boards[turn]->tower);
    tower.add(network.seats.data(), situation.seats[turn].own.data(), network.shape.seat_features);
    tower.add(&network.leads[std::clamp(lead[turn], -kMaxLead, kMaxLead) + kMaxLead]);
    tower.clip(kTowerTop);
    tower.store(&units[turn].tower);
  }
}

template <int Players>
void add_colors(const Network& network, const Situation& situation, const BoardSums& boards,
                SeatUnits* units, Insight& insight) {
  constexpr int kHalf = Adder<kColorUnits>::kRegisters;
  const Row<kColorUnits>* rows = network.colors.data();
  std::array<Adder<kColorUnits>, Players> pooled;
  for (int color = 0; color < network.shape.colors; ++color) {
    Adder<kColorUnits> shared;
    shared.add(network.color_bias.data());
    shared.add(rows, situation.colors.data(), color, 4);
    std::array<Adder<kColorUnits>, Players> own;
    AZUL_UNROLL for (int turn = 0; turn < Players; ++turn) {
      const SeatInputs& seat = situation.seats[turn];
      Adder<2 * kColorUnits> both;
      both.add(&boards[turn]->colors[color]);
      both.add(network.wants.data(), seat.wants.data(), color, 4);
      AZUL_UNROLL for (int i = 0; i < kHalf; ++i) {
        own[turn].sums[i] = both.sums[i];
        shared.sums[i] += both.sums[kHalf + i];
      }
      own[turn].add(&rows[seat.pace]);
      shared.add(&rows[seat.demands[color]]);
    }
    AZUL_UNROLL for (int turn = 0; turn < Players; ++turn) {
      AZUL_UNROLL for (int i = 0; i < kHalf; ++i) own[turn].sums[i] += shared.sums[i];
      own[turn].clip(kColorTop);
      AZUL_UNROLL for (int i = 0; i < kHalf; ++i) pooled[turn].sums[i] += own[turn].sums[i];
    }
    own[0].store(&insight.units[color]);
  }
  AZUL_UNROLL for (int turn = 0; turn < Players; ++turn) pooled[turn].store(&units[turn].colors);
}

using HiddenTotals = std::array<Totals, kHidden * 4 / kBytes>;

// Adds the products with the layer's first or second half, for each of several sets of inputs.
template <std::size_t Count>
void add_half(const Dense<2 * kSeatUnits, kHidden>& layer, int which, const SeatUnits* inputs,
              std::ptrdiff_t step, HiddenTotals* totals) {
  // Several chains of additions run side by side, since each waits for the one before.
  constexpr int kRegisters = kHidden * 4 / kBytes;
  constexpr int kChains = std::max<int>(8 / kRegisters / Count, 1);
  std::array<std::array<HiddenTotals, Count>, kChains> chains{};
  AZUL_UNROLL for (std::size_t set = 0; set < Count; ++set) chains[0][set] = totals[set];
  for (int first = 0; first < kSeatUnits / 2; first += kChains) {
    AZUL_UNROLL for (int chain = 0; chain < kChains; ++chain) {
      const std::ptrdiff_t pair = first + chain;
      const auto& row = layer.pairs[which * kSeatUnits / 2 + pair];
      AZUL_UNROLL for (std::ptrdiff_t set = 0; set < std::ptrdiff_t{Count}; ++set) {
        u32 bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(inputs + set * step) + 4 * pair, 4);
        HiddenTotals& sums = chains[chain][set];
        AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
          sums[i] = add_products(sums[i], Totals{} + bits, load<Totals>(&row, i));
        }
      }
    }
  }
  AZUL_UNROLL for (std::size_t set = 0; set < Count; ++set) {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
      AZUL_UNROLL for (int chain = 1; chain < kChains; ++chain) {
        chains[0][set][i] += chains[chain][set][i];
      }
      totals[set][i] = chains[0][set][i];
    }
  }
}

template <int Players>
void add_hidden(const Dense<2 * kSeatUnits, kHidden>& layer, const SeatUnits* units,
                HiddenTotals* totals) {
  // Seats share each load of the weights, as far as there are registers for their totals.
  constexpr int kRoom = std::min(kBytes / 16, Players);
  constexpr int kTogether = Players % kRoom == 0 ? kRoom : 1;
  totals[0] = std::bit_cast<HiddenTotals>(layer.bias);
  if constexpr (Players > 2) {
    Adder<kSeatUnits> all;
    AZUL_UNROLL for (int turn = 0; turn < Players; ++turn) all.add(&units[turn]);
    AZUL_UNROLL for (Sums& sum : all.sums) sum = (sum + 2) >> 2;
    SeatUnits quarter;  // NOLINT(*-member-init)
    all.store(&quarter);
    add_half<1>(layer, 1, &quarter, 0, totals);
  }
  AZUL_UNROLL for (int turn = 1; turn < Players; ++turn) totals[turn] = totals[0];
  for (int turn = 0; turn < Players; turn += kTogether) {
    add_half<kTogether>(layer, 0, units + turn, 1, totals + turn);
    if (Players == 2) add_half<kTogether>(layer, 1, units + 1 - turn, -1, totals + turn);
  }
}

std::array<u16, kHidden> hidden_units(const HiddenTotals& totals) {
  const auto sums = std::bit_cast<std::array<int, kHidden>>(totals);
  std::array<u16, kHidden> units{};
  for (int unit = 0; unit < kHidden; ++unit) {
    units[unit] = static_cast<u16>(std::min(std::max(sums[unit] >> 10, 0), kHiddenTop * kPerUnit));
  }
  return units;
}

// In kPerUnit * kPerWeight. They take 16 bytes, so every instruction set uses such vectors.
std::array<int, kOutputs> outputs_of(const Dense<kHidden, kOutputs>& layer,
                                     const std::array<u16, kHidden>& units) {
  auto totals = std::bit_cast<Four>(layer.bias);
  const auto pairs = std::bit_cast<std::array<u32, kHidden / 2>>(units);
  AZUL_UNROLL for (int pair = 0; pair < kHidden / 2; ++pair) {
    totals += products(Four{} + pairs[pair], std::bit_cast<Four>(layer.pairs[pair]));
  }
  return std::bit_cast<std::array<int, kOutputs>>(totals);
}

template <int Players>
[[gnu::flatten]] Estimate forward(const Network& network, const Situation& situation,
                                  const BoardSums& boards, Insight& insight) {
  constexpr int kPerLogit = kPerUnit * kPerWeight / Estimate::kUnit;
  constexpr int kPerMargin = kPerLogit / kMarginScale;
  std::array<SeatUnits, Players> units;  // NOLINT(*-member-init)
  add_towers<Players>(network, situation, boards, units.data());
  add_colors<Players>(network, situation, boards, units.data(), insight);
  std::array<HiddenTotals, Players> totals;  // NOLINT(*-member-init)
  add_hidden<Players>(network.hidden[situation.stage], units.data(), totals.data());

  std::array<std::array<int, kOutputs>, Players> outputs{};
  std::array<int, kMaxPlayers> scores{};
  AZUL_UNROLL for (int turn = 0; turn < Players; ++turn) {
    const std::array<u16, kHidden> hidden = hidden_units(totals[turn]);
    if (turn == 0) insight.units[kOfHidden] = hidden;
    outputs[turn] = outputs_of(network.output[output_copy(situation.stage, turn)], hidden);
    scores[turn] =
        situation.totals[turn] * Estimate::kUnit + outputs[turn][kScoreChange] / kPerMargin;
  }

  Estimate estimate = {.margin = leads(scores, Players), .edge = edges(scores, Players)};
  AZUL_UNROLL for (int turn = 0; turn < Players; ++turn) {
    const i64 slope = Estimate::kUnit + outputs[turn][kLogitSlope] / kPerLogit;
    const i64 logit = estimate.edge[turn] * slope / (i64{kMarginScale} * Estimate::kUnit) +
                      outputs[turn][kLogitOffset] / kPerLogit;
    estimate.logit[turn] = static_cast<int>(std::clamp<i64>(logit, -(1 << 30), 1 << 30));
    estimate.margin[turn] += outputs[turn][kMarginChange] / kPerMargin;
  }
  // One seat's gain is the other's loss. Weights of format 1 keep their estimates as they are.
  if (Players == 2 && network.has_policy) {
    estimate.margin[0] = (estimate.margin[0] - estimate.margin[1]) / 2;
    estimate.margin[1] = -estimate.margin[0];
  }
  return estimate;
}

[[gnu::flatten]] void rate(const Network& network, const Insight& insight,
                           std::span<const MoveInputs> moves, int* logits) {
  const Row<kColorUnits>* rows = network.moves.data();
  for (int index = 0; const MoveInputs& move : moves) {
    Totals totals{};
    AZUL_UNROLL for (int term = 0; term < MoveInputs::kTerms; ++term) {
      AZUL_UNROLL for (int i = 0; i < Adder<kColorUnits>::kRegisters; ++i) {
        totals = add_products(totals, load<Totals>(&rows[move.rows[term]], i),
                              load<Totals>(&insight.units[move.units[term]], i));
      }
    }
    Four four{};
    AZUL_UNROLL for (const Four part : std::bit_cast<std::array<Four, kBytes / 16>>(totals)) {
      four += part;
    }
    logits[index++] = static_cast<int>(four[0] + four[1] + four[2] + four[3]) /
                      (kPerUnit * kPerWeight / kRatingPerLogit);
  }
}

constexpr std::array<Kernels, 3> kKernels = {{
    {.sum = &sum, .forward = &forward<2>, .rate = &rate},
    {.sum = &sum, .forward = &forward<3>, .rate = &rate},
    {.sum = &sum, .forward = &forward<4>, .rate = &rate},
}};
