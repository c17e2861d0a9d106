#include "game/explanation.hpp"

#include "base/error.hpp"
#include "game/counted_entry.hpp"

namespace azul {

Entry stop_entry(int limit) {
  return {.reason = "stop",
          .heading = concat("Stop at ", limit),
          .text = concat("A score stops at ", limit, '.')};
}

Entry counted_entry(const Counted& kind, int count, int points) {
  std::string subject(kind.subject);
  if (const std::size_t at = subject.find('#'); at != std::string::npos) {
    subject.replace(at, 1, kind.noun.empty() ? concat(count) : counted(count, kind.noun));
  }
  return {.reason = kind.reason,
          .heading = std::string(kind.heading),
          .text = concat(subject, points < 0 ? " costs " : " scores ", std::abs(points), '.'),
          .details = Data::dict({{"count", count}})};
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
