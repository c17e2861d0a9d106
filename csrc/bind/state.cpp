// azul_fast.State: what the positions of every edition have in common.
#include "base/bits.hpp"
#include "base/text.hpp"
#include "bind/bind.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

// Python caches ints only up to 256.
std::array<PyObject*, kMaxEditionActions> action_objects{};
PyTypeObject* state_type = nullptr;
std::vector<std::pair<const AnyEdition*, PyTypeObject*>> edition_types;

py::object boxed_as(PyTypeObject* type, const AnyState& state) {
  PyObject* object = PyObject_New(PyObject, type);
  if (object == nullptr) throw py::error_already_set();
  state.copy_to(object + 1);
  return py::reinterpret_steal<py::object>(object);
}

void release(PyObject* self) {
  const py::handle type(reinterpret_cast<PyObject*>(Py_TYPE(self)));
  PyObject_Free(self);
  type.dec_ref();
}

Py_hash_t hash(PyObject* self) {
  return static_cast<Py_hash_t>(unboxed(self).hash() & PY_SSIZE_T_MAX);
}

PyObject* compare(PyObject* self, PyObject* other, int operation) {
  if (!is_state(other) || (operation != Py_EQ && operation != Py_NE)) Py_RETURN_NOTIMPLEMENTED;
  return py::bool_(unboxed(self).equals(unboxed(other)) == (operation == Py_EQ)).release().ptr();
}

Action numbered_action(const AnyState& state, py::handle object) {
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
  return state.existing_action(value);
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
  std::array<Action, kMaxEditionActions> actions;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const int count = unboxed(self).list_actions(actions.data());
  PyObject* list = PyList_New(count);
  for (int index = 0; list != nullptr && index < count; ++index) {
    PyList_SET_ITEM(list, index, Py_NewRef(action_objects[actions[index]]));
  }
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
    const Action action = action_of(unboxed(self), given);
    py::object next = boxed_as(Py_TYPE(self), unboxed(self));
    unboxed(next.ptr()).play(action);
    return next.release().ptr();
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

// The flags that a playing loop tests at every move.
PyObject* needs_deal(PyObject* self, void* /*closure*/) {
  return py::bool_(unboxed(self).needs_deal()).release().ptr();
}

PyObject* is_over(PyObject* self, void* /*closure*/) {
  return py::bool_(unboxed(self).is_over()).release().ptr();
}

std::array<PyGetSetDef, 3> hot_properties = {{
    {"needs_deal", &needs_deal, nullptr, "Whether a deal is awaited.", nullptr},
    {"is_over", &is_over, nullptr, "Whether the game has ended.", nullptr},
    {nullptr, nullptr, nullptr, nullptr, nullptr},
}};

void bind_progress(PlainType& type) {
  type.property(
          "rules",
          [](const AnyState& state) {
            return python_name("azul_fast", "Rules")(state.variant(), state.players());
          },
          "The variant and the number of players.")
      .property(
          "round", [](const AnyState& state) { return state.round(); },
          "From 1. Between rounds, the one about to start.")
      .property(
          "to_move",
          [](const AnyState& state) {
            return state.has_mover() ? std::optional(state.to_move()) : std::nullopt;
          },
          "The seat to move, or None while a deal is awaited and at the end.")
      .property(
          "next_starter", [](const AnyState& state) { return state.next_starter(); },
          "The seat that starts the next round, as things stand.")
      .property(
          "scores",
          [](const AnyState& state) {
            return tuple_of(state.players(), [&](int seat) { return state.score(seat); });
          },
          "By seat. At the end they include the bonuses.")
      .property(
          "winners",
          [](const AnyState& state) {
            py::list seats;
            for (const int seat : Bits(state.winners())) seats.append(seat);
            return py::tuple(seats);
          },
          "The winning seats; empty until the end.")
      .property(
          "end_reason",
          [](const AnyState& state) -> std::optional<std::string_view> {
            if (!state.is_over()) return std::nullopt;
            return kEndReasonNames[static_cast<int>(state.end_reason())];
          },
          "One of END_REASONS; None until the end.");
}

std::pair<py::object, std::string> dealt(const AnyState& state, const py::object& text) {
  py::object next = boxed(state);
  const std::string canonical = enter_deal(unboxed(next.ptr()), text_of(text, "deal"));
  return {next, canonical};
}

void bind_events(PlainType& type) {
  type.def(
          "legal_mask",
          [](const AnyState& state) {
            py::array_t<bool> mask(state.num_actions());
            state.write_mask(reinterpret_cast<u8*>(mask.mutable_data()));
            return mask;
          },
          "A new array of rules.num_actions flags.")
      .def(
          "deal",
          [](const AnyState& state, const py::object& text) { return dealt(state, text).first; },
          "factories"_a, "The position after a deal such as 'BBYR/KKWW/BYRK/YYRW/BRKW'.")
      .def("_dealt", &dealt, "text"_a)
      .def(
          "seen_by",
          [](const AnyState& state, const py::object& seat) {
            const int viewer = py::cast<int>(python_name("azul_fast._base.checks", "whole_number")(
                "seat", seat, 0, state.players() - 1));
            py::object seen = boxed(state);
            unboxed(seen.ptr()).forget_unseen(viewer);
            return seen;
          },
          "seat"_a, "The position with all that a seat has not seen still to be dealt.")
      .def(
          "sample_deal",
          [](const AnyState& state, const py::object& seed) {
            check_needs_deal(state);
            return state.sample_deal(key_of(seed));
          },
          "seed"_a = py::none(),
          "A random deal for deal(). Each deal of a game draws differently from the same seed.")
      .def(
          "_draw",
          [](const AnyState& state, const std::vector<int>& outcomes) {
            const PartialDeal deal = state.draw(outcomes);
            return std::pair(deal.weights, deal.text);
          },
          "outcomes"_a)
      .def(
          "_first_twin",
          [](const AnyState& state, const py::object& action) {
            return state.first_twin(numbered_action(state, action));
          },
          "action"_a)
      .def(
          "format_action",
          [](const AnyState& state, const py::object& action) {
            return state.format_action(numbered_action(state, action));
          },
          "action"_a, "An action number as text, whether or not it is legal here.")
      .def(
          "parse_action",
          [](const AnyState& state, const py::object& text) {
            return read_action(state, text_of(text, "move"));
          },
          "text"_a, "A move's action number, whether or not it is legal here.")
      .property(
          "can_top_up", [](const AnyState& /*state*/) { return false; },
          "Whether deal() takes tiles for a short supply, although no refill is awaited.")
      .def(
          "sample_top_up",
          [](const AnyState& /*state*/, const py::object& /*seed*/) {
            illegal("this game has no supply to top up");
          },
          "seed"_a = py::none(), "A random top-up for deal().");
}

void bind_text(PlainType& type) {
  type.def("__str__", [](const AnyState& state) { return state.position(); })
      .def("__repr__",
           [](const AnyState& state) {
             return concat("azul_fast.parse_position('", state.position(), "')");
           })
      .def("_repr_svg_",
           [](const py::object& state) {
             return python_name("azul_fast._render.svg", "state_svg")(state);
           })
      // A pickle holds position text, so it opens in every later version.
      .def("__reduce__", [](const AnyState& state) {
        return py::make_tuple(python_name("azul_fast", "parse_position"),
                              py::make_tuple(state.position()));
      });
}

}  // namespace

