// A whole game's review, with the keys of docs/review.md.
#pragma once

#include "any/history.hpp"

namespace azul::coach {

// `moves` and `deals`. `progress` is told how many events are done, and may throw to interrupt.
Data review(const AnyPlayer& player, const History& game, const Limit& limit, u64 seed,
            const Poll& poll, const std::function<void(int)>& progress);

// What a review's `moves` and `deals` come to: `mistakes` and `seats`.
Data totals_of(const DataField& review, int players);

// One scale for the points and the win chance that a move gives up. Blunders come first.
std::pair<bool, double> gravity(bool blunder, double points, double chance);

double rounded_points(double points);

}  // namespace azul::coach
