#include "editions/classic/entries.hpp"

#include "table/view.hpp"

namespace azul::classic {

constexpr std::string_view kWallHeading = kHeadings[0];
constexpr std::string_view kFloorHeading = kHeadings[1];

Entry wall_entry(const Variant& variant, Grid wall, int row, int column, int color) {
  const int across = std::max<int>(kRuns[row_bits(wall, row)][column], 1);
  const int down = std::max<int>(kRuns[column_bits(wall, column)][row], 1);
  const bool doubled = (variant.doubled & cell(row, column)) != 0;
  std::string runs = across > 1 ? concat(across, " across") : "";
  if (down > 1) runs += concat(runs.empty() ? "" : " and ", down, " down");
  return {.reason = "wall",
          .heading = std::string(kWallHeading),
          .text = concat(capitalized(Palette::kNames[color]), " on wall row ", row + 1, ", column ",
                         column + 1, " scores ", tile_points(variant, wall, row, column), ": ",
                         runs.empty() ? "on its own" : runs, doubled ? ", doubled." : "."),
          .details = Data::dict({{"row", row},
                                 {"column", column},
                                 {"color", letter_of<Palette>(color)},
                                 {"across", across},
                                 {"down", down},
                                 {"doubled", doubled}})};
}

Entry fell_entry(int row, int color) {
  return {.reason = "fell",
          .heading = std::string(kFloorHeading),
          .text = concat("Wall row ", row + 1, " has no space for ", Palette::kNames[color],
                         ", so its line falls to the floor."),
          .details =
              Data::dict({{"row", row}, {"color", letter_of<Palette>(color)}, {"fell", row + 1}})};
}

Entry floor_entry(int spaces, int cost) {
  return {.reason = "floor",
          .heading = std::string(kFloorHeading),
          .text = concat("The floor costs ", cost, " for ", counted(spaces, "filled space"), '.'),
          .details = Data::dict({{"count", spaces}})};
}

Entry bonus_entry(const char* reason, int count, int each) {
  std::string_view noun = reason;
  noun.remove_suffix(1);
  return {.reason = reason,
          .heading = std::string(kBonusHeading),
          .text = concat("A bonus of ", count * each, " for ",
                         counted(count, concat("complete ", noun)), '.'),
          .details = Data::dict({{"count", count}})};
}

}  // namespace azul::classic
