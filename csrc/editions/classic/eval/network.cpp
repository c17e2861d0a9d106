#include "editions/classic/eval/features.hpp"
#include "editions/classic/eval/models.hpp"
#include "nn/network_model.hpp"

namespace azul::classic {

const Model<State>& network_model() {
  static const nn::NetworkModel<Features> model;
  return model;
}

}  // namespace azul::classic
