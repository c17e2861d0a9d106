// A Python type that is made without py::class_, whose instances cost a second allocation and an
// entry in pybind11's registry: several times the price of a move.
#pragma once

#include <pybind11/pybind11.h>

#include <vector>

namespace azul::bind {

namespace py = pybind11;

// A type under construction. Python cannot instantiate it, nor subclass it once it is sealed.
class PlainType {
 public:
  // `name`, and whatever the slots point to, must outlive the type.
  PlainType(const char* name, std::size_t bytes, std::vector<PyType_Slot> slots,
            py::handle base = {}) {
    slots.push_back({0, nullptr});
    PyType_Spec spec = {
        .name = name,
        .basicsize = static_cast<int>(bytes),
        .itemsize = 0,
        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION | Py_TPFLAGS_BASETYPE,
        .slots = slots.data()};
    type_ = PyType_FromSpecWithBases(&spec, base.ptr());
    if (!type_) throw py::error_already_set();
  }

  py::handle handle() const { return type_; }

  template <class Function, class... Extra>
  PlainType& def(const char* name, Function function, const Extra&... extra) {
    type_.attr(name) = py::cpp_function(function, py::name(name), py::is_method(type_), extra...);
    return *this;
  }

  template <class Getter>
  PlainType& property(const char* name, const Getter& getter, const char* doc) {
    const py::handle property(reinterpret_cast<PyObject*>(&PyProperty_Type));
    const py::object attribute = property(py::cpp_function(getter), py::none(), py::none(), doc);
    attribute.attr("__set_name__")(type_, name);
    type_.attr(name) = attribute;
    return *this;
  }

  // Ends the definition. An immutable type also refuses to become another object's __class__.
  py::handle seal() {
    auto* type = reinterpret_cast<PyTypeObject*>(type_.ptr());
    type->tp_flags = (type->tp_flags & ~Py_TPFLAGS_BASETYPE) | Py_TPFLAGS_IMMUTABLETYPE;
    PyType_Modified(type);
    return type_;
  }

 private:
  py::handle type_;
};

}  // namespace azul::bind
