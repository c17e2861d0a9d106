// An object that only one call may use at a time, whatever threads its owner has.
#pragma once

#include <atomic>
#include <memory>
#include <utility>

#include "base/error.hpp"

namespace azul {

template <class Value>
class Exclusive {
 public:
  explicit Exclusive(std::unique_ptr<Value> value) : value_(std::move(value)) {}

  // The value, for as long as the returned pointer lives.
  auto borrow() {
    if (busy_.exchange(true)) {
      refuse(Fault::kArgument, "this is already running; give each thread its own");
    }
    const auto give_back = [this](Value* /*value*/) { busy_ = false; };
    return std::unique_ptr<Value, decltype(give_back)>(value_.get(), give_back);
  }

 private:
  std::unique_ptr<Value> value_;
  std::atomic<bool> busy_ = false;
};

}  // namespace azul
