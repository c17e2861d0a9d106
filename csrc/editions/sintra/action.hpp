// Action numbers:
//
//     0  draft: (source * 5 + color) * 9 + window, or 8 to break them all
//   450  panes on joker spaces     453  keep: color     458  back
#pragma once

#include "editions/sintra/components.hpp"

namespace azul::sintra {

constexpr int kBreak = kWindows;  // A draft's target.
constexpr int kTargets = kWindows + 1;
constexpr int kPerSource = kColors * kTargets;

constexpr Action kFirstJoker = kMaxSources * kPerSource;
constexpr Action kFirstKeep = kFirstJoker + 3;
constexpr Action kBack = kFirstKeep + kColors;
constexpr int kActions = kBack + 1;

constexpr Action draft(int source, int color, int target) {
  return static_cast<Action>(source * kPerSource + color * kTargets + target);
}
constexpr Action on_jokers(int panes) { return static_cast<Action>(kFirstJoker + panes); }
constexpr Action keep(int color) { return static_cast<Action>(kFirstKeep + color); }

constexpr bool is_draft(Action action) { return action < kFirstJoker; }
constexpr int source_of(Action action) { return action / kPerSource; }
constexpr int target_of(Action action) { return action % kTargets; }
constexpr int color_of(Action action) {
  return is_draft(action) ? action / kTargets % kColors : action - kFirstKeep;
}

// The first three have a mover, and the next three await a deal.
enum class Phase : u8 { kDraft, kJoker, kKeep, kStrips, kBonus, kDeal, kOver };
constexpr std::array<std::string_view, 7> kPhaseNames = {"draft", "joker", "keep", "strips",
                                                         "bonus", "deal",  "end"};

}  // namespace azul::sintra
