// Reading moves and deals word by word, for an edition whose every move has one short text.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "table/notation.hpp"

namespace azul {

// A word in lower case, and what it stands for. That may be nothing.
struct Synonym {
  std::string_view word;
  std::string_view meaning;
};

// A move reads if its words, with synonyms replaced and run together, are those of its own text.
class Phrasebook {
 public:
  // `expected` completes "cannot read the move: expected".
  Phrasebook(int actions, const std::function<std::string(Action)>& text_of,
             std::span<const Synonym> synonyms, std::string_view expected);

  Action read(std::string_view text) const;

 private:
  std::string key_of(std::string_view text) const;

  std::span<const Synonym> synonyms_;
  std::string_view expected_;
  std::map<std::string, Action, std::less<>> actions_;
};

// In upper case, and without the word `deal`. There is at least one.
std::vector<std::string> deal_words(std::string_view text);

// Each is a heap, or a dash.
template <class Tiles>
std::vector<typename Tiles::Counts> heaps_of_deal(const std::vector<std::string>& words) {
  return heaps_in<Tiles>({words.begin(), words.end()}, "deal");
}

}  // namespace azul
