// The positions of Queen's Garden in Python.
#include "bind/edition_type.hpp"
#include "editions/garden/edition.hpp"

namespace azul::garden {

void bind_edition(pybind11::module_& module) {
  using bind::tuple_of;
  const auto factories = [](const State& state) {
    return tuple_of(places_for(state.players()), [&](int index) {
      const Expansion& place = state.places()[index];
      return place.lie == Expansion::kFaceUp ? "" : tiles_text(place.offered);
    });
  };
  const auto bag = [](const State& state) {
    return tuple_of(kHexagons, [&](int hexagon) { return state.bag()[hexagon]; });
  };
  const auto lid = [](const State& state) {
    const Tiles unseen = state.unseen();
    return tuple_of(kHexagons, [&](int hexagon) { return unseen[hexagon] - state.bag()[hexagon]; });
  };
  bind::EditionType<Edition> type("azul_fast._core.GardenState", "A position of Queen's Garden.");
  type.boards("GardenBoard")
      .property("factories", factories, "The tiles on each place of the display, such as 'B1Y2'.")
      .property(
          "center", [](const State& /*state*/) { return ""; }, "Empty, since this game has none.")
      .property("marker_in_center", std::mem_fn(&State::marker_in_center),
                "Whether no seat has passed.")
      .property("bag", bag, "Tiles by hexagon: B1 to B6, Y1 to Y6, and so on.")
      .property("lid", lid, "The tower's tiles, likewise.")
      .property("supply", std::mem_fn(&State::supply),
                "The number of expansions that can be bought.")
      .property(
          "phase", [](const State& state) { return kPhaseNames[static_cast<int>(state.phase())]; },
          "What is due, as a word.");
  module.add_object("GardenState", type.plain().seal());
}

}  // namespace azul::garden
