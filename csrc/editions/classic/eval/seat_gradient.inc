// The passes through the layers. Each instruction set includes this inside its own namespace, after
// defining kBytes, the register width. No sum runs across a register, so all give the same bits.

using Floats [[gnu::vector_size(kBytes)]] = float;
constexpr std::ptrdiff_t kLanes = kBytes / sizeof(float);

template <int Width>
struct Vector {
  static constexpr int kRegisters = Width / kLanes;
  std::array<Floats, kRegisters> parts{};

  static Floats load(const float* from, int index) {
    Floats part;
    std::memcpy(&part, from + index * kLanes, kBytes);
    return part;
  }
  const float* data() const { return reinterpret_cast<const float*>(parts.data()); }
  float* data() { return reinterpret_cast<float*>(parts.data()); }

  void add(const float* row) {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) parts[i] += load(row, i);
  }
  void add(const float* row, float times) {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) parts[i] += load(row, i) * times;
  }
  void add_to(float* row) const {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
      const Floats sum = load(row, i) + parts[i];
      std::memcpy(row + i * kLanes, &sum, kBytes);
    }
  }

  // Padding is skipped, whatever its row holds.
  void gather(std::span<const float> rows, const Feature* features, int count) {
    Vector sum = *this;
    for (const Feature feature : std::span(features, count)) {
      if (feature != feature::kNone) sum.add(&rows[std::size_t{feature} * Width]);
    }
    *this = sum;
  }
  void scatter(std::span<float> rows, const Feature* features, int count) const {
    const Vector copy = *this;
    for (const Feature feature : std::span(features, count)) {
      if (feature != feature::kNone) copy.add_to(&rows[std::size_t{feature} * Width]);
    }
  }

  void clip(float top) {
    AZUL_UNROLL for (Floats& part : parts) {
      part = part > 0 ? part : 0;
      part = part < top ? part : top;
    }
  }
  // Of slopes: those of clipped units are zero.
  void gate(const Vector& units, float top) {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
      parts[i] = units.parts[i] > 0 ? parts[i] : 0;
      parts[i] = units.parts[i] < top ? parts[i] : 0;
    }
  }
};

// One stage's samples, each forward and then back.
class Passes {
 public:
  Passes(const Weights& weights, int stage, const Gradient& gradient)
      : weights_(weights), gradient_(gradient), stage_(stage), transposed_(kLayer) {
    for (std::size_t input = 0; input < kInputs; ++input) {
      for (std::size_t unit = 0; unit < kHidden; ++unit) {
        transposed_[unit * kInputs + input] =
            weights.hidden[stage_ * kLayer + input * kHidden + unit];
      }
    }
  }

  float run(const SeatSample& sample) {
    forward_from_features(sample);
    Outputs outputs = forward_from_units(sample.players);
    const float loss = back_from_loss(sample, outputs);
    back_to_features(sample, back_to_units(sample.players, outputs));
    return loss;
  }

 private:
  static constexpr std::size_t kInputs = std::size_t{2} * kSeatUnits;
  static constexpr std::size_t kLayer = kInputs * kHidden;
  using Units = std::array<Vector<kSeatUnits>, kMaxPlayers>;
  using Hidden = std::array<Vector<kHidden>, kMaxPlayers>;

