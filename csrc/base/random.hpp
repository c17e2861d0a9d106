// Counter-based randomness. Word n of round r of a game is a pure function of (seed, game, r, n),
// so a result cannot depend on the thread, lane or batch that played it, and the deals of a game
// do not depend on how many words its moves used.
#pragma once

#include "base/types.hpp"

namespace azul {

// A bijection that spreads every input bit over the output (SplitMix64's constants).
[[gnu::always_inline]] constexpr u64 mix(u64 x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

// The upper half of a product.
[[gnu::always_inline]] constexpr u64 high_product(u64 a, u64 b) {
#ifdef __wasm__  // Its 128-bit product is a slow call.
  constexpr u64 kLow = 0xffffffff;
  const u64 middle = (a >> 32) * (b & kLow) + ((a & kLow) * (b & kLow) >> 32);
  return (a >> 32) * (b >> 32) + (middle >> 32) +
         (((a & kLow) * (b >> 32) + (middle & kLow)) >> 32);
#else
  return static_cast<u64>((static_cast<__uint128_t>(a) * b) >> 64);
#endif
}

// A quick hash of two words, for sums of such hashes. `salt` tells the terms apart.
[[gnu::always_inline]] constexpr u64 fold(u64 a, u64 b, u64 salt) {
  a ^= mix(2 * salt + 1);
  b ^= mix(2 * salt + 2);
#ifdef __wasm__
  return (a * b) ^ high_product(a, b);
#else
  const auto product = static_cast<__uint128_t>(a) * b;  // One instruction gives both halves.
  return static_cast<u64>(product) ^ static_cast<u64>(product >> 64);
#endif
}

// The 64 bits from which all of one game's words follow.
struct GameKey {
  u32 base;
  u32 salt;

  // Mixing the seed first keeps neighbouring seeds from sharing games.
  static constexpr GameKey of(u64 seed, u64 game) {
    const u64 bits = mix(mix(seed) + (game + 1) * 0x9e3779b97f4a7c15);
    return {.base = static_cast<u32>(bits), .salt = static_cast<u32>(bits >> 32)};
  }
};

// A round's words: the deal's come first, then the moves'.
constexpr u32 kWordsPerRound = 256;
constexpr u32 kFirstDealWord = 0;
constexpr u32 kFirstMoveWord = 64;

// Word n of a stream scrambles the counter base + n * kWordStep.
constexpr u32 kWordStep = 0x9e3779b9;

// A macro, because the vector lanes apply it to registers under their own instruction sets.
#define AZUL_SCRAMBLE(word, salt) \
  (word) ^= (word) >> 16;         \
  (word) *= 0x21f0aaad;           \
  (word) ^= (salt);               \
  (word) ^= (word) >> 15;         \
  (word) *= 0x735a2d97;           \
  (word) ^= (word) >> 15

// The words of one round, from a given one on. An edition that deals within a round counts each
// such deal as a round here: a state's stream() gives the number to use.
class Draws {
 public:
  static constexpr Draws for_deal(GameKey key, int round) { return {key, round, kFirstDealWord}; }
  static constexpr Draws for_moves(GameKey key, int round) { return {key, round, kFirstMoveWord}; }

  constexpr u32 word() {
    u32 bits = counter_;
    counter_ += kWordStep;
    AZUL_SCRAMBLE(bits, salt_);
    return bits;
  }

  // A number below `count`, from half a word, the low half first. Any run of consecutive results
  // has a probability within 2^-16 of exact.
  constexpr int below(int count) {
    halves_ = has_half_ ? halves_ >> 16 : word();
    has_half_ = !has_half_;
    return static_cast<int>(((halves_ & 0xffff) * static_cast<u32>(count)) >> 16);
  }

 private:
  constexpr Draws(GameKey key, int round, u32 first)
      : counter_(key.base + (static_cast<u32>(round) * kWordsPerRound + first) * kWordStep),
        salt_(key.salt) {}

  u32 counter_;
  u32 salt_;
  u32 halves_ = 0;
  bool has_half_ = false;
};

// One of the items, each as likely as its weight(item). There must be one with some weight.
template <class Items, class Weight>
const auto& drawn_by_weight(const Items& items, Draws& draws, Weight weight) {
  float left = 0;
  for (const auto& item : items) left += weight(item);
  left *= static_cast<float>(draws.word() >> 8) / (1 << 24);
  for (const auto& item : items) {
    left -= weight(item);
    if (left < 0) return item;
  }
  return items[0];
}

}  // namespace azul
