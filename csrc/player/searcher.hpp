// Either search, behind one face.
#pragma once

#include <variant>

#include "player/levels.hpp"
#include "search/allowance.hpp"
#include "search/alpha_beta.hpp"
#include "search/tree_search.hpp"

namespace azul {

// kBest is the search that suits the rules, and the solver where the game may end.
enum class Engine : u8 { kBest, kAlphaBeta, kTree };
constexpr std::array<std::string_view, 3> kEngineNames = {"best", "alphabeta", "mcts"};

constexpr std::size_t kSolverBytes = 256 << 20;
constexpr std::size_t kTableBytes = 16 << 20;
constexpr std::size_t kTreeBytes = 256 << 20;

// For moves of so many nodes.
constexpr std::size_t table_bytes_for(i64 nodes) { return std::clamp<i64>(nodes, 256, 65536) << 8; }
constexpr std::size_t tree_bytes_for(i64 nodes) { return std::clamp<i64>(nodes, 256, 16384) << 12; }

template <class State>
struct PlayerOptions {
  Engine engine = Engine::kBest;
  LeafMethod<State> leaves;  // Alpha-beta needs its evaluation, which must be for two players.
  std::optional<float> exploration = std::nullopt;
  int threads = 1;
  std::optional<std::size_t> bytes = std::nullopt;  // For the search, and again for the solver.
  const Level* level = nullptr;                     // It replaces the limit on a move.

  // A level's table or tree is small, so that it is quick to make and many fit in one process.
  void set_level(int number) {
    level = &kLevels.at(number - 1);
    if (!bytes)
      bytes = uses_alpha_beta() ? table_bytes_for(level->nodes) : tree_bytes_for(level->nodes);
  }

  bool uses_alpha_beta() const {
    const bool suits =
        engine == Engine::kAlphaBeta || (engine == Engine::kBest && !DealsOften<State>);
    return suits && leaves.evaluation && leaves.evaluation->players() == 2;
  }
};

template <class State>
class Searcher {
 public:
  explicit Searcher(const PlayerOptions<State>& options)
      : threads_(options.threads), search_(make(options)) {}

  void reset(u64 seed) {
    std::visit([seed](auto& search) { search.reset(seed); }, search_);
  }

  Report search(const State& state, const Wanted& wanted, Allowance& allowance, double share = 1) {
    return run(allowance, [&](auto& search, Team& team) {
      return search.search(state, allowance.left(share), wanted, team);
    });
  }

  Report rank(const State& state, const Wanted& wanted, Allowance& allowance, double share = 1) {
    return run(allowance, [&](auto& search, Team& team) {
      return search.rank(state, allowance.left(share), wanted, team);
    });
  }

 private:
  using Either = std::variant<AlphaBeta<State>, TreeSearch<State>>;

  static Either make(const PlayerOptions<State>& options) {
    if (options.uses_alpha_beta()) {
      return Either(std::in_place_index<0>, options.leaves.evaluation, options.threads,
                    options.bytes.value_or(kTableBytes));
    }
    return Either(std::in_place_index<1>, options.leaves, options.exploration, options.threads,
                  options.bytes.value_or(kTreeBytes));
  }

  template <class Call>
  Report run(Allowance& allowance, Call call) {
    Team team(threads_, allowance.poll());
    Report report = std::visit([&](auto& search) { return call(search, team); }, search_);
    allowance.spend(report.nodes);
    return report;
  }

  int threads_;
  Either search_;
};

}  // namespace azul
