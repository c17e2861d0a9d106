// An analysis that has something to show at once, and more the longer it runs.
#pragma once

#include "any/services.hpp"

namespace azul {

// Ever longer analyses by one player, which keeps its table or tree between them. Each but the last
// goes to `report`. Their nodes are summed, and keep to the limit together.
Analysis deepen(AnyPlayer& player, const AnyState& state, const Limit& limit, const Wanted& wanted,
                const Poll& poll, const std::function<void(const Analysis&)>& report);

}  // namespace azul
