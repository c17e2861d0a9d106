#include "any/catalog.hpp"
#include "editions/list.hpp"

namespace azul {

std::span<const AnyEdition* const> editions() {
#define AZUL_LIST(name) &name::edition(),
  static const std::array all = {AZUL_EDITIONS(AZUL_LIST)};
  return all;
}

}  // namespace azul
