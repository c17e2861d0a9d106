// Compiles the shared layers for Summer Pavilion.
#include "editions/pavilion/edition.hpp"

#include "any/edition_of.hpp"
#include "editions/list.hpp"

namespace azul::pavilion {

const AnyEdition& edition() { return any_edition<Edition>(); }

}  // namespace azul::pavilion
