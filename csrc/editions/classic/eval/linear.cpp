#include "editions/classic/eval/linear.hpp"

namespace azul::classic {

std::unique_ptr<Evaluator<State>> Linear::make_evaluator() const {
  return std::make_unique<ProjectingEvaluator<Linear>>(*this);
}

}  // namespace azul::classic
