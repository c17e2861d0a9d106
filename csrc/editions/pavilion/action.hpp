// Action numbers. A compound turn is split into steps, so that there are few:
//
//     0  draft: source * 6 + color        318  take a bonus tile: color     331  keep the whole
//     hand
//    60  place: space * 6 + color         324  pass                         332  keep no more
//   312  pay: wild tiles                  325  keep a tile: color
#pragma once

#include "editions/pavilion/variant.hpp"

namespace azul::pavilion {

constexpr Action kFirstPlacement = kMaxSources * kColors;
constexpr Action kFirstPayment = kFirstPlacement + kSpaces * kColors;
constexpr Action kFirstBonus = kFirstPayment + kMaxCost;
constexpr Action kPass = kFirstBonus + kColors;
constexpr Action kFirstKeep = kPass + 1;
constexpr Action kKeepAll = kFirstKeep + kColors;
constexpr Action kDone = kKeepAll + 1;
constexpr int kMaxActions = kDone + 1;

constexpr int kMaxLegalActions = kSpaces * kColors + 1;

constexpr Action draft(int source, int color) {
  return static_cast<Action>(source * kColors + color);
}
constexpr Action placement(int space, int color) {
  return static_cast<Action>(kFirstPlacement + space * kColors + color);
}
constexpr Action payment(int wilds) { return static_cast<Action>(kFirstPayment + wilds); }
constexpr Action bonus(int color) { return static_cast<Action>(kFirstBonus + color); }
constexpr Action keep(int color) { return static_cast<Action>(kFirstKeep + color); }

constexpr int source_of(Action action) { return action / kColors; }
constexpr int space_of(Action action) { return (action - kFirstPlacement) / kColors; }
constexpr int wilds_of(Action action) { return action - kFirstPayment; }
constexpr int color_of(Action action) {
  return action >= kFirstKeep ? action - kFirstKeep : action % kColors;
}

// The first five have a mover.
enum class Phase : u8 { kDraft, kPlace, kPay, kBonus, kKeep, kDeal, kRefill, kOver };
constexpr std::array<std::string_view, 8> kPhaseNames = {"draft", "place", "pay",    "bonus",
                                                         "keep",  "deal",  "refill", "end"};

// The phase in which an action is played.
constexpr Phase phase_of(Action action) {
  if (action < kFirstPlacement) return Phase::kDraft;
  if (action < kFirstPayment || action == kPass) return Phase::kPlace;
  if (action < kFirstBonus) return Phase::kPay;
  return action < kPass ? Phase::kBonus : Phase::kKeep;
}

}  // namespace azul::pavilion
