// Compiles the shared layers for the original Azul.
#include "editions/classic/edition.hpp"

#include "any/edition_of.hpp"
#include "editions/classic/eval/training.hpp"
#include "editions/list.hpp"

namespace azul::classic {

const AnyEdition& edition() { return any_edition<Edition>(); }

void self_play_games(const std::shared_ptr<const Evaluation<State>>& evaluation,
                     const std::vector<State>& starts, const TrainingGames& run, Team& team,
                     const std::function<void(i64, const Sample<State>&)>& take) {
  play_for_training(evaluation, starts, run, team, take);
}

}  // namespace azul::classic
