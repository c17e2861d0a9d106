#include "bind/data.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace azul::bind {
namespace {

namespace py = pybind11;

class Reader {
 public:
  explicit Reader(bool position) : position_(position) {}

  Data read(const py::handle& object, const std::string& path, int depth) {
    if (depth > kMaxDepth) fail(path, "it is nested too deeply");
    spend(1, path);
    if (object.is_none()) return {};
    if (PyBool_Check(object.ptr())) return object.ptr() == Py_True;
    if (PyUnicode_Check(object.ptr())) return text(object, path);
    if (PyList_Check(object.ptr()) || PyTuple_Check(object.ptr())) {
      spend(py::len(object), path);
      Data list = Data::list();
      for (const py::handle item : object) {
        list.push(read(item, concat(path, '[', list.items().size(), ']'), depth + 1));
      }
      return list;
    }
    if (PyDict_Check(object.ptr())) return dict(object, path, depth);
    return number(object, path);
  }

 private:
  static constexpr int kMaxDepth = 8;

  template <class... Parts>
  [[noreturn]] static void fail(const std::string& path, const Parts&... parts) {
    refuse(Fault::kNotation, path.empty() ? "position" : path, ": ", parts...);
  }

  // Values and characters count alike.
  void spend(std::size_t size, const std::string& path) {
    if (!position_) return;
    if (size > room_) fail(path, "it is too large for a position");
    room_ -= size;
  }

  std::string text(const py::handle& object, const std::string& path) {
    spend(static_cast<std::size_t>(PyUnicode_GetLength(object.ptr())), path);
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(object.ptr(), &size);
    if (bytes == nullptr) {
      PyErr_Clear();
      fail(path, "it is not valid Unicode text");
    }
    return {bytes, static_cast<std::size_t>(size)};
  }

  Data dict(const py::handle& object, const std::string& path, int depth) {
    spend(py::len(object), path);
    Data dict = Data::dict();
    // A copy, since reading a value may run Python code that changes the original.
    const auto members = py::reinterpret_steal<py::dict>(PyDict_Copy(object.ptr()));
    if (!members) throw py::error_already_set();
    for (const auto& [key, value] : members) {
      if (!PyUnicode_Check(key.ptr())) fail(path, "a key must be text, not ", type_of(key));
      const std::string name = text(key, path);
      const std::string quoted = quote(name);
      const bool plain = quoted.substr(1, quoted.size() - 2) == name;
      dict.add(name, read(value, member_path(path, plain ? name : quoted), depth + 1));
    }
    return dict;
  }

  // JSON has one kind of number, and data frames write 2 as 2.0.
  Data number(const py::handle& object, const std::string& path) const {
    constexpr double kLargest = 0x1p62;
    if (PyFloat_Check(object.ptr())) {
      const double value = PyFloat_AS_DOUBLE(object.ptr());
      if (!position_ && std::isfinite(value) && value != std::floor(value)) return value;
      if (!std::isfinite(value) || value != std::floor(value)) fail(path, "it is no whole number");
      return static_cast<i64>(std::clamp(value, -kLargest, kLargest));
    }
    const Py_ssize_t value = PyNumber_AsSsize_t(object.ptr(), nullptr);  // Stops at either end.
    if (PyErr_Occurred() != nullptr) {
      if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw py::error_already_set();
      PyErr_Clear();
      fail(path, "expected one of JSON's types, not ", type_of(object));
    }
    return static_cast<i64>(std::clamp(static_cast<double>(value), -kLargest, kLargest));
  }

  static const char* type_of(const py::handle& object) { return Py_TYPE(object.ptr())->tp_name; }

  bool position_;
  std::size_t room_ = kMaxTextBytes;
};

}  // namespace

py::object to_python(const Data& data) {
  switch (data.kind()) {
    case Data::Kind::kNull:
      return py::none();
    case Data::Kind::kFlag:
      return py::bool_(data.number() != 0);
    case Data::Kind::kNumber:
      return py::int_(static_cast<i64>(data.real()));
    case Data::Kind::kReal:
      return py::float_(data.real());
    case Data::Kind::kText:
      return py::str(data.text());
    case Data::Kind::kList: {
      py::list list;
      for (const Data& item : data.items()) list.append(to_python(item));
      return list;
    }
    default: {
      py::dict dict;
      for (std::size_t index = 0; index < data.keys().size(); ++index) {
        dict[py::str(data.keys()[index])] = to_python(data.items()[index]);
      }
      return dict;
    }
  }
}

Data from_python(py::handle object) { return Reader(true).read(object, "", 0); }

Data any_from_python(py::handle object) { return Reader(false).read(object, "request", 0); }

}  // namespace azul::bind
