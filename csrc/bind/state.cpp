// azul_fast.State: what the positions of every edition have in common.
#include "bind/reading.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

// Python caches ints only up to 256.
std::array<PyObject*, kMaxEditionActions> action_objects{};

template <class State>
Action numbered_action(const State& state, py::handle object) {
  PyObject* number = PyBool_Check(object.ptr()) ? nullptr : PyNumber_Index(object.ptr());
  if (number == nullptr) {
    if (PyErr_Occurred() != nullptr && PyErr_ExceptionMatches(PyExc_TypeError) == 0) {
      throw py::error_already_set();
    }
    PyErr_Clear();
    refuse(Fault::kIllegalAction, "expected an action number, not ",
           Py_TYPE(object.ptr())->tp_name);
  }
  int overflow = 0;  // Comes with a value of -1, which is no action either.
  const i64 value = PyLong_AsLongLongAndOverflow(number, &overflow);
  Py_DECREF(number);
  return existing_action(state, value);
}

// The two methods of a playing loop skip pybind11's dispatcher, so they translate errors here.
template <class Body>
PyObject* translating_errors(Body body) {
  try {
    try {
      return body();
    } catch (const Error& error) {
      set_python_error(error);
    }
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (...) {
    PyErr_SetString(PyExc_SystemError, "unexpected error in azul-fast's core");
  }
  return nullptr;
}

PyObject* legal_actions(PyObject* self, PyObject* /*unused*/) {
  return AnyState(self).visit([](const auto& state) {
    PyObject* list = PyList_New(state.count_actions());
    if (list == nullptr) return list;
    Py_ssize_t index = 0;
    state.for_each_action(
        [&](Action action) { PyList_SET_ITEM(list, index++, Py_NewRef(action_objects[action])); });
    return list;
  });
}

PyObject* play(PyObject* self, PyObject* const* arguments, Py_ssize_t count, PyObject* keywords) {
  const bool by_name =
      keywords != nullptr && PyTuple_GET_SIZE(keywords) == 1 &&
      PyUnicode_CompareWithASCIIString(PyTuple_GET_ITEM(keywords, 0), "action") == 0;
  if (count != (by_name ? 0 : 1) || (keywords != nullptr && !by_name)) {
    PyErr_SetString(PyExc_TypeError, "play() takes exactly one argument: the action");
    return nullptr;
  }
  return translating_errors([self, given = arguments[0]] {
    return AnyState(self).visit([given]<class State>(const State& state) {
      const Action action =
          PyUnicode_Check(given) ? read_action(state, given) : numbered_action(state, given);
      check_legal(state, action);
      PyObject* next = Boxed<State>::box(state);
      Boxed<State>::value(next).play(action);
      return next;
    });
  });
}

std::array<PyMethodDef, 3> hot_methods = {{
    {"legal_actions", &legal_actions, METH_NOARGS,
     "legal_actions($self)\n--\n\n"
     "Ascending action numbers; empty while a deal is awaited and at the end."},
    {"play", reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(&play)),
     METH_FASTCALL | METH_KEYWORDS,
     "play($self, action)\n--\n\n"
     "The position after a move, given as text or as an action number."},
    {nullptr, nullptr, 0, nullptr},
}};

// A generic function of a state, and of at most one argument, as pybind11 can bind it.
template <class Function>
auto getter(Function function) {
  return [function](AnyState self) { return self.visit(function); };
}

template <class Function>
auto method(Function function) {
  return [function](AnyState self, const py::object& argument) {
    return self.visit([&](const auto& state) { return function(state, argument); });
  };
}

template <class Tiles>
py::tuple counts_of(Tiles tiles) {
  return tuple_of(Tiles::kColors, [tiles](int color) { return tiles[color]; });
}

