// Reading the page's requests, within their limits.
#pragma once

#include "any/history.hpp"
#include "base/text.hpp"

namespace azul::page {

template <class Function>
using Route = std::pair<std::string_view, Function*>;

auto& routed(const auto& routes, std::string_view name) {
  for (const auto& [known, function] : routes) {
    if (known == name) return *function;
  }
  refuse(Fault::kArgument, "there is no route ", quote(name));
}

inline u64 seed_in(const DataField& field) { return field.within(0, i64{1} << 53); }

inline std::vector<DataField> events_in(const DataField& request) {
  constexpr std::size_t kMostEvents = 3000;  // 50 rounds of 36 drafts, 20 wall spaces and a deal.
  std::vector<DataField> events = request["events"].items();
  if (events.size() > kMostEvents) request["events"].expected(concat("at most ", kMostEvents));
  return events;
}

// The request may have `others` beside its position, and nothing else.
inline std::unique_ptr<AnyState> position_in(const DataField& request,
                                             std::vector<std::string_view> others) {
  others.emplace_back("position");
  request.allow_only(others);
  return read_position(request["position"].text());
}

// Likewise beside its position and its events, if it has any.
inline History game_in(const DataField& request, std::vector<std::string_view> others) {
  others.emplace_back("events");
  position_in(request, others);
  if (request.has("events")) events_in(request);
  return History(request);
}

}  // namespace azul::page