  void forward_from_features(const SeatSample& sample) {
    std::array<Vector<kColorUnits>, kColors> shared;
    for (std::ptrdiff_t color = 0; color < kColors; ++color) {
      shared[color].add(weights_.color_bias.data());
      shared[color].gather(weights_.colors, sample.colors + color * kColorWidth, kColorWidth);
    }
    std::array<int, kMaxPlayers> totals{};
    std::copy_n(sample.totals, sample.players, totals.begin());
    const auto lead = leads(totals, sample.players);
    for (std::ptrdiff_t turn = 0; turn < sample.players; ++turn) {
      leads_[turn] = static_cast<float>(std::clamp(lead[turn], -kMaxLead, kMaxLead)) / kMarginScale;
      Vector<kTower> tower;
      tower.add(weights_.tower_bias.data());
      tower.add(weights_.lead.data(), leads_[turn]);
      tower.gather(weights_.boards, sample.boards + turn * sample.board_width, sample.board_width);
      tower.gather(weights_.seats, sample.seats + turn * kSeatWidth, kSeatWidth);
      tower.clip(kTowerTop);
      towers_[turn] = tower;
      for (int color = 0; color < kColors; ++color) {
        Vector<2 * kColorUnits> cells;
        cells.gather(weights_.cells, sample.cells + (turn * kColors + color) * kCellWidth,
                     kCellWidth);
        colors_[turn][color] = {};
        colors_[turn][color].add(cells.data());
        shared[color].add(cells.data() + kColorUnits);
      }
    }
    units_ = {};
    all_ = {};
    for (int turn = 0; turn < sample.players; ++turn) {
      towers_[turn].add_to(units_[turn].data());
      for (int color = 0; color < kColors; ++color) {
        Vector<kColorUnits>& own = colors_[turn][color];
        own.add(shared[color].data());
        own.gather(weights_.colors, sample.picks + turn, 1);
        own.clip(kColorTop);
        own.add_to(units_[turn].data() + kTower);
      }
      all_.add(units_[turn].data(), 0.25F);
    }
  }

  Outputs forward_from_units(int players) {
    const float* layer = &weights_.hidden[stage_ * kLayer];
    Vector<kHidden> shared;
    Hidden hidden;
    for (std::ptrdiff_t input = 0; input < kSeatUnits; ++input) {
      shared.add(layer + (kSeatUnits + input) * kHidden, all_.data()[input]);
      AZUL_UNROLL for (int turn = 0; turn < kMaxPlayers; ++turn) {
        hidden[turn].add(layer + input * kHidden, units_[turn].data()[input]);
      }
    }
    shared.add(&weights_.hidden_bias[stage_ * kHidden]);
    hidden_ = hidden;
    Outputs outputs{};
    for (int turn = 0; turn < players; ++turn) {
      hidden_[turn].add(shared.data());
      hidden_[turn].clip(kHiddenTop);
      std::copy_n(&weights_.output_bias[stage_ * kOutputs], kOutputs, outputs[turn].begin());
      for (std::size_t unit = 0; unit < kHidden; ++unit) {
        const float* row = &weights_.output[(stage_ * kHidden + unit) * kOutputs];
        for (int output = 0; output < kOutputs; ++output) {
          outputs[turn][output] += hidden_[turn].data()[unit] * row[output];
        }
      }
    }
    return outputs;
  }

  Vector<kHidden> back_to_hidden(int turn, std::array<float, kOutputs> by_output) {
    Vector<kHidden> slopes;
    for (std::size_t output = 0; output < kOutputs; ++output) {
      gradient_.output_bias[stage_ * kOutputs + output] += by_output[output];
    }
    for (std::size_t unit = 0; unit < kHidden; ++unit) {
      const std::size_t row = (stage_ * kHidden + unit) * kOutputs;
      const float value = hidden_[turn].data()[unit];
      float slope = 0;
      for (int output = 0; output < kOutputs; ++output) {
        slope += weights_.output[row + output] * by_output[output];
      }
      for (int output = 0; output < kOutputs; ++output) {
        gradient_.output[row + output] += value * by_output[output];
      }
      slopes.data()[unit] = slope;
    }
    slopes.gate(hidden_[turn], kHiddenTop);
    return slopes;
  }

