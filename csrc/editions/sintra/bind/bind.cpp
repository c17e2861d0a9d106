// The positions of Stained Glass of Sintra in Python.
#include "bind/edition_type.hpp"
#include "editions/sintra/edition.hpp"

namespace azul::sintra {

void bind_edition(pybind11::module_& module) {
  bind::EditionType<Edition> type("azul_fast._core.SintraState",
                                  "A position of Stained Glass of Sintra.");
  type.table()
      .boards("SintraBoard")
      .property(
          "phase", [](const State& state) { return kPhaseNames[static_cast<int>(state.phase())]; },
          "What is due, as a word.");
  module.add_object("SintraState", type.plain().seal());
}

}  // namespace azul::sintra
