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
class LaneStreams {
 public:
  void start(int lane, GameKey key, int round) {
    bases_[lane % 4][lane / 4] = key.base + static_cast<u32>(round) * kRoundStep;
    salts_[lane % 4][lane / 4] = key.salt;
  }

  void next_round() {
    for (Words& base : bases_) base += kRoundStep;
  }

  // The two draws of a word of this round.
  std::array<LaneDraw, 2> draws(u32 index) const {
    std::array<Words, 4> words = bases_;
    AZUL_UNROLL for (int i = 0; i < 4; ++i) {
      words[i] += index * kWordStep;
      AZUL_SCRAMBLE(words[i], salts_[i]);
    }
    const auto lows = [](Words a, Words b) { return Halves((a & 0xffff) | (b << 16)); };
    const auto highs = [](Words a, Words b) { return Halves((a >> 16) | (b & 0xffff0000)); };
    return {{{.even = lows(words[0], words[2]), .odd = lows(words[1], words[3])},
             {.even = highs(words[0], words[2]), .odd = highs(words[1], words[3])}}};
  }

 private:
  static constexpr u32 kRoundStep = kWordsPerRound * kWordStep;

  std::array<Words, 4> bases_{};
  std::array<Words, 4> salts_{};
};
