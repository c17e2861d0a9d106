// An object that only one call may use at a time, although calls release the GIL.
#pragma once

#include <atomic>
#include <memory>
#include <utility>

#include "base/error.hpp"

namespace azul::bind {

template <class Value>
class Exclusive {
 public:
  template <class... Arguments>
  explicit Exclusive(Arguments&&... arguments) : value_(std::forward<Arguments>(arguments)...) {}

  // The value, for as long as the returned pointer lives.
  auto borrow() {
    if (busy_.exchange(true)) {
      refuse(Fault::kArgument,
             "this is already running; give each thread its own agent or environment");
    }
    const auto give_back = [this](Value* /*value*/) { busy_ = false; };
    return std::unique_ptr<Value, decltype(give_back)>(&value_, give_back);
  }

 private:
  Value value_;
  std::atomic<bool> busy_ = false;
};

}  // namespace azul::bind
