// Compiles the shared layers for Queen's Garden.
#include "editions/garden/edition.hpp"

#include "any/edition_of.hpp"
#include "editions/list.hpp"

namespace azul::garden {

const AnyEdition& edition() { return any_edition<Edition>(); }

}  // namespace azul::garden
