#include "game/explanation.hpp"

#include "base/error.hpp"

namespace azul {

Entry stop_entry(int limit) {
  return {.reason = "stop",
          .heading = concat("Stop at ", limit),
          .text = concat("A score stops at ", limit, '.')};
}

void EntrySink::keep(Entry entry, int points) const {
  entry.seat = seat_;
  entry.points = points;
  entries_->push_back(std::move(entry));
}

std::string counted(int count, std::string_view noun) {
  return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string capitalized(std::string_view text) {
  std::string result(text);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') result[0] += 'A' - 'a';
  return result;
}

}  // namespace azul
