// A position as named zones of pieces. Whoever draws it adds a layout and art, and no rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace azul {

// Pieces that are no tile of a color.
constexpr std::string_view kMarkerPiece = "*";
constexpr std::string_view kPlainPiece = "x";  // Fills a space, in no color that is remembered.

// NOLINTBEGIN(readability-redundant-member-init): GCC warns of a member left out without them.
struct Space {
  std::string piece{};         // As in position text. Empty for an empty space.
  std::string printed{};       // The piece that is printed on it, if any.
  std::string_view color{};    // The name of the piece's color, or else of the printed one's.
  std::optional<int> value{};  // A number that is printed on it: a cost, a factor or a reward.
  int count = 1;               // Of like pieces, in piles.
  std::string note{};          // What covering it now would bring.
  bool chosen = false;         // By an earlier step of the turn.
};

enum class Form : u8 {
  kSpaces,  // Each space has its own place on a board.
  kPlate,   // One of several small groups in a row, such as the factories.
  kTray,    // Loose pieces, in order.
  kPiles,   // A count for each kind of piece.
};
constexpr std::array<std::string_view, 4> kFormNames = {"spaces", "plate", "tray", "piles"};

// "center", or "factory 3".
inline std::string zone_name(std::string_view kind, int number) {
  return number == 0 ? std::string(kind) : concat(kind, ' ', number);
}

struct Zone {
  std::string_view kind;
  int number = 0;  // From 1, as in move text; 0 for the only one of its kind.
  Form form = Form::kSpaces;
  std::string label{};  // For people. Plates of one kind share theirs.
  std::vector<Space> spaces{};
  std::string note{};  // What it comes to, or why it is empty.
  bool idle = false;   // Out of play for now, so that a terse drawing may leave it out.

  std::string name() const { return zone_name(kind, number); }
};

struct View {
  std::vector<Zone> table;                // What the seats share.
  std::vector<std::vector<Zone>> boards;  // By seat.
  std::optional<int> marker_holder{};     // Absent while the marker is on the table.
  // These two are empty at the end.
  std::string task{};            // Follows "Ada to" or, where a deal is due, "awaiting".
  std::string request{};         // What to type now, with a legal example.
  std::optional<int> starter{};  // Of the round whose deal is awaited.
  bool mid_turn = false;  // The next move is a later step of the turn that the last one began.
};
// NOLINTEND(readability-redundant-member-init)

}  // namespace azul
