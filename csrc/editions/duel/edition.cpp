// Compiles the shared layers for Azul Duel.
#include "editions/duel/edition.hpp"

#include "any/edition_of.hpp"
#include "editions/list.hpp"

namespace azul::duel {

const AnyEdition& edition() { return any_edition<Edition>(); }

}  // namespace azul::duel
