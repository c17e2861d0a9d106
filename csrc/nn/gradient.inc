// The passes through the layers. Each instruction set includes this inside its own namespace, after
// defining kBytes, the register width. No sum depends on that width, so all give the same bits.

using Floats [[gnu::vector_size(kBytes)]] = float;
constexpr std::ptrdiff_t kLanes = kBytes / sizeof(float);

template <int Width>
struct alignas(64) Vector {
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
  void add_product(const float* row, const Vector& other) {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) parts[i] += load(row, i) * other.parts[i];
  }
  void add_to(float* row, float times = 1) const {
    AZUL_UNROLL for (int i = 0; i < kRegisters; ++i) {
      const Floats sum = load(row, i) + parts[i] * times;
      std::memcpy(row + i * kLanes, &sum, kBytes);
    }
  }
  float total() const {
    using Four [[gnu::vector_size(16)]] = float;
    Four sum{};
    AZUL_UNROLL for (const Four four : std::bit_cast<std::array<Four, Width / 4>>(parts)) {
      sum += four;
    }
    return (sum[0] + sum[1]) + (sum[2] + sum[3]);
  }

  // Padding is skipped, whatever its row holds.
  void gather(std::span<const float> rows, const Feature* features, int count) {
    Vector sum = *this;
    for (const Feature feature : std::span(features, count)) {
      if (feature != kNone) sum.add(&rows[std::size_t{feature} * Width]);
    }
    *this = sum;
  }
  void scatter(std::span<float> rows, const Feature* features, int count) const {
    const Vector copy = *this;
    for (const Feature feature : std::span(features, count)) {
      if (feature != kNone) copy.add_to(&rows[std::size_t{feature} * Width]);
    }
  }

  void gather(std::span<const float> rows, std::span<const ByColor> features, int color) {
    Vector sum = *this;
    for (const ByColor& each : features) sum.gather(rows, &each[color], 1);
    *this = sum;
  }
  void scatter(std::span<float> rows, std::span<const ByColor> features, int color) const {
    const Vector copy = *this;
    for (const ByColor& each : features) copy.scatter(rows, &each[color], 1);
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

class Passes final : public Learner {
 public:
  Passes(const Shape& shape, const Arrays<const float>& weights, const Arrays<float>& gradient)
      : shape_(shape), weights_(weights), gradient_(gradient) {
    const std::span<const float> layers = weights[kHiddenLayer];
    transposed_.resize(layers.size());
    for (std::size_t index = 0; index < layers.size(); ++index) {
      const std::size_t at = index % kLayer;
      transposed_[index - at + at % kHidden * kInputs + at / kHidden] = layers[index];
    }
  }

  void learn(const Lesson& lesson) override {
    if (lesson.players == 2) run<2>(lesson);
    if (lesson.players == 3) run<3>(lesson);
    if (lesson.players == 4) run<4>(lesson);
  }

 private:
  static constexpr std::size_t kInputs = std::size_t{2} * kSeatUnits;
  static constexpr std::size_t kLayer = kInputs * kHidden;
  using Units = std::array<Vector<kSeatUnits>, kMaxPlayers>;

  template <int Players>
  [[gnu::flatten]] void run(const Lesson& lesson) {
    stage_ = lesson.situation.stage;
    forward_to_units(lesson);
    Outputs outputs = forward_to_outputs<Players>();
    back_from_loss(lesson, outputs, loss.value);
    by_mover_ = {};
    learn_policy(lesson);
    back_to_features(lesson, back_to_units<Players>(outputs));
  }

  std::span<const ByColor> cells_of(const BoardInputs& board) const {
    return std::span(board.cells).first(shape_.cell_features);
  }

  void forward_to_units(const Lesson& lesson) {
    const Situation& situation = lesson.situation;
    std::array<Vector<kColorUnits>, kMaxColors> shared;
    for (int color = 0; color < shape_.colors; ++color) {
      shared[color].add(weights_[kColorBias].data());
      shared[color].gather(weights_[kColorRows], situation.colors, color);
    }
    Vector<kTower> table;
    table.add(weights_[kTowerBias].data());
    table.gather(weights_[kSeats], situation.table.data(), shape_.table_features);
    const auto lead = leads(situation.totals, lesson.players);
    for (int turn = 0; turn < lesson.players; ++turn) {
      const SeatInputs& seat = situation.seats[turn];
      const BoardInputs& board = lesson.boards[turn];
      leads_[turn] = static_cast<float>(std::clamp(lead[turn], -kMaxLead, kMaxLead)) / kMarginScale;
      Vector<kTower> tower = table;
      tower.add(weights_[kLead].data(), leads_[turn]);
      tower.gather(weights_[kBoards], board.board.data(), shape_.board_features);
      tower.gather(weights_[kSeats], seat.own.data(), shape_.seat_features);
      tower.clip(kTowerTop);
      towers_[turn] = tower;
      for (int color = 0; color < shape_.colors; ++color) {
        Vector<2 * kColorUnits> both;
        both.gather(weights_[kCells], cells_of(board), color);
        both.gather(weights_[kWants], seat.wants, color);
        colors_[turn][color] = {};
        colors_[turn][color].add(both.data());
        shared[color].add(both.data() + kColorUnits);
        shared[color].gather(weights_[kColorRows], &seat.demands[color], 1);
      }
    }
    quarter_ = {};
    for (int turn = 0; turn < lesson.players; ++turn) {
      units_[turn] = {};
      towers_[turn].add_to(units_[turn].data());
      for (int color = 0; color < shape_.colors; ++color) {
        Vector<kColorUnits>& own = colors_[turn][color];
        own.add(shared[color].data());
        own.gather(weights_[kColorRows], &situation.seats[turn].pace, 1);
        own.clip(kColorTop);
        own.add_to(units_[turn].data() + kTower);
      }
      quarter_.add(units_[turn].data(), 0.25F);
    }
  }

  template <int Players>
  Outputs forward_to_outputs() {
    const float* layer = &weights_[kHiddenLayer][stage_ * kLayer];
    std::array<Vector<kHidden>, Players> own;
    std::array<Vector<kHidden>, Players == 2 ? 2 : 1> beside;
    for (std::ptrdiff_t input = 0; input < kSeatUnits; ++input) {
      const float* second = layer + (kSeatUnits + input) * kHidden;
      AZUL_UNROLL for (int turn = 0; turn < Players; ++turn) {
        own[turn].add(layer + input * kHidden, units_[turn].data()[input]);
        if constexpr (Players == 2) beside[turn].add(second, units_[1 - turn].data()[input]);
      }
      if constexpr (Players > 2) beside[0].add(second, quarter_.data()[input]);
    }
    Outputs outputs{};
    for (int turn = 0; turn < Players; ++turn) {
      Vector<kHidden>& hidden = hidden_[turn] = own[turn];
      hidden.add(beside[Players == 2 ? turn : 0].data());
      hidden.add(&weights_[kHiddenBias][stage_ * kHidden]);
      hidden.clip(kHiddenTop);
      const std::size_t copy = output_copy(static_cast<int>(stage_), turn);
      std::array<float, kOutputs> sums{};
      std::copy_n(&weights_[kOutputBias][copy * kOutputs], kOutputs, sums.begin());
      const float* row = &weights_[kOutputLayer][copy * kHidden * kOutputs];
      for (int unit = 0; unit < kHidden; ++unit, row += kOutputs) {
        for (int output = 0; output < kOutputs; ++output) {
          sums[output] += hidden.data()[unit] * row[output];
        }
      }
      outputs[turn] = sums;
    }
    return outputs;
  }

  void learn_policy(const Lesson& lesson) {
    constexpr float kPerGreedy = kMarginScale * kRatingPerPoint;
    constexpr float kNegligible = 0.002F;
    const std::span<const MoveInputs> moves = lesson.moves;
    const std::size_t count = moves.size();
    std::size_t best = 0;
    while (best < count && moves[best].greedy.action != lesson.best) ++best;
    if (best == count || count < 2) return;

    colors_[0][kOfHidden] = hidden_[0];
    const float* rows = weights_[kMoves].data();
    std::array<float, kMaxEditionActions> shares;  // NOLINT(*-member-init)
    for (std::size_t index = 0; index < count; ++index) {
      const MoveInputs& move = moves[index];
      Vector<kColorUnits> sum;
      AZUL_UNROLL for (int term = 0; term < MoveInputs::kTerms; ++term) {
        if (move.rows[term] == kNone) continue;
        sum.add_product(rows + std::size_t{move.rows[term]} * kColorUnits,
                        colors_[0][move.units[term]]);
      }
      shares[index] = sum.total() + weights_[kGreedy][lesson.greedy_copy] *
                                        static_cast<float>(move.greedy.rating) / kPerGreedy;
    }
    loss.policy -= shares[best];
    loss.policy += softmax(std::span(shares).first(count));
    // Unlikely moves are skipped. The other slopes must still sum to zero, or every logit drifts
    // up.
    float others = 0;
    for (std::size_t index = 0; index < count; ++index) {
      if (index == best || shares[index] < kNegligible) shares[index] = 0;
      others += shares[index];
    }
    shares[best] = -others;
    for (std::size_t index = 0; index < count; ++index) {
      if (shares[index] == 0) continue;
      const MoveInputs& move = moves[index];
      const float slope = kPolicyWeight * shares[index];
      gradient_[kGreedy][lesson.greedy_copy] +=
          slope * static_cast<float>(move.greedy.rating) / kPerGreedy;
      for (int term = 0; term < MoveInputs::kTerms; ++term) {
        if (move.rows[term] == kNone) continue;
        const std::size_t row = std::size_t{move.rows[term]} * kColorUnits;
        by_mover_[move.units[term]].add(rows + row, slope);
        colors_[0][move.units[term]].add_to(&gradient_[kMoves][row], slope);
      }
    }
  }

  Vector<kHidden> back_to_hidden(int turn, std::array<float, kOutputs> by_output) {
    const std::size_t copy = output_copy(static_cast<int>(stage_), turn);
    Vector<kHidden> slopes;
    for (std::size_t output = 0; output < kOutputs; ++output) {
      gradient_[kOutputBias][copy * kOutputs + output] += by_output[output];
    }
    const float* __restrict row = &weights_[kOutputLayer][copy * kHidden * kOutputs];
    float* __restrict by_row = &gradient_[kOutputLayer][copy * kHidden * kOutputs];
    for (int unit = 0; unit < kHidden; ++unit, row += kOutputs, by_row += kOutputs) {
      const float value = hidden_[turn].data()[unit];
      float slope = 0;
      for (int output = 0; output < kOutputs; ++output) slope += row[output] * by_output[output];
      for (int output = 0; output < kOutputs; ++output) by_row[output] += value * by_output[output];
      slopes.data()[unit] = slope;
    }
    if (turn == 0) slopes.add(by_mover_[kOfHidden].data());
    slopes.gate(hidden_[turn], kHiddenTop);
    return slopes;
  }

  template <int Players>
  Units back_to_units(const Outputs& outputs) {
    std::array<Vector<kHidden>, Players> by_hidden;
    Vector<kHidden> by_all;
    for (int turn = 0; turn < Players; ++turn) {
      by_hidden[turn] = back_to_hidden(turn, outputs[turn]);
      by_all.add(by_hidden[turn].data());
    }
    by_all.add_to(&gradient_[kHiddenBias][stage_ * kHidden]);
    float* layer = &gradient_[kHiddenLayer][stage_ * kLayer];
    for (std::ptrdiff_t input = 0; input < kSeatUnits; ++input) {
      Vector<kHidden> own;
      Vector<kHidden> beside;
      AZUL_UNROLL for (int turn = 0; turn < Players; ++turn) {
        own.add(by_hidden[turn].data(), units_[turn].data()[input]);
        if (Players == 2) beside.add(by_hidden[turn].data(), units_[turn ^ 1].data()[input]);
      }
      if (Players > 2) beside.add(by_all.data(), quarter_.data()[input]);
      own.add_to(layer + input * kHidden);
      beside.add_to(layer + (kSeatUnits + input) * kHidden);
    }

    const float* columns = &transposed_[stage_ * kLayer];
    Vector<kSeatUnits> by_quarter;
    for (std::size_t unit = 0; Players > 2 && unit < kHidden; ++unit) {
      by_quarter.add(columns + unit * kInputs + kSeatUnits, by_all.data()[unit] / 4);
    }
    Units slopes;
    for (int turn = 0; turn < Players; ++turn) {
      Vector<kSeatUnits> own = by_quarter;
      for (std::size_t unit = 0; unit < kHidden; ++unit) {
        own.add(columns + unit * kInputs, by_hidden[turn].data()[unit]);
        if constexpr (Players == 2) {
          own.add(columns + unit * kInputs + kSeatUnits, by_hidden[1 - turn].data()[unit]);
        }
      }
      slopes[turn] = own;
    }
    return slopes;
  }

  void back_to_features(const Lesson& lesson, const Units& by_units) {
    const Situation& situation = lesson.situation;
    Vector<kTower> by_table;
    std::array<Vector<kColorUnits>, kMaxColors> by_shared;
    for (int turn = 0; turn < lesson.players; ++turn) {
      Vector<kTower> tower;
      tower.add(by_units[turn].data());
      tower.gate(towers_[turn], kTowerTop);
      by_table.add(tower.data());
      tower.scatter(gradient_[kBoards], lesson.boards[turn].board.data(), shape_.board_features);
      tower.scatter(gradient_[kSeats], situation.seats[turn].own.data(), shape_.seat_features);
      tower.add_to(gradient_[kLead].data(), leads_[turn]);

      // The color units make way for their slopes.
      Vector<kColorUnits> by_pace;
      for (int color = 0; color < shape_.colors; ++color) {
        Vector<kColorUnits> own;
        own.add(by_units[turn].data() + kTower);
        if (turn == 0) own.add(by_mover_[color].data());
        own.gate(colors_[turn][color], kColorTop);
        colors_[turn][color] = own;
        by_shared[color].add(own.data());
        by_pace.add(own.data());
      }
      by_pace.scatter(gradient_[kColorRows], &situation.seats[turn].pace, 1);
      by_pace.add_to(gradient_[kColorBias].data());
    }
    by_table.add_to(gradient_[kTowerBias].data());
    by_table.scatter(gradient_[kSeats], situation.table.data(), shape_.table_features);
    for (int color = 0; color < shape_.colors; ++color) {
      by_shared[color].scatter(gradient_[kColorRows], situation.colors, color);
      for (int turn = 0; turn < lesson.players; ++turn) {
        const SeatInputs& seat = situation.seats[turn];
        by_shared[color].scatter(gradient_[kColorRows], &seat.demands[color], 1);
        Vector<2 * kColorUnits> both;
        colors_[turn][color].add_to(both.data());
        by_shared[color].add_to(both.data() + kColorUnits);
        both.scatter(gradient_[kCells], cells_of(lesson.boards[turn]), color);
        both.scatter(gradient_[kWants], seat.wants, color);
      }
    }
  }

  Shape shape_;
  const Arrays<const float>& weights_;
  const Arrays<float>& gradient_;
  std::vector<float> transposed_;  // The hidden layers, with a row for each unit.

  // The forward pass, once clipped. The mover's colors are followed by its hidden units.
  std::size_t stage_ = 0;
  BySeat leads_{};
  std::array<Vector<kTower>, kMaxPlayers> towers_;
  std::array<std::array<Vector<kColorUnits>, kOfHidden + 1>, kMaxPlayers> colors_;
  Units units_;
  Vector<kSeatUnits> quarter_;
  std::array<Vector<kHidden>, kMaxPlayers> hidden_;
  std::array<Vector<kColorUnits>, kOfHidden + 1> by_mover_;  // The policy's slopes.
};
