#include "api/call.hpp"

#include <cstring>

#include "base/text.hpp"

namespace azul::api {
namespace {

azul_status failed(azul_error* error, azul_status status, std::string_view message) {
  if (error == nullptr) return status;
  *error = {};
  message.copy(error->message, sizeof error->message - 1);
  return status;
}

}  // namespace

azul_status guarded(azul_error* error, const std::function<void()>& work) noexcept {
  constexpr std::array kByFault = {AZUL_BAD_ARGUMENT, AZUL_BAD_NOTATION, AZUL_ILLEGAL,
                                   AZUL_INVALID_POSITION};
  try {
    work();
    return AZUL_OK;
  } catch (const Error& refusal) {
    return failed(error, kByFault[static_cast<int>(refusal.fault())], refusal.what());
  } catch (const std::bad_alloc&) {
    return failed(error, AZUL_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& other) {
    return failed(error, AZUL_INTERNAL, other.what());
  } catch (...) {
    return failed(error, AZUL_INTERNAL, "a callback threw an exception");
  }
}

azul_status answered(char* out, std::size_t size, azul_error* error,
                     const std::function<std::string()>& make) noexcept {
  std::size_t needed = 0;
  const azul_status status = guarded(error, [&] {
    pointed_at(out, "out");
    const std::string text = make();
    if (text.size() >= size) {
      needed = text.size() + 1;
      refuse(Fault::kArgument, "the answer needs ", needed, " bytes, and the buffer has ", size);
    }
    std::memcpy(out, text.c_str(), text.size() + 1);
  });
  if (needed == 0) return status;
  if (error != nullptr) error->needed = needed;
  return AZUL_SMALL_BUFFER;
}

std::string_view text_at(const char* text, std::string_view what) {
  const std::string_view whole(text, strnlen(&pointed_at(text, what), kMaxTextBytes + 1));
  check_length(whole.size(), what);
  if (!is_utf8(whole)) refuse(Fault::kNotation, "the ", what, " is not UTF-8 text");
  return whole;
}

std::unique_ptr<AnyState> position_at(const char* text) {
  return read_position(text_at(text, "position"));
}

void check_range(std::string_view what, i64 number, i64 lowest, i64 highest) {
  if (number >= lowest && number <= highest) return;
  refuse(Fault::kArgument, what, " must be from ", lowest, " to ", highest, ", not ", number);
}

}  // namespace azul::api
