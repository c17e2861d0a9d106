#include "table/phrasebook.hpp"

namespace azul {

Phrasebook::Phrasebook(int actions, const std::function<std::string(Action)>& text_of,
                       std::span<const Synonym> synonyms, std::string_view expected)
    : synonyms_(synonyms), expected_(expected) {
  for (int number = 0; number < actions; ++number) {
    const auto action = static_cast<Action>(number);
    actions_.emplace(key_of(text_of(action)), action);
  }
}

std::string Phrasebook::key_of(std::string_view text) const {
  const std::string plain = lower(text);
  std::string key;
  for (const std::string_view word : words(plain, " ,->:")) {
    const auto synonym = std::ranges::find(synonyms_, word, &Synonym::word);
    key += synonym == synonyms_.end() ? word : synonym->meaning;
  }
  return key;
}

Action Phrasebook::read(std::string_view text) const {
  const auto found = actions_.find(key_of(tidy(text, "move")));
  if (found == actions_.end()) {
    unreadable("cannot read the move ", quote(text), ": expected ", expected_);
  }
  return found->second;
}

std::vector<std::string> deal_words(std::string_view text) {
  const std::string plain = upper(tidy(text, "deal"));
  const Words found = words(plain, " ,/:");
  const bool marked = !found.empty() && found[0] == "DEAL";
  if (std::ssize(found) == static_cast<int>(marked)) unreadable("the deal is empty");
  return {found.begin() + static_cast<int>(marked), found.end()};
}

}  // namespace azul
