// The hot loops of training, other than the gradient.
#pragma once

#include <span>

#include "editions/classic/eval/features.hpp"
#include "search/self_play.hpp"

namespace azul::classic {

// play_for_training(). It is compiled in edition.cpp, beside the searches that it uses.
void self_play_games(const std::shared_ptr<const Evaluation<State>>& evaluation,
                     const std::vector<State>& starts, const TrainingGames& run, Team& team,
                     const std::function<void(i64, const Sample<State>&)>& take);

Feature highest(std::span<const Feature> features);

// Adds `gradient` to each of the features' rows, which are as wide as it.
void add_to_rows(std::span<const Feature> features, std::span<const float> gradient, float* rows);

}  // namespace azul::classic
