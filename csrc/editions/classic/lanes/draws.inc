// The random streams of base/random.hpp, one in every lane.

// Half a word for every lane.
struct LaneDraw {
  Halves even;
  Halves odd;

  Bytes below(Bytes count) const {
    return Bytes(multiply_high(even, Halves(count) & 0xff) |
                 (multiply_high(odd, Halves(count) & 0xff00) & 0xff00));
  }
};

// Lane n has element n / 4 of register n % 4, so that words line up with bytes without shuffles.
struct LaneWords {
  std::array<Words, 4> words{};

  LaneDraw low() const {
    const auto lows = [](Words a, Words b) { return Halves((a & 0xffff) | (b << 16)); };
    return {.even = lows(words[0], words[2]), .odd = lows(words[1], words[3])};
  }
  LaneDraw high() const {
    const auto highs = [](Words a, Words b) { return Halves((a >> 16) | (b & 0xffff0000)); };
    return {.even = highs(words[0], words[2]), .odd = highs(words[1], words[3])};
  }
};

class LaneStreams {
 public:
  void start(int lane, GameKey key, int round) {
    bases_[lane % 4][lane / 4] = key.base + static_cast<u32>(round) * kRoundStep;
    salts_[lane % 4][lane / 4] = key.salt;
  }

  void next_round() {
    for (Words& base : bases_) base += kRoundStep;
  }

  // A word of this round: `index`, and in each lane `further` on.
  LaneWords word(u32 index, Bytes further = Bytes{}) const {
    LaneWords lanes;
    AZUL_UNROLL for (int i = 0; i < 4; ++i) {
      lanes.words[i] = bases_[i] + (((Words(further) >> (8 * i)) & 0xff) + index) * kWordStep;
      AZUL_SCRAMBLE(lanes.words[i], salts_[i]);
    }
    return lanes;
  }

  // Its two draws.
  std::array<LaneDraw, 2> draws(u32 index, Bytes further = Bytes{}) const {
    const LaneWords lanes = word(index, further);
    return {lanes.low(), lanes.high()};
  }

 private:
  static constexpr u32 kRoundStep = kWordsPerRound * kWordStep;

  std::array<Words, 4> bases_{};
  std::array<Words, 4> salts_{};
};

// As NoisyBest::noise().
class LaneNoise {
 public:
  explicit LaneNoise(const LaneWords& bits) : bits_(bits) {}

  // The lanes that skip it keep their place in the series.
  Shorts next(Mask skips) {
    using SignedWords [[gnu::vector_size(kLanes)]] = int;
    const auto skipping = Words(keep(skips, all(-1)));
    AZUL_UNROLL for (int i = 0; i < 4; ++i) {
      Words& bits = bits_.words[i];
      bits = SignedWords(skipping << (24 - 8 * i)) < 0 ? bits : bits * NoisyBest::kMultiplier + 1;
    }
    constexpr u16 kStep = 65536 / NoisyBest::kMostNoise;
    static_assert(kStep * NoisyBest::kMostNoise == 65536);
    const LaneDraw top = bits_.high();
    return {SignedHalves(top.even / kStep), SignedHalves(top.odd / kStep)};
  }

 private:
  LaneWords bits_;
};
