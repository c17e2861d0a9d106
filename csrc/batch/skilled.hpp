// `skilled` rates a move by a sum of small weights. An edition says which of them, its terms, and
// scripts/distill.py fits them. The meaning of a term is fixed only for the shipped weights.
#pragma once

#include <concepts>
#include <span>
#include <vector>

#include "base/fixed_list.hpp"
#include "base/random.hpp"

namespace azul {

using SkilledWeights = std::span<const i8>;
constexpr int kSkilledPerLogit = 4;

constexpr int kMostTerms = 40;
using Terms = FixedList<u16, kMostTerms>;  // Indexes of weights, from 1.

struct MoveTerms {
  Action action;
  Terms terms;
};

template <class State>
concept Skilled = requires(const State& state, SkilledWeights weights, Draws& draws) {
  // As many weights as it has. A fit starts from these, and keeps close to them unless all are 0.
  { skilled_prior(state) } -> std::same_as<std::vector<i8>>;
  { skilled_action(state, weights, draws) } -> std::same_as<Action>;
  // With twins left out. Empty where the choice is not by the weights.
  { skilled_terms(state) } -> std::same_as<std::vector<MoveTerms>>;
};

}  // namespace azul

// Supplies that, in an edition's namespace, from a class like SkilledByFeatures.
#define AZUL_SKILLED_BY(...)                                                               \
  inline std::vector<i8> skilled_prior(const State&) { return __VA_ARGS__::prior(); }      \
  inline Action skilled_action(const State& state, SkilledWeights weights, Draws& draws) { \
    return __VA_ARGS__::action(state, weights, draws);                                     \
  }                                                                                        \
  inline std::vector<MoveTerms> skilled_terms(const State& state) {                        \
    return __VA_ARGS__::terms(state);                                                      \
  }
