#include "any/catalog.hpp"

#include <functional>

#include "base/text.hpp"

namespace azul {
namespace {

std::pair<const AnyEdition*, int> variant_named(std::string_view name) {
  std::string known;
  for (const AnyEdition* edition : editions()) {
    const auto& variants = edition->info().variants;
    for (int index = 0; index < std::ssize(variants); ++index) {
      if (variants[index].name == lower(name)) return {edition, index};
      known += concat(known.empty() ? "" : ", ", variants[index].name);
    }
  }
  refuse(Fault::kNotation, "variant: unknown variant ", quote(name), "; choose from ", known);
}

template <class State, class Read>
auto read_as(std::string_view what, State& state, std::string_view text, Read read) {
  try {
    return read(state);
  } catch (const Error& error) {
    if (error.fault() != Fault::kNotation) throw;
    for (const AnyEdition* other : editions()) {
      if (other == &state.edition()) continue;
      try {
        read(*other->initial_state(0, other->info().most_players));
      } catch (const Error& theirs) {
        if (theirs.fault() == Fault::kNotation) continue;
      }
      refuse(Fault::kNotation, quote(text), " is a ", what, " of ", other->info().title,
             ", and this game is ", state.edition().info().title, " (", error.what(), ")");
    }
    throw;
  }
}

bool reads_as_move(const AnyState& state, std::string_view text) {
  try {
    state.parse_action(text);
  } catch (const Error& error) {
    return error.fault() != Fault::kNotation;
  }
  return true;
}

// Calls read(edition, variant, words).
template <class Read>
auto read_words(std::string_view text, Read read) {
  const std::string plain = close_up(tidy(text, "position"), "/:,");
  const std::vector<std::string_view> fields = words(plain);
  if (fields.empty()) refuse(Fault::kNotation, "the position is empty");
  const auto [edition, index] = variant_named(fields[0]);
  return read(*edition, index, fields);
}

}  // namespace

std::unique_ptr<AnyState> initial_state(std::string_view variant, int players) {
  const auto [edition, index] = variant_named(variant);
  return edition->initial_state(index, players);
}

std::unique_ptr<AnyState> read_position(std::string_view text) {
  return read_words(text, std::mem_fn(&AnyEdition::read_position));
}

std::unique_ptr<AnyState> read_dict(const Data& dict) {
  const auto [edition, index] = variant_named(DataField(dict)["variant"].text());
  return edition->read_dict(index, DataField(dict));
}

Data dict_of_text(std::string_view text) {
  return read_words(text, std::mem_fn(&AnyEdition::dict_of_text));
}

Action read_action(const AnyState& state, std::string_view text) {
  return read_as("move", state, text,
                 [text](const AnyState& any) { return any.parse_action(text); });
}

std::string enter_deal(AnyState& state, std::string_view text) {
  return read_as("deal", state, text, [text](AnyState& any) { return any.deal(text); });
}

std::vector<Entry> explain_event(const AnyState& state, std::string_view event) {
  const std::string plain = lower(tidy(event, "move or deal"));
  const std::vector<std::string_view> parts = words(plain);
  const bool marked = !parts.empty() && (parts[0] == "deal" || parts[0].starts_with('+'));
  if (marked || (state.needs_deal() && !reads_as_move(state, event))) {
    enter_deal(*state.clone(), event);
    return {};
  }
  return state.explain(read_action(state, event));
}

}  // namespace azul
