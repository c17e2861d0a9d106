// Reading text when there are several editions.
#pragma once

#include "bind/bind.hpp"

namespace azul::bind {

// Returns make(Edition{}, the variant's index).
template <class Make>
py::object with_variant(std::string_view name, Make make) {
  py::object made;
  std::string known;
  Editions::each([&]<class Edition>(Edition edition) {
    for (int index = 0; index < std::ssize(Edition::kVariants); ++index) {
      if (Edition::kVariants[index].name == lower(name)) made = py::cast(make(edition, index));
      known += concat(known.empty() ? "" : ", ", Edition::kVariants[index].name);
    }
  });
  if (!made) unreadable("variant: unknown variant ", quote(name), "; choose from ", known);
  return made;
}

// Returns parse(state, text). Text that only another edition can read is refused as just that.
template <class State, class Parse>
auto read_as(std::string_view what, const State& state, py::handle object, Parse parse) {
  const std::string_view text = text_of(object, what);
  try {
    return parse(state, text);
  } catch (const Error& error) {
    if (error.fault() != Fault::kNotation) throw;
    std::string_view ours;
    std::string_view theirs;
    Editions::each([&]<class Edition>(Edition /*edition*/) {
      if constexpr (std::is_same_v<typename Edition::State, State>) {
        ours = Edition::kTitle;
      } else {
        try {
          parse(typename Edition::State(0, kMaxPlayers), text);
        } catch (const Error& other) {
          if (other.fault() == Fault::kNotation) return;
        }
        theirs = Edition::kTitle;
      }
    });
    if (theirs.empty()) throw;
    unreadable(quote(text), " is a ", what, " of ", theirs, ", and this game is ", ours, " (",
               error.what(), ")");
  }
}

template <class State>
Action read_action(const State& state, py::handle text) {
  return read_as("move", state, text,
                 [](const auto& any, std::string_view plain) { return parse_action(any, plain); });
}

template <class State>
auto read_deal(const State& state, py::handle text) {
  return read_as("deal", state, text,
                 [](const auto& any, std::string_view plain) { return parse_deal(any, plain); });
}

}  // namespace azul::bind
