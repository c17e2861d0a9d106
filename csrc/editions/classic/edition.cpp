// Compiles the shared layers for the original Azul.
#include "editions/classic/edition.hpp"

#include "any/edition_of.hpp"
#include "editions/list.hpp"

namespace azul::classic {

const AnyEdition& edition() { return any_edition<Edition>(); }

}  // namespace azul::classic
