// Action numbers: source * 30 + color * 6 + target for a draft, 300 + row * 5 + column for a
// placement on the wall.
#pragma once

#include "base/fixed_list.hpp"
#include "editions/classic/grid.hpp"
#include "editions/classic/tiles.hpp"

namespace azul::classic {

constexpr int kFloor = 5;  // A target. The pattern lines are targets 0 to 4.
constexpr int kTargets = 6;

constexpr int kFirstPlacement = kMaxSources * kColors * kTargets;
constexpr int kMaxActions = kFirstPlacement + kRows * kRows;

// The table holds at most 36 tiles, and each has at most six targets.
constexpr int kMaxLegalActions = kMaxFactories * kTilesPerFactory * kTargets;

constexpr Action draft(int source, int color, int target) {
  return static_cast<Action>((source * kColors + color) * kTargets + target);
}
constexpr int source_of(Action action) { return action / (kColors * kTargets); }
constexpr int color_of(Action action) { return action / kTargets % kColors; }
constexpr int target_of(Action action) { return action % kTargets; }

constexpr Action placement(int row, int column) {
  return static_cast<Action>(kFirstPlacement + row * kRows + column);
}
constexpr bool is_placement(Action action) { return action >= kFirstPlacement; }
constexpr int row_of(Action action) { return (action - kFirstPlacement) / kRows; }
constexpr int column_of(Action action) { return (action - kFirstPlacement) % kRows; }

}  // namespace azul::classic
