// The one list of editions. Each has a folder and a namespace of this name, with edition() in its
// edition.cpp and bind_edition() in its bind/.
#pragma once

// clang-format off
#define AZUL_EDITIONS(each) \
  each(classic) \
  each(pavilion) \
  each(sintra) \
  each(duel) \
  each(garden)
// clang-format on

namespace azul {

class AnyEdition;

#define AZUL_DECLARE_EDITION(name) \
  namespace name {                 \
  const AnyEdition& edition();     \
  }
AZUL_EDITIONS(AZUL_DECLARE_EDITION)

}  // namespace azul
