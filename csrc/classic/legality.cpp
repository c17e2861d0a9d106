#include "classic/legality.hpp"

#include <numeric>

#include "base/error.hpp"

namespace azul::classic {
namespace {

template <class... Parts>
[[noreturn]] void illegal(const Parts&... parts) {
  refuse(Fault::kIllegalAction, parts...);
}

void check_draft(const State& state, int source, int color, int target) {
  const Board& board = state.mover();
  const std::string_view color_name = kColorNames[color];
  if (state.phase() == Phase::kTiling) {
    illegal("the table is empty: pick a wall space for line ", board.top_full_line() + 1);
  }
  if (const Tiles tiles = state.source(source); tiles[color] == 0) {
    const std::string name = source == kCenter ? "the center" : concat("factory ", source);
    if (tiles.empty()) illegal(name, " is empty");
    illegal(name, " has no ", color_name);
  }
  if (((board.targets(color) >> target) & 1) != 0) return;

  const int line = target + 1;
  if (board.line_count(target) == line) illegal("line ", line, " is full");
  if (board.line_count(target) > 0) {
    illegal("line ", line, " already holds ", kColorNames[board.line_color(target)]);
  }
  illegal("wall row ", line, " already has ", color_name);
}

void check_placement(const State& state, int row, int column) {
  const Board& board = state.mover();
  if (state.phase() != Phase::kTiling) illegal("the wall is tiled only once the table is empty");
  if (row != board.top_full_line()) {
    illegal("line ", board.top_full_line() + 1, " is the next to be tiled, not line ", row + 1);
  }
  if (((state.placement_columns() >> column) & 1) != 0) return;

  const int color = board.line_color(row);
  const std::string space = concat("wall row ", row + 1, ", column ", column + 1);
  if ((board.wall() & cell(row, column)) != 0) illegal(space, " is already tiled");
  if (column_bits(board.wall(color), column) != 0) {
    illegal("column ", column + 1, " already has ", kColorNames[color]);
  }
  illegal(space, " is printed in another color than ", kColorNames[color]);
}

// Tiles come from the bag, and from the lid only once the bag is empty.
void check_supply(const State& state, Tiles dealt) {
  const Tiles bag = state.bag();
  const int wanted = state.factories() * kTilesPerFactory;
  const bool pours = bag.size() < wanted;
  const Tiles supply = pours ? bag + state.lid() : bag;
  if (const int due = std::min(wanted, supply.size()); dealt.size() != due) {
    illegal("the deal has ", dealt.size(), " tiles, but ", due, " must be dealt");
  }
  for (int color = 0; color < kColors; ++color) {
    if (dealt[color] > supply[color]) {
      illegal("the deal has ", dealt[color], " ", kColorNames[color], ", but the bag ",
              pours ? "and lid hold" : "holds", " only ", supply[color]);
    }
    if (pours && dealt[color] < bag[color]) {
      illegal("the deal has ", dealt[color], " ", kColorNames[color], ", but the bag's last ",
              bag[color], " must be dealt before the lid is poured in");
    }
  }
}

}  // namespace

int size_of(const Counts& counts) { return std::reduce(counts.begin(), counts.end()); }

Tiles to_tiles(const Counts& counts) {
  Tiles tiles;
  for (int color = 0; color < kColors; ++color) tiles += Tiles::of(color, counts[color]);
  return tiles;
}

Action existing_action(const State& state, i64 number) {
  if (number < 0 || number >= kMaxActions) {
    illegal("no such action: the numbers run from 0 to ", state.num_actions() - 1);
  }
  const auto action = static_cast<Action>(number);
  if (!is_placement(action)) {
    if (source_of(action) != kCenter) check_factory_exists(state, source_of(action));
  } else if (state.variant().colored) {
    illegal("the colored wall has no placements: each tile goes to its printed space");
  }
  return action;
}

void check_factory_exists(const State& state, int factory) {
  if (factory < 1 || factory > state.factories()) {
    illegal("there is no factory ", factory, ": ", state.players(), " players use factories 1 to ",
            state.factories());
  }
}

void check_has_mover(const State& state) {
  if (state.is_over()) illegal("the game is over");
  if (state.needs_deal()) illegal("round ", state.round(), " awaits its deal");
}

void check_legal(const State& state, Action action) {
  check_has_mover(state);
  if (is_placement(action)) {
    check_placement(state, row_of(action), column_of(action));
  } else {
    check_draft(state, source_of(action), color_of(action), target_of(action));
  }
}

void check_needs_deal(const State& state) {
  if (state.is_over()) illegal("the game is over");
  if (!state.needs_deal()) illegal("no deal is due: round ", state.round(), " is under way");
}

Deal drawable_deal(const State& state, const std::vector<Counts>& factories) {
  check_needs_deal(state);
  if (std::ssize(factories) != state.factories()) {
    illegal("the deal has ", factories.size(), " factories, but ", state.players(), " players use ",
            state.factories());
  }
  Deal deal{};
  Tiles dealt;
  int partly_filled = 0;
  for (int index = 0; index < state.factories(); ++index) {
    const int size = size_of(factories[index]);
    if (size > kTilesPerFactory) {
      illegal("factory ", index + 1, " has ", size, " tiles, but holds at most ", kTilesPerFactory);
    }
    if (size % kTilesPerFactory != 0) ++partly_filled;
    deal[index] = to_tiles(factories[index]);
    dealt += deal[index];
  }
  check_supply(state, dealt);
  if (partly_filled > 1) illegal("at most one factory may be partly filled, not ", partly_filled);
  return deal;
}

}  // namespace azul::classic
