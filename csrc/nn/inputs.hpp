// What an edition tells the network about a position. A feature is a row of one of its tables.
//
// Weights files are trained on an edition's feature numbers. New blocks may follow a table's old
// ones, with a migration that adds rows of zeros; the meaning of a row never changes.
#pragma once

#include <concepts>

#include "base/fixed_list.hpp"
#include "base/types.hpp"

namespace azul::nn {

using Feature = u16;
constexpr Feature kNone = 0;  // Padding: the first row of every table is zero.

constexpr Feature feature_at(int index) { return static_cast<Feature>(index); }

constexpr int kMaxColors = 6;
using ByColor = std::array<Feature, 8>;  // Those past the colors are not read.

// Copy n of row r is the feature n * rows + r.
struct Table {
  int copies;
  int rows;
};

struct Shape {
  int colors;
  int stages;
  int board_features;  // How many of each list below are read: a multiple of four.
  int cell_features;
  int seat_features;
  int table_features;
  Table boards;
  Table cells;
  Table seats;
  Table wants;
  Table colors_table;
  Table moves;
};

// Sets one color's features in a list.
inline void set_color(ByColor* list, int color, std::initializer_list<int> features) {
  for (int index = 0; const int feature : features) list[index++][color] = feature_at(feature);
}

// What depends on one board alone, and so is worked out once for many positions.
struct BoardInputs {
  std::array<Feature, 40> board;  // Of `boards`.
  std::array<ByColor, 16> cells;  // Of `cells`.
};

struct SeatInputs {
  std::array<Feature, 32> own;   // Of `seats`.
  std::array<ByColor, 4> wants;  // Of `wants`.
  ByColor demands;               // Of `colors_table`: what every seat sees of a color.
  Feature pace;                  // Of `colors_table`: added to each of its own colors.
};

// The rest of a position. Seats are in turn order from State::to_move().
struct Situation {
  int stage;
  u32 winners;                          // Not 0 only where the totals are sure to be final.
  std::array<int, kMaxPlayers> totals;  // The scores, were the game to end now.
  std::array<Feature, 16> table;        // Of `seats`, for every seat alike.
  std::array<ByColor, 4> colors;        // Of `colors_table`.
  std::array<SeatInputs, kMaxPlayers> seats;
};

// A move's logit is a sum of terms. Each is the product of a row of `moves` with the mover's units
// for a color, or with its hidden units.
constexpr int kOfHidden = kMaxColors;

struct MoveInputs {
  static constexpr int kTerms = 8;

  std::array<Feature, kTerms> rows;
  std::array<u8, kTerms> units;
  RatedAction greedy;

  void set(int term, int row, int of) {
    rows[term] = feature_at(row);
    units[term] = static_cast<u8>(of);
  }
};

template <class State>
using MoveList = FixedList<MoveInputs, State::kMaxLegalActions>;

// A View is whatever the edition wants to keep of a board. Equal keys mean equal views and inputs.
// list_moves() returns the copy of the greedy rating's weight to use, which is below the stages.
template <class Features, class State = typename Features::State,
          class View = typename Features::View>
concept Described =
    requires(const State& state, BoardInputs& board, Situation& situation,
             const std::array<const View*, kMaxPlayers>& views, MoveList<State>& moves) {
      { Features::kShape } -> std::convertible_to<Shape>;
      { Features::key(state, 0) } -> std::same_as<u64>;
      { Features::view(state, 0, board) } -> std::same_as<View>;
      Features::describe(state, views, situation);
      { Features::list_moves(state, *views[0], moves) } -> std::same_as<int>;  // For the mover.
    };

}  // namespace azul::nn
