// What a State explains and shows, and its dict.
#include "bind/bind.hpp"
#include "bind/data.hpp"

namespace azul::bind {
namespace {

using namespace py::literals;

template <class Items, class Convert>
py::tuple each_of(const Items& items, Convert convert) {
  return tuple_of(static_cast<int>(items.size()), [&](int index) { return convert(items[index]); });
}

py::tuple explanation(const AnyState& state, const py::object& event) {
  const std::vector<Entry> entries = py::isinstance<py::str>(event)
                                         ? explain_event(state, text_of(event, "move or deal"))
                                         : state.explain(action_of(state, event));
  const py::object make = python_name("azul_fast", "ScoreEntry");
  return each_of(entries, [&make](const Entry& entry) {
    return make(entry.seat, entry.points, entry.reason, entry.text, entry.heading,
                to_python(entry.details));
  });
}

py::object account(const AnyState& state, const py::object& move) {
  const MoveAccount told = state.account(action_of(state, move));
  const auto place = [](const Place& each) { return py::make_tuple(each.zone, each.space); };
  return python_name("types", "SimpleNamespace")(
      "kind"_a = told.kind, "words"_a = told.words, "color"_a = told.color,
      "touches"_a = each_of(told.touches, place), "parts"_a = to_python(told.parts));
}

py::object view(const AnyState& state) {
  const py::object record = python_name("types", "SimpleNamespace");
  const auto space = [&record](const Space& each) {
    return record("piece"_a = each.piece, "printed"_a = each.printed, "color"_a = each.color,
                  "value"_a = each.value, "count"_a = each.count, "note"_a = each.note,
                  "chosen"_a = each.chosen);
  };
  const auto by_name = [&](const std::vector<Zone>& zones) {
    py::dict named;
    for (const Zone& zone : zones) {
      named[py::str(zone.name())] = record(
          "kind"_a = zone.kind, "number"_a = zone.number,
          "form"_a = kFormNames[static_cast<int>(zone.form)], "label"_a = zone.label,
          "spaces"_a = each_of(zone.spaces, space), "note"_a = zone.note, "idle"_a = zone.idle);
    }
    return named;
  };
  const View seen = state.view();
  return record("table"_a = by_name(seen.table), "boards"_a = each_of(seen.boards, by_name),
                "marker_holder"_a = seen.marker_holder, "task"_a = seen.task,
                "request"_a = seen.request, "starter"_a = seen.starter);
}

}  // namespace

void bind_showing(py::module_& module, PlainType& state) {
  state
      .def("explain", &explanation, "event"_a,
           "The score entries of a move or a deal. Seat by seat, they sum to its change of scores.")
      .def(
          "to_dict", [](const AnyState& any) { return to_python(dict_of_text(any.position())); },
          "The position in JSON's types, for position_from_dict().")
      .def("_account", &account, "move"_a)
      .def(
          "_reason",
          [](const AnyState& any, const std::vector<Action>& line) { return any.reason(line); },
          "line"_a)
      .def("_bag_remark", [](const AnyState& any) { return any.remark_on_bag(); })
      .def("_view", &view);
  module.def(
      "position_from_dict",
      [](const py::object& fields) { return boxed(*read_dict(from_python(fields))); }, "fields"_a);
  module.def(
      "dict_of_text",
      [](const py::object& text) { return to_python(dict_of_text(text_of(text, "position"))); },
      "text"_a);
}

}  // namespace azul::bind
