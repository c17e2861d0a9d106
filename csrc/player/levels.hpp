// The levels: `best` with a node limit, and with a taste for lesser moves.
#pragma once

#include "base/random.hpp"
#include "search/report.hpp"

namespace azul {

struct Level {
  i64 nodes;
  int candidates;     // How many of the best moves it picks among. With one, it also solves.
  float temperature;  // A move this many points of margin worse is e times less likely.

  Action pick(const std::vector<Candidate>& moves, int seat, Draws draws) const {
    const auto margin = [seat](const Candidate& move) { return move.prospects.margin[seat]; };
    const float highest = margin(std::ranges::max(moves, {}, margin));
    const auto weight = [&](const Candidate& move) {
      return exp_of_negative((margin(move) - highest) / temperature);
    };
    return drawn_by_weight(moves, draws, weight).line[0];
  }
};

// From level 1.
constexpr std::array<Level, 10> kLevels = {{
    {.nodes = 100, .candidates = 12, .temperature = 6.0F},
    {.nodes = 100, .candidates = 8, .temperature = 3.5F},
    {.nodes = 200, .candidates = 6, .temperature = 2.3F},
    {.nodes = 400, .candidates = 5, .temperature = 1.6F},
    {.nodes = 800, .candidates = 4, .temperature = 1.1F},
    {.nodes = 1'500, .candidates = 4, .temperature = 0.75F},
    {.nodes = 3'000, .candidates = 3, .temperature = 0.5F},
    {.nodes = 6'000, .candidates = 2, .temperature = 0.3F},
    {.nodes = 15'000, .candidates = 1, .temperature = 0},
    {.nodes = 300'000, .candidates = 1, .temperature = 0},
}};

// An iteration of tree search takes about as long as so many of alpha-beta's nodes.
constexpr int kNodesPerIteration = 4;

}  // namespace azul
