#include "coach/kinds.hpp"

#include <algorithm>

namespace azul::coach {
namespace {

// 0 where the move has no such part.
int part(const MoveAccount& move, std::string_view key) {
  const Data* found = move.parts.find(key);
  return found == nullptr ? 0 : found->number();
}

std::string_view name_for(const MoveAccount& played, const MoveAccount& best) {
  if (played.kind != best.kind) return "timing";
  const bool same_color = played.color == best.color;
  if (played.kind == "draft") {
    if (part(played, "dropped") > part(best, "dropped")) return "floor";
    if (same_color && part(played, "source") == part(best, "source")) return "placement";
    if (part(played, "marker") != part(best, "marker")) return "marker";
    return same_color ? "source" : "color";
  }
  if (played.kind == "take") return "color";
  if (played.kind == "from") return "source";
  if (played.kind == "pay" || played.kind == "spend") return "payment";
  // Such a move points first at a single space, or at a slot.
  const bool places = !played.touches.empty() && (played.touches[0].space || played.kind == "buy");
  return (places && same_color) || played.kind == "joker" ? "placement" : "piece";
}

}  // namespace

int kind_of_mistake(const MoveAccount& played, const MoveAccount& best) {
  const auto found = std::ranges::find(kMistakeKinds, name_for(played, best), &MistakeKind::name);
  return static_cast<int>(found - kMistakeKinds.begin());
}

}  // namespace azul::coach
