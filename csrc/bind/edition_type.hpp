// What an edition's own binding file builds its subclass of azul_fast.State with.
#pragma once

#include "bind/bind.hpp"
#include "bind/data.hpp"
#include "table/notation.hpp"

namespace azul::bind {

template <class Edition>
const typename Edition::State& own(const AnyState& state) {
  if (state.edition().info().name != Edition::kName) {
    throw py::type_error(concat("expected a position of ", Edition::kTitle));
  }
  return *static_cast<const typename Edition::State*>(state.value());
}

template <class Edition>
class EditionType {
 public:
  using State = typename Edition::State;

  EditionType(const char* name, const char* doc)
      : type_(define_state_type(
            **std::ranges::find(editions(), Edition::kName,
                                [](const AnyEdition* each) { return each->info().name; }),
            name, doc)) {}

  // `getter` takes the edition's own state. One signature for all keeps the build quick.
  template <class Getter>
  EditionType& property(const char* name, Getter getter, const char* doc) {
    const std::function<py::object(const AnyState&)> erased = [getter](const AnyState& state) {
      return py::object(py::detail::object_or_cast(getter(own<Edition>(state))));
    };
    type_.property(name, erased, doc);
    return *this;
  }

  // view(board) gives the fields of azul_fast's named tuple `type`.
  template <class View>
  EditionType& boards(const char* type, View view) {
    return property(
        "boards",
        [type, view](const State& state) {
          const py::object make = python_name("azul_fast", type);
          return tuple_of(state.players(),
                          [&](int seat) { return make(*view(state.board(seat))); });
        },
        "Each seat's board.");
  }

  // For an edition that has a PositionForm: the named tuple `type` has the fields of a board's
  // dict.
  EditionType& boards(const char* type) {
    type_.property(
        "boards",
        [type](const AnyState& state) {
          own<Edition>(state);
          const py::object make = python_name("azul_fast._game.board", "boards_of");
          return make(python_name("azul_fast", type), to_python(dict_of_text(state.position())));
        },
        "Each seat's board.");
    return *this;
  }

  // For an edition that uses table/.
  EditionType& table() {
    const auto counts = [](auto tiles) {
      return tuple_of(tiles.kColors, [tiles](int color) { return tiles[color]; });
    };
    return property(
               "factories",
               [](const State& state) {
                 return tuple_of(state.factories(),
                                 [&](int index) { return format_tiles(state.source(index + 1)); });
               },
               "Each factory's tiles, such as 'BBYR'; an empty one is ''.")
        .property(
            "center", [](const State& state) { return format_tiles(state.source(kCenter)); },
            "The center's tiles, without the marker.")
        .property(
            "marker_in_center", [](const State& state) { return state.marker_in_center(); },
            "Whether the marker is still to be taken.")
        .property(
            "bag", [counts](const State& state) { return counts(state.bag()); },
            "Tiles by color, in the edition's order.")
        .property(
            "lid", [counts](const State& state) { return counts(state.lid()); },
            "The discarded tiles by color. Floor tiles count here.");
  }

  PlainType& plain() { return type_; }

 private:
  PlainType type_;
};

}  // namespace azul::bind
