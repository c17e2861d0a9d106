// The extension module. Only this folder knows Python.
#include "base/text.hpp"
#include "bind/bind.hpp"

namespace azul::bind {

void set_python_error(const Error& error) {
  constexpr std::array<const char*, 4> kClasses = {"AzulError", "NotationError",
                                                   "IllegalActionError", "InvalidStateError"};
  const py::module_ errors = py::module_::import("azul_fast._errors");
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

Policy policy_of(py::handle object) {
  if (PyCapsule_IsValid(object.ptr(), compiled::kCapsuleName) == 0) {
    return Policy::named(text_of(object, "policy"));
  }
  void* function = PyCapsule_GetPointer(object.ptr(), compiled::kCapsuleName);
  return Policy(reinterpret_cast<compiled::Function>(function));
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
  bind::bind_state(module);
  bind::bind_batch(module);
  bind::bind_environment(module);
  bind::bind_evaluation(module);
  bind::bind_solver(module);
  bind::bind_player(module);
  bind::bind_guided_search(module);
  bind::bind_training(module);
}
