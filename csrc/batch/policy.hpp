// How the seats of a simulated game choose their moves.
#pragma once

#include "base/error.hpp"
#include "base/random.hpp"
#include "batch/compiled.hpp"

namespace azul {

constexpr std::array<std::string_view, 2> kPolicyNames = {"random", "greedy"};

class Policy {
 public:
  enum Kind : u8 { kRandom, kGreedy, kCompiled };

  Policy(Kind kind) : kind_(kind) {}  // NOLINT(misc-explicit-constructor)
  explicit Policy(compiled::Function function) : kind_(kCompiled), function_(function) {}

  static Policy named(std::string_view name) {
    if (name == kPolicyNames[kRandom]) return kRandom;
    if (name == kPolicyNames[kGreedy]) return kGreedy;
    refuse(Fault::kArgument, "unknown policy; choose from random, greedy");
  }

  bool operator==(Kind kind) const { return kind_ == kind; }

  template <class State>
  Action choose(const State& state, Draws& draws) const {
    if (kind_ == kRandom) return random_action(state, draws);
    return kind_ == kGreedy ? greedy_action(state, draws) : ask_function(state, draws);
  }

 private:
  template <class State>
  [[gnu::noinline]] Action ask_function(const State& state, Draws& draws) const {
    using Api = compiled::ApiOf<State>;
    compiled::Position copy;  // The policy cannot harm the game by writing to it.
    const int action = function_(&Api::kTable, Api::write(state, &copy), draws.word());
    if (!Api::is_legal(state, action)) {
      refuse(Fault::kIllegalAction, "the compiled policy chose action ", action,
             ", which is not legal in ", format_position(state));
    }
    return static_cast<Action>(action);
  }

  Kind kind_;
  compiled::Function function_ = nullptr;
};

}  // namespace azul
