// The positions of Azul Duel in Python.
#include "bind/edition_type.hpp"
#include "editions/duel/edition.hpp"

namespace azul::duel {

void bind_edition(pybind11::module_& module) {
  bind::EditionType<Edition> type("azul_fast._core.DuelState", "A position of Azul Duel.");
  type.table()
      .boards("DuelBoard")
      .property(
          "phase", [](const State& state) { return kPhaseNames[static_cast<int>(state.phase())]; },
          "What is due, as a word.");
  module.add_object("DuelState", type.plain().seal());
}

}  // namespace azul::duel
