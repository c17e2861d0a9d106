// Python types whose instances hold a C++ value inline.
//
// A py::class_ instance costs a second allocation and an entry in pybind11's registry, which is
// several times the price of a move. A Boxed type has neither, and pybind11 functions take and
// return its value as usual. It cannot be instantiated or subclassed from Python, so no instance
// is ever without a valid value.
#pragma once

#include <pybind11/pybind11.h>

#include <new>
#include <type_traits>
#include <vector>

namespace azul::bind {

namespace py = pybind11;

// A type under construction.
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
  PlainType& property(const char* name, Getter getter, const char* doc) {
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

template <class Value>
class Boxed {
  static_assert(std::is_trivially_destructible_v<Value>);

 public:
  // The value supplies hash() and ==. `base` has no fields of its own.
  static PlainType define(const char* name, const char* doc, py::handle base) {
    const PlainType type(name, sizeof(Object),
                         {{Py_tp_doc, const_cast<char*>(doc)},
                          {Py_tp_dealloc, reinterpret_cast<void*>(&release)},
                          {Py_tp_hash, reinterpret_cast<void*>(&hash)},
                          {Py_tp_richcompare, reinterpret_cast<void*>(&compare)}},
                         base);
    type_ = reinterpret_cast<PyTypeObject*>(type.handle().ptr());
    return type;
  }

  static bool holds(PyObject* object) { return Py_IS_TYPE(object, type_) != 0; }
  static Value& value(PyObject* object) { return reinterpret_cast<Object*>(object)->value; }

  // A new reference.
  static PyObject* box(const Value& value) {
    Object* object = PyObject_New(Object, type_);
    if (object == nullptr) throw py::error_already_set();
    new (&object->value) Value(value);
    return &object->header;
  }

 private:
  struct Object {
    PyObject header;
    Value value;
  };

  static void release(PyObject* self) {
    PyObject_Free(self);
    py::handle(reinterpret_cast<PyObject*>(type_)).dec_ref();
  }

  static Py_hash_t hash(PyObject* self) {
    return static_cast<Py_hash_t>(value(self).hash() & PY_SSIZE_T_MAX);
  }

  static PyObject* compare(PyObject* self, PyObject* other, int operation) {
    if (!holds(other) || (operation != Py_EQ && operation != Py_NE)) Py_RETURN_NOTIMPLEMENTED;
    return py::bool_((value(self) == value(other)) == (operation == Py_EQ)).release().ptr();
  }

  static inline PyTypeObject* type_ = nullptr;
};

// Specialise pybind11::detail::type_caster<Value> as this.
template <class Value>
class BoxedCaster {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): pybind11 looks for this name.
  static constexpr auto name = py::detail::const_name("State");
  template <class>
  using cast_op_type = const Value&;

  bool load(py::handle source, bool /*convert*/) {
    object_ = source.ptr();
    return Boxed<Value>::holds(object_);
  }
  explicit operator const Value&() const { return Boxed<Value>::value(object_); }

  static py::handle cast(const Value& value, py::return_value_policy /*policy*/,
                         py::handle /*parent*/) {
    return Boxed<Value>::box(value);
  }

 private:
  PyObject* object_ = nullptr;
};

}  // namespace azul::bind
