// Errors for bad input. The bindings raise each kind as its own Python class.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/types.hpp"

namespace azul {

enum class Fault : u8 { kArgument, kNotation, kIllegalAction, kInvalidState };

class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}
  Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

// Joins text, characters and numbers.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto append = [&text]<class Part>(const Part& part) {
    if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

template <class... Parts>
[[noreturn]] void refuse(Fault fault, const Parts&... parts) {
  throw Error(fault, concat(parts...));
}

}  // namespace azul