PlainType define_state_type(const AnyEdition& edition, const char* name, const char* doc) {
  const PlainType type(name, sizeof(PyObject) + edition.info().state_bytes,
                       {{Py_tp_doc, const_cast<char*>(doc)},
                        {Py_tp_dealloc, reinterpret_cast<void*>(&release)},
                        {Py_tp_hash, reinterpret_cast<void*>(&hash)},
                        {Py_tp_richcompare, reinterpret_cast<void*>(&compare)}},
                       reinterpret_cast<PyObject*>(state_type));
  edition_types.emplace_back(&edition, reinterpret_cast<PyTypeObject*>(type.handle().ptr()));
  return type;
}

Action action_of(const AnyState& state, py::handle move) {
  return PyUnicode_Check(move.ptr()) ? read_action(state, text_of(move, "move"))
                                     : numbered_action(state, move);
}

bool is_state(PyObject* object) { return Py_TYPE(object)->tp_base == state_type; }

py::object boxed(const AnyState& state) {
  const auto known = std::ranges::find(edition_types, &state.edition(),
                                       [](const auto& entry) { return entry.first; });
  return boxed_as(known->second, state);
}

std::vector<const AnyState*> states_in(const py::tuple& objects) {
  if (objects.empty()) refuse(Fault::kArgument, "no positions were given");
  std::vector<const AnyState*> states;
  for (const py::handle object : objects) {
    if (!is_state(object.ptr())) throw py::type_error("expected positions");
    states.push_back(&unboxed(object.ptr()));
  }
  return states;
}

PlainType bind_state(py::module_& module) {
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
  bind_events(type);
  bind_text(type);
  bind_showing(module, type);
  state_type = reinterpret_cast<PyTypeObject*>(type.handle().ptr());

  module.attr("END_REASONS") = names_of(kEndReasonNames);
  module.attr("END_PHRASES") = names_of(kEndPhrases);
  module.attr("MAX_POSITION_BYTES") = kMaxTextBytes;
  module.def(
      "initial_state",
      [](std::string_view variant, int players) { return boxed(*initial_state(variant, players)); },
      "variant"_a, "players"_a);
  module.def(
      "parse_position",
      [](const py::object& text) { return boxed(*read_position(text_of(text, "position"))); },
      "text"_a);
  return type;
}

}  // namespace azul::bind
