// Compiles the shared layers for Stained Glass of Sintra.
#include "editions/sintra/edition.hpp"

#include "any/edition_of.hpp"
#include "editions/list.hpp"

namespace azul::sintra {

const AnyEdition& edition() { return any_edition<Edition>(); }

}  // namespace azul::sintra
