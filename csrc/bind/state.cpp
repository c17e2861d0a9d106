// azul_fast.State.
#include "base/text.hpp"
#include "bind/bind.hpp"

namespace azul::bind {
namespace {

using namespace classic;
using namespace py::literals;
using StateType = Boxed<State>;

// Python caches ints only up to 256.
std::array<PyObject*, kMaxActions> action_objects{};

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
  const State& state = StateType::value(self);
  PyObject* list = PyList_New(state.count_actions());
  if (list == nullptr) return nullptr;
  Py_ssize_t index = 0;
  state.for_each_action(
      [&](Action action) { PyList_SET_ITEM(list, index++, Py_NewRef(action_objects[action])); });
  return list;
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
    const State& state = StateType::value(self);
    const Action action = PyUnicode_Check(given) ? parse_action(state, text_of(given, "move"))
                                                 : numbered_action(state, given);
    check_legal(state, action);
    PyObject* next = StateType::box(state);
    StateType::value(next).play(action);
    return next;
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

py::object python_name(const char* module, const char* name) {
  return py::module_::import(module).attr(name);
}

py::array_t<bool> legal_mask(const State& state) {
  py::array_t<bool> mask(state.num_actions());
  bool* flags = mask.mutable_data();
  std::fill_n(flags, state.num_actions(), false);
  state.for_each_action([flags](Action action) { flags[action] = true; });
  return mask;
}

std::string sample_deal(const State& state, const py::object& seed) {
  check_needs_deal(state);
  const auto number = python_name("azul_fast._checks", "seed_or_random")(seed).cast<u64>();
  return format_deal(state,
                     state.draw_deal(Draws::for_deal(GameKey::of(number, 0), state.round())));
}

py::tuple counts_of(Tiles tiles) {
  return tuple_of(kColors, [tiles](int color) { return tiles[color]; });
}

py::tuple boards(const State& state) {
  const py::object view = python_name("azul_fast._board", "Board");
  return tuple_of(state.players(), [&](int seat) {
    const Board& board = state.board(seat);
    return view(board.score(),
                tuple_of(kRows, [&](int row) { return format_wall_row(board, row); }),
                tuple_of(kRows, [&](int row) { return format_line(board, row); }), board.floor());
  });
}

void bind_progress(StateType& type) {
  type.property(
          "rules",
          [](const State& state) {
            return python_name("azul_fast._rules", "Rules")(state.variant().name, state.players());
          },
          "The variant and the number of players.")
      .property(
          "round", [](const State& state) { return state.round(); },
          "From 1. While a deal is awaited, the round about to start.")
      .property(
          "to_move",
          [](const State& state) {
            return state.has_mover() ? std::optional(state.to_move()) : std::nullopt;
          },
          "The seat to move, or None while a deal is awaited and at the end.")
      .property(
          "next_starter", [](const State& state) { return state.next_starter(); },
          "The seat that starts the next round, as things stand.")
      .property(
          "scores",
          [](const State& state) {
            return tuple_of(state.players(), [&](int seat) { return state.score(seat); });
          },
          "By seat. At the end they include the bonuses.")
      .property(
          "winners",
          [](const State& state) {
            py::list seats;
            for (const int seat : Bits(state.winners())) seats.append(seat);
            return py::tuple(seats);
          },
          "The winning seats; empty until the end.")
      .property(
          "end_reason",
          [](const State& state) -> std::optional<std::string_view> {
            if (!state.is_over()) return std::nullopt;
            return kEndReasonNames[static_cast<int>(state.end_reason())];
          },
          "'row', 'no-tiles' or 'round-limit'; None until the end.");
}

void bind_views(StateType& type) {
  type.property(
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
          "bag", [](const State& state) { return counts_of(state.bag()); },
          "Tiles by color, in the order BYRKW.")
      .property(
          "lid", [](const State& state) { return counts_of(state.lid()); },
          "Tiles by color, in the order BYRKW. Floor tiles count here.")
      .property("boards", &boards, "A Board for each seat.");
}

void bind_methods(StateType& type) {
  type.def("legal_mask", &legal_mask, "A new array of rules.num_actions flags.")
      .def(
          "deal",
          [](const State& state, const py::object& factories) {
            State next = state;
            next.deal(parse_deal(state, text_of(factories, "deal")));
            return next;
          },
          "factories"_a, "The position after a deal such as 'BBYR/KKWW/BYRK/YYRW/BRKW'.")
      .def("sample_deal", &sample_deal, "seed"_a = py::none(),
           "A random deal for deal(). Each round draws differently from the same seed.")
      .def(
          "format_action",
          [](const State& state, const py::object& action) {
            return format_action(state, numbered_action(state, action));
          },
          "action"_a, "An action number as text, whether or not it is legal here.")
      .def(
          "parse_action",
          [](const State& state, const py::object& text) {
            return parse_action(state, text_of(text, "move"));
          },
          "text"_a, "A move's action number, whether or not it is legal here.")
      .def("__str__", &format_position)
      .def("__repr__",
           [](const State& state) {
             return concat("azul_fast.parse_position('", format_position(state), "')");
           })
      // A pickle holds position text, so it opens in every later version.
      .def("__reduce__", [](const State& state) {
        return py::make_tuple(python_name("azul_fast", "parse_position"),
                              py::make_tuple(format_position(state)));
      });
}

// The flags that a playing loop tests at every move.
template <bool (State::*Flag)() const>
PyObject* get_flag(PyObject* self, void* /*closure*/) {
  return py::bool_((StateType::value(self).*Flag)()).release().ptr();
}

std::array<PyGetSetDef, 3> hot_properties = {{
    {"needs_deal", &get_flag<&State::needs_deal>, nullptr, "Whether a deal is awaited.", nullptr},
    {"is_over", &get_flag<&State::is_over>, nullptr, "Whether the game has ended.", nullptr},
    {nullptr, nullptr, nullptr, nullptr, nullptr},
}};

}  // namespace

void bind_state(py::module_& module) {
  for (int action = 0; action < kMaxActions; ++action) {
    action_objects[action] = py::int_(action).release().ptr();
  }

  StateType type("azul_fast.State",
                 "A position. Immutable, hashable and picklable; it holds no random generator.\n\n"
                 "Get one from Rules.initial_state() or parse_position().",
                 hot_methods.data(), hot_properties.data());
  bind_progress(type);
  bind_views(type);
  bind_methods(type);
  module.attr("State") = type.seal();

  module.attr("VARIANTS") =
      tuple_of(kVariants.size(), [](int index) { return kVariants[index].name; });
  module.attr("END_REASONS") = names_of(kEndReasonNames);
  module.attr("MAX_POSITION_BYTES") = kMaxTextBytes;
  module.def(
      "initial_state",
      [](std::string_view variant, int players) {
        if (players < kMinPlayers || players > kMaxPlayers) {
          refuse(Fault::kArgument, "players must be from ", kMinPlayers, " to ", kMaxPlayers);
        }
        return State(parse_variant(variant), players);
      },
      "variant"_a, "players"_a);
  module.def(
      "parse_position",
      [](const py::object& text) { return parse_position(text_of(text, "position")); }, "text"_a);
}

}  // namespace azul::bind