void bind_progress(PlainType& type) {
  type.property("rules", getter([](const auto& state) {
                  return python_name("azul_fast._rules", "Rules")(state.variant().name,
                                                                  state.players());
                }),
                "The variant and the number of players.")
      .property("round", getter([](const auto& state) { return state.round(); }),
                "From 1. Between rounds, the one about to start.")
      .property("to_move", getter([](const auto& state) {
                  return state.has_mover() ? std::optional(state.to_move()) : std::nullopt;
                }),
                "The seat to move, or None while a deal is awaited and at the end.")
      .property("next_starter", getter([](const auto& state) { return state.next_starter(); }),
                "The seat that starts the next round, as things stand.")
      .property("scores", getter([](const auto& state) {
                  return tuple_of(state.players(), [&](int seat) { return state.score(seat); });
                }),
                "By seat. At the end they include the bonuses.")
      .property("winners", getter([](const auto& state) {
                  py::list seats;
                  for (const int seat : Bits(state.winners())) seats.append(seat);
                  return py::tuple(seats);
                }),
                "The winning seats; empty until the end.")
      .property("end_reason", getter([](const auto& state) -> std::optional<std::string_view> {
                  if (!state.is_over()) return std::nullopt;
                  return kEndReasonNames[static_cast<int>(state.end_reason())];
                }),
                "One of END_REASONS; None until the end.");
}

void bind_table(PlainType& type) {
  type.property("factories", getter([](const auto& state) {
                  return tuple_of(state.factories(),
                                  [&](int index) { return format_tiles(state.source(index + 1)); });
                }),
                "Each factory's tiles, such as 'BBYR'; an empty one is ''.")
      .property("center",
                getter([](const auto& state) { return format_tiles(state.source(kCenter)); }),
                "The center's tiles, without the marker.")
      .property("marker_in_center",
                getter([](const auto& state) { return state.marker_in_center(); }),
                "Whether the marker is still to be taken.")
      .property("bag", getter([](const auto& state) { return counts_of(state.bag()); }),
                "Tiles by color, in the edition's order.")
      .property("lid", getter([](const auto& state) { return counts_of(state.lid()); }),
                "The discarded tiles by color. Floor tiles count here.");
}

GameKey key_of(const py::object& seed) {
  return GameKey::of(py::cast<u64>(python_name("azul_fast._checks", "seed_or_random")(seed)), 0);
}

void bind_events(PlainType& type) {
  type.def("legal_mask", getter([](const auto& state) {
             py::array_t<bool> mask(state.num_actions());
             write_mask(state, reinterpret_cast<u8*>(mask.mutable_data()));
             return mask;
           }),
           "A new array of rules.num_actions flags.")
      .def("deal", method([](auto state, const py::object& factories) {
             state.deal(read_deal(state, factories));
             return py::cast(state);
           }),
           "factories"_a, "The position after a deal such as 'BBYR/KKWW/BYRK/YYRW/BRKW'.")
      .def("_deal_text", method([](const auto& state, const py::object& text) {
             return format_deal(state, read_deal(state, text));
           }),
           "text"_a)
      .def("sample_deal", method([](const auto& state, const py::object& seed) {
             check_needs_deal(state);
             return format_deal(state,
                                state.draw_deal(Draws::for_deal(key_of(seed), state.stream())));
           }),
           "seed"_a = py::none(),
           "A random deal for deal(). Each deal of a game draws differently from the same seed.")
      .def("format_action", method([](const auto& state, const py::object& action) {
             return format_action(state, numbered_action(state, action));
           }),
           "action"_a, "An action number as text, whether or not it is legal here.")
      .def("parse_action", method([](const auto& state, const py::object& text) {
             return read_action(state, text);
           }),
           "text"_a, "A move's action number, whether or not it is legal here.");
}

template <class State>
concept HasSupply = requires(const State& state) { state.can_top_up(); };