  Units back_to_units(int players, const Outputs& outputs) {
    Hidden by_hidden;
    Vector<kHidden> by_shared;
    for (int turn = 0; turn < players; ++turn) {
      by_hidden[turn] = back_to_hidden(turn, outputs[turn]);
      by_shared.add(by_hidden[turn].data());
    }
    by_shared.add_to(&gradient_.hidden_bias[stage_ * kHidden]);
    float* layer = &gradient_.hidden[stage_ * kLayer];
    for (std::ptrdiff_t input = 0; input < kSeatUnits; ++input) {
      Vector<kHidden> own;
      AZUL_UNROLL for (int turn = 0; turn < kMaxPlayers; ++turn) {
        own.add(by_hidden[turn].data(), units_[turn].data()[input]);
      }
      own.add_to(layer + input * kHidden);
      Vector<kHidden> shared;
      shared.add(by_shared.data(), all_.data()[input]);
      shared.add_to(layer + (kSeatUnits + input) * kHidden);
    }

    Vector<kSeatUnits> by_all;
    for (std::size_t unit = 0; unit < kHidden; ++unit) {
      by_all.add(&transposed_[unit * kInputs + kSeatUnits], by_shared.data()[unit] / 4);
    }
    Units slopes;
    for (int turn = 0; turn < players; ++turn) {
      Vector<kSeatUnits> own = by_all;
      for (std::size_t unit = 0; unit < kHidden; ++unit) {
        own.add(&transposed_[unit * kInputs], by_hidden[turn].data()[unit]);
      }
      slopes[turn] = own;
    }
    return slopes;
  }

  void back_to_features(const SeatSample& sample, const Units& by_units) {
    std::array<Vector<kColorUnits>, kColors> by_shared;
    std::array<std::array<Vector<2 * kColorUnits>, kColors>, kMaxPlayers> by_cells;
    for (std::ptrdiff_t turn = 0; turn < sample.players; ++turn) {
      Vector<kTower> tower;
      tower.add(by_units[turn].data());
      tower.gate(towers_[turn], kTowerTop);
      tower.add_to(gradient_.tower_bias.data());
      tower.scatter(gradient_.boards, sample.boards + turn * sample.board_width,
                    sample.board_width);
      tower.scatter(gradient_.seats, sample.seats + turn * kSeatWidth, kSeatWidth);
      Vector<kTower> by_lead;
      by_lead.add(tower.data(), leads_[turn]);
      by_lead.add_to(gradient_.lead.data());

      Vector<kColorUnits> by_picks;
      for (int color = 0; color < kColors; ++color) {
        Vector<kColorUnits> own;
        own.add(by_units[turn].data() + kTower);
        own.gate(colors_[turn][color], kColorTop);
        own.add_to(by_cells[turn][color].data());
        by_shared[color].add(own.data());
        by_picks.add(own.data());
      }
      by_picks.scatter(gradient_.colors, sample.picks + turn, 1);
      by_picks.add_to(gradient_.color_bias.data());
    }
    for (std::ptrdiff_t color = 0; color < kColors; ++color) {
      by_shared[color].scatter(gradient_.colors, sample.colors + color * kColorWidth, kColorWidth);
      for (std::ptrdiff_t turn = 0; turn < sample.players; ++turn) {
        by_shared[color].add_to(by_cells[turn][color].data() + kColorUnits);
        by_cells[turn][color].scatter(
            gradient_.cells, sample.cells + (turn * kColors + color) * kCellWidth, kCellWidth);
      }
    }
  }

  const Weights& weights_;
  const Gradient& gradient_;
  std::size_t stage_;
  std::vector<float> transposed_;  // The hidden layer, with a row for each unit.

  // The forward pass, once clipped.
  BySeat leads_{};
  std::array<Vector<kTower>, kMaxPlayers> towers_;
  std::array<std::array<Vector<kColorUnits>, kColors>, kMaxPlayers> colors_;
  Units units_;
  Vector<kSeatUnits> all_;
  Hidden hidden_;
};

[[gnu::flatten]] double add_stage(const Weights& weights, std::span<const SeatSample> samples,
                                  int stage, const Gradient& gradient) {
  Passes passes(weights, stage, gradient);
  double loss = 0;
  for (const SeatSample& sample : samples) {
    if (sample.stage == stage) loss += passes.run(sample);
  }
  return loss;
}
