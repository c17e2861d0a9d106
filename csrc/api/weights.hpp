// The weights that a search of the C interface uses: a caller's, or those built in.
#pragma once

#include "api/azul.h"
#include "api/packed.hpp"

struct azul_weights {  // NOLINT(readability-identifier-naming)
  azul::api::Packed packed;
  std::shared_ptr<const azul::AnyEvaluation> evaluation;
};

namespace azul::api {

// The variant whose shipped weights serve a position.
std::string_view weights_name(const AnyState& state);

// Built-in weights are unpacked when first needed, and then kept.
std::shared_ptr<const AnyEvaluation> evaluation_for(const AnyState& state,
                                                    const azul_weights* given);

}  // namespace azul::api
