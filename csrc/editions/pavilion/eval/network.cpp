#include "editions/pavilion/eval/features.hpp"
#include "nn/network_model.hpp"

namespace azul::pavilion {

const Model<State>& network_model() {
  static const nn::NetworkModel<Features> model;
  return model;
}

}  // namespace azul::pavilion
