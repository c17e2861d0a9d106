#include "editions/pavilion/entries.hpp"

#include "table/view.hpp"

namespace azul::pavilion {

constexpr std::string_view kMarkerHeading = kHeadings[0];
constexpr std::string_view kStarHeading = kHeadings[1];
constexpr std::string_view kDiscardHeading = kHeadings[2];

Entry marker_entry(int tiles) {
  return {.reason = "marker",
          .heading = std::string(kMarkerHeading),
          .text = concat("Taking the marker with ", counted(tiles, "tile"), " costs ", tiles, '.'),
          .details = Data::dict({{"count", tiles}})};
}

Entry star_entry(int space, int color, int run) {
  const int star = space / kStarSize;
  const int n = space % kStarSize;
  return {
      .reason = "star",
      .heading = std::string(kStarHeading),
      .text = concat(capitalized(Palette::kNames[color]), " on star ", star + 1, ", space ", n + 1,
                     " scores ", run, ": ", run > 1 ? concat("a run of ", run) : "on its own", '.'),
      .details = Data::dict({{"star", star}, {"space", n}, {"color", letter_of<Palette>(color)}})};
}

Entry discard_entry(int tiles) {
  return {.reason = "discard",
          .heading = std::string(kDiscardHeading),
          .text = concat("Discarding ", counted(tiles, "tile"), " costs ", tiles, '.'),
          .details = Data::dict({{"count", tiles}})};
}

Entry full_star_entry(int star, int points) {
  return {.reason = "full-star",
          .heading = std::string(kBonusHeading),
          .text = concat("A bonus of ", points, " for filling star ", star + 1, '.'),
          .details = Data::dict({{"star", star}})};
}

Entry cost_entry(int cost) {
  return {.reason = "cost",
          .heading = std::string(kBonusHeading),
          .text = concat("A bonus of ", cost_bonus(cost), " for covering every space that costs ",
                         cost, '.'),
          .details = Data::dict({{"cost", cost}})};
}

}  // namespace azul::pavilion
