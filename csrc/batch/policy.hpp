// How a seat of a simulated game chooses its moves.
#pragma once

#include "batch/compiled.hpp"
#include "batch/skilled.hpp"
#include "nn/evaluation.hpp"

namespace azul {

enum class PolicyKind : u8 { kRandom, kGreedy, kSkilled, kNetwork, kSearch, kCompiled };
constexpr std::array<std::string_view, 5> kPolicyNames = {"random", "greedy", "skilled", "network",
                                                          "search"};

struct Policy {
  PolicyKind kind = PolicyKind::kGreedy;
  compiled::Function function = nullptr;
  std::vector<i8> weights{};  // NOLINT(*-redundant-member-init): for `skilled` alone.
  // For the network and a search. It must be for the rules that are played.
  std::shared_ptr<const AnyEvaluation> evaluation = nullptr;
  // A search is a level, from 1, or else `best` with so many nodes a move.
  int level = 0;
  i64 nodes = 0;
};

}  // namespace azul
