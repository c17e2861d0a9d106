#include "base/json.hpp"

#include <array>
#include <charconv>
#include <cstdio>

#include "base/error.hpp"

namespace azul {
namespace {

// As many digits as it takes to read back the same double, whatever the locale.
void write_real(std::string& json, double value) {
  std::array<char, 32> digits{};
#ifdef __EMSCRIPTEN__  // It has no other locale, and to_chars would add 100 KB to the download.
  std::snprintf(digits.data(), digits.size(), "%.17g", value);
#else
  std::to_chars(digits.data(), digits.data() + digits.size() - 1, value);
#endif
  json += digits.data();
}

void write_text(std::string& json, std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  json += '"';
  for (const char letter : text) {
    if (static_cast<u8>(letter) < ' ' || letter == '"' || letter == '\\') {
      json += concat("\\u00", kHex[letter >> 4], kHex[letter & 15]);
    } else {
      json += letter;
    }
  }
  json += '"';
}

void write(std::string& json, const Data& data) {
  switch (data.kind()) {
    case Data::Kind::kNull:
      json += "null";
      return;
    case Data::Kind::kFlag:
      json += data.number() != 0 ? "true" : "false";
      return;
    case Data::Kind::kNumber:
      json += concat(static_cast<i64>(data.real()));
      return;
    case Data::Kind::kReal:
      write_real(json, data.real());
      return;
    case Data::Kind::kText:
      write_text(json, data.text());
      return;
    default:
      const bool keyed = data.kind() == Data::Kind::kDict;
      json += keyed ? '{' : '[';
      for (std::size_t index = 0; index < data.items().size(); ++index) {
        if (index > 0) json += ',';
        if (keyed) {
          write_text(json, data.keys()[index]);
          json += ':';
        }
        write(json, data.items()[index]);
      }
      json += keyed ? '}' : ']';
  }
}

}  // namespace

std::string json_of(const Data& data) {
  std::string json;
  write(json, data);
  return json;
}

}  // namespace azul
