// A Python type whose instances hold a C++ value inline.
//
// A py::class_ instance costs a second allocation and an entry in pybind11's registry, which is
// several times the price of a move. A Boxed type has neither, and pybind11 functions take and
// return its value as usual. It cannot be instantiated or subclassed from Python, so no instance
// is ever without a valid value.
#pragma once

#include <pybind11/pybind11.h>

#include <array>
#include <new>
#include <type_traits>

namespace azul::bind {

namespace py = pybind11;

template <class Value>
class Boxed {
  static_assert(std::is_trivially_destructible_v<Value>);

 public:
  // `name`, `methods` and `properties` must outlive the type. The value supplies hash() and ==.
  Boxed(const char* name, const char* doc, PyMethodDef* methods, PyGetSetDef* properties) {
    std::array<PyType_Slot, 7> slots = {{
        {Py_tp_doc, const_cast<char*>(doc)},
        {Py_tp_methods, methods},
        {Py_tp_getset, properties},
        {Py_tp_dealloc, reinterpret_cast<void*>(&release)},
        {Py_tp_hash, reinterpret_cast<void*>(&hash)},
        {Py_tp_richcompare, reinterpret_cast<void*>(&compare)},
        {0, nullptr},
    }};
    PyType_Spec spec = {.name = name,
                        .basicsize = sizeof(Object),
                        .itemsize = 0,
                        .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION,
                        .slots = slots.data()};
    type_ = reinterpret_cast<PyTypeObject*>(PyType_FromSpec(&spec));
    if (type_ == nullptr) throw py::error_already_set();
  }

  template <class Function, class... Extra>
  Boxed& def(const char* name, Function function, const Extra&... extra) {
    type().attr(name) = py::cpp_function(function, py::name(name), py::is_method(type()), extra...);
    return *this;
  }

  template <class Getter>
  Boxed& property(const char* name, Getter getter, const char* doc) {
    const py::handle property(reinterpret_cast<PyObject*>(&PyProperty_Type));
    const py::object attribute = property(py::cpp_function(getter), py::none(), py::none(), doc);
    attribute.attr("__set_name__")(type(), name);
    type().attr(name) = attribute;
    return *this;
  }

  // Ends the definition. An immutable type also refuses to become another object's __class__.
  py::handle seal() {
    type_->tp_flags |= Py_TPFLAGS_IMMUTABLETYPE;
    PyType_Modified(type_);
    return type();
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

  static py::handle type() { return reinterpret_cast<PyObject*>(type_); }

  static void release(PyObject* self) {
    PyObject_Free(self);
    type().dec_ref();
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
