// The boundary of a C call: its pointers and text coming in, its answer or its error going out.
#pragma once

#include <functional>

#include "any/catalog.hpp"
#include "api/azul.h"

namespace azul::api {

azul_status guarded(azul_error* error, const std::function<void()>& work) noexcept;

// Copies the text that `make` returns to the caller's buffer, which is checked first.
azul_status answered(char* out, std::size_t size, azul_error* error,
                     const std::function<std::string()>& make) noexcept;

template <class Value>
Value& pointed_at(Value* pointer, std::string_view what) {
  if (pointer == nullptr) refuse(Fault::kArgument, what, " is a null pointer");
  return *pointer;
}

std::string_view text_at(const char* text, std::string_view what);
std::unique_ptr<AnyState> position_at(const char* text);
void check_range(std::string_view what, i64 number, i64 lowest, i64 highest);

}  // namespace azul::api
