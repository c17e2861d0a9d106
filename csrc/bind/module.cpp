// The extension module. Only this folder and each edition's bind/ know Python.
#include "base/text.hpp"
#include "bind/bind.hpp"

namespace azul::bind {
namespace {

// The one table of editions and their abilities, by variant.
py::dict variant_table() {
  using namespace py::literals;
  const py::object row = python_name("types", "SimpleNamespace");
  const py::dict table;
  for (const AnyEdition* edition : editions()) {
    const EditionInfo& info = edition->info();
    const py::dict help;
    for (const MoveHelp& kind : info.move_help) help[py::str(kind.typed)] = kind.effect;
    for (const VariantInfo& variant : info.variants) {
      table[py::str(variant.name)] = row(
          "edition"_a = info.name, "title"_a = info.title, "fewest_players"_a = info.fewest_players,
          "most_players"_a = info.most_players, "lowest_score"_a = info.lowest_score,
          "outcomes"_a = names_of(info.outcomes), "headings"_a = names_of(info.headings),
          "move_help"_a = help, "tie_break"_a = info.tie_break, "hides"_a = info.hides,
          "weights"_a = variant.weights, "kinds"_a = names_of(info.kinds));
    }
  }
  return table;
}

}  // namespace

void set_python_error(const Error& error) {
  constexpr std::array<const char*, 4> kClasses = {"AzulError", "NotationError",
                                                   "IllegalActionError", "InvalidStateError"};
  const py::module_ errors = py::module_::import("azul_fast");
  py::set_error(errors.attr(kClasses[static_cast<int>(error.fault())]), error.what());
}

std::string_view text_of(py::handle object, std::string_view what) {
  if (!py::isinstance<py::str>(object)) {
    refuse(Fault::kNotation, "a ", what, " must be text, not ", Py_TYPE(object.ptr())->tp_name);
  }
  check_length(static_cast<std::size_t>(PyUnicode_GetLength(object.ptr())), what);
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(object.ptr(), &size);
  if (bytes == nullptr) {
    PyErr_Clear();
    refuse(Fault::kNotation, "the ", what, " is not valid Unicode text");
  }
  return {bytes, static_cast<std::size_t>(size)};
}

GameKey key_of(const py::object& seed) {
  static const py::handle checked =
      python_name("azul_fast._base.checks", "seed_or_random").release();
  return GameKey::of(py::cast<u64>(checked(seed)), 0);
}

}  // namespace azul::bind

PYBIND11_MODULE(_core, module) {
  using namespace azul;
  module.doc() = "The native core of azul-fast. Private: use the names in azul_fast.";
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature.
  pybind11::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const Error& error) {
      bind::set_python_error(error);
    }
  });
  bind::PlainType state = bind::bind_state(module);
  bind::bind_batch(module);
  bind::bind_environment(module);
  bind::bind_solver(module);
  bind::bind_learning(module);
  bind::bind_player(module);
  bind::bind_coach(module);
#define AZUL_BIND(name) name::bind_edition(module);
  AZUL_EDITIONS(AZUL_BIND)
  module.attr("State") = state.seal();
  module.attr("VARIANTS") = bind::variant_table();
}