void bind_top_ups(PlainType& type) {
  type.property("can_top_up", getter([]<class State>(const State& state) {
                  if constexpr (HasSupply<State>) return state.can_top_up();
                  return false;
                }),
                "Whether deal() takes tiles for a short supply, although no refill is awaited.")
      .def("sample_top_up",
           method([]<class State>(const State& state, const py::object& seed) -> std::string {
             if constexpr (HasSupply<State>) {
               check_can_top_up(state);
               return format_deal(state, state.draw_top_up(key_of(seed)));
             }
             illegal("this game has no supply to top up");
           }),
           "seed"_a = py::none(), "A random top-up for deal().");
}

void bind_text(PlainType& type) {
  const auto text = getter([](const auto& state) { return format_position(state); });
  type.def("__str__", text)
      .def("__repr__",
           [text](AnyState state) {
             return concat("azul_fast.parse_position('", text(state), "')");
           })
      .def("_repr_svg_",
           [](const py::object& state) {
             return python_name("azul_fast._render.svg", "state_svg")(state);
           })
      // A pickle holds position text, so it opens in every later version.
      .def("__reduce__", [text](AnyState state) {
        return py::make_tuple(python_name("azul_fast", "parse_position"),
                              py::make_tuple(text(state)));
      });
}

// The flags that a playing loop tests at every move.
PyObject* needs_deal(PyObject* self, void* /*closure*/) {
  return py::bool_(AnyState(self).visit([](const auto& state) { return state.needs_deal(); }))
      .release()
      .ptr();
}

PyObject* is_over(PyObject* self, void* /*closure*/) {
  return py::bool_(AnyState(self).visit([](const auto& state) { return state.is_over(); }))
      .release()
      .ptr();
}

std::array<PyGetSetDef, 3> hot_properties = {{
    {"needs_deal", &needs_deal, nullptr, "Whether a deal is awaited.", nullptr},
    {"is_over", &is_over, nullptr, "Whether the game has ended.", nullptr},
    {nullptr, nullptr, nullptr, nullptr, nullptr},
}};

py::object initial_state(std::string_view variant, int players) {
  if (players < kMinPlayers || players > kMaxPlayers) {
    refuse(Fault::kArgument, "players must be from ", kMinPlayers, " to ", kMaxPlayers);
  }
  return with_variant(variant, [players]<class Edition>(Edition /*edition*/, int index) {
    return typename Edition::State(index, players);
  });
}

py::object parse_position(const py::object& text) {
  const std::string plain = close_up(tidy(text_of(text, "position"), "position"), "/:,");
  const Words fields = words(plain);
  if (fields.empty()) unreadable("the position is empty");
  return with_variant(fields[0], [&fields]<class Edition>(Edition /*edition*/, int index) {
    return Edition::kReadPosition(index, fields);
  });
}

}  // namespace

void bind_state(py::module_& module) {
  for (int action = 0; action < kMaxEditionActions; ++action) {
    action_objects[action] = py::int_(action).release().ptr();
  }

  constexpr const char* kDoc =
      "A position. Immutable, hashable and picklable; it holds no random generator.\n\n"
      "Get one from Rules.initial_state() or parse_position().";
  PlainType type("azul_fast.State", sizeof(PyObject),
                 {{Py_tp_doc, const_cast<char*>(kDoc)},
                  {Py_tp_methods, hot_methods.data()},
                  {Py_tp_getset, hot_properties.data()}});
  bind_progress(type);
  bind_table(type);
  bind_events(type);
  bind_top_ups(type);
  bind_text(type);
  bind_views(module, type.handle());
  module.attr("State") = type.seal();

  const py::dict editions;
  Editions::each([&editions]<class Edition>(Edition /*edition*/) {
    for (const auto& variant : Edition::kVariants) editions[py::str(variant.name)] = Edition::kName;
  });
  module.attr("EDITION_OF") = editions;
  module.attr("VARIANTS") = py::tuple(editions);
  module.attr("END_REASONS") = names_of(kEndReasonNames);
  module.attr("MAX_POSITION_BYTES") = kMaxTextBytes;
  module.def("initial_state", &initial_state, "variant"_a, "players"_a);
  module.def("parse_position", &parse_position, "text"_a);
}

}  // namespace azul::bind
