#include "any/catalog.hpp"
#include "editions/list.hpp"

namespace azul {

#define AZUL_DECLARE(name)     \
  namespace name {             \
  const AnyEdition& edition(); \
  }
AZUL_EDITIONS(AZUL_DECLARE)

std::span<const AnyEdition* const> editions() {
#define AZUL_LIST(name) &name::edition(),
  static const std::array kAll = {AZUL_EDITIONS(AZUL_LIST)};
  return kAll;
}

}  // namespace azul
