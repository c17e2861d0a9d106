#include "editions/duel/view.hpp"

#include "editions/duel/text.hpp"
#include "game/reasons.hpp"
#include "table/view.hpp"

namespace azul::duel {
namespace {

// A plate, a chip or a tablet: a piece that goes by its name.
Space token(std::string_view name) { return {.piece = std::string(name)}; }

Zone tokens(std::string_view kind, std::vector<Space> spaces) {
  const bool idle = spaces.empty();
  return {.kind = kind,
          .form = Form::kTray,
          .label = capitalized(kind),
          .spaces = std::move(spaces),
          .idle = idle};
}

std::vector<Space> named(u32 bits, std::span<const std::string_view> names) {
  std::vector<Space> spaces;
  for (const int index : Bits(bits)) spaces.push_back(token(names[index]));
  return spaces;
}

std::vector<Space> spaces_of(Chips chips) {
  std::vector<Space> spaces;
  for (int kind = 0; kind < kChipKinds; ++kind)
    spaces.insert(spaces.end(), chips[kind], token(kChips[kind]));
  return spaces;
}

std::vector<Space> spaces_of(const Pile& pile, bool face_up) {
  std::vector<Space> spaces;
  for (const Plate plate : pile) {
    if (plate.is_untouched()) {
      spaces.push_back(token(kPlainPiece));
    } else {
      spaces.push_back(
          token(face_up && plate.has_face() ? kPlates[plate.dealt] : kBacks[plate.back()]));
    }
  }
  return spaces;
}

Space dome_space(const Dome& dome, int space) {
  const bool filled = (dome.filled & bit(space)) != 0;
  if (((dome.slots >> slot_of(space)) & 1) == 0) return {};
  if ((dome.specials & bit(space)) != 0) {
    return {.piece = filled ? "S" : "", .printed = "S", .value = space / kLines + 1};
  }
  const int color = dome.color_at(space);
  if ((dome.wilds & bit(space)) == 0) {
    return space_with<Palette>(filled ? std::optional(color) : std::nullopt, color);
  }
  Space wild = filled ? space_with<Palette>(color) : Space();
  wild.printed = "W";
  return wild;
}

std::vector<Zone> board_zones(const State& state, int seat) {
  const Board& board = state.board(seat);
  std::vector<Zone> zones = {{.kind = "dome", .label = "Dome"}};
  for (int space = 0; space < kSpaces; ++space)
    zones[0].spaces.push_back(dome_space(board.dome, space));
  if (state.plates_owed(seat) > 0)
    zones[0].note = counted(state.plates_owed(seat), "plate") + " to take";
  for (int row = 0; row < kLines; ++row) {
    const bool tiling =
        state.phase() == Phase::kTile && seat == state.to_move() && row == state.at();
    zones.push_back({.kind = "line",
                     .number = row + 1,
                     .label = "Line",
                     .spaces = spread_out(Tiles::of(board.colors[row], board.counts[row]), row + 1),
                     .note = tiling ? "tiling" : ""});
  }
  Zone floor = {.kind = "floor", .label = "Floor"};
  for (int space = 0; space < kFloorSpaces; ++space) {
    floor.spaces.push_back(
        {.piece = std::string(space < board.floor ? kPlainPiece : ""), .value = -space - 1});
  }
  if (board.floor > 0) floor.note = concat(-kFloorCost[board.floor]);
  zones.push_back(floor);
  zones.push_back(tokens("held", spaces_of(board.chips)));
  return zones;
}

std::vector<Zone> table_zones(const State& state) {
  std::vector<Zone> zones = {tray("large", state.sun(kLarge))};
  std::vector<Zone> moons;
  Zone chips = tokens("chips", {});
  for (int factory = 1; factory < kSuns; ++factory) {
    zones.push_back({.kind = "factory",
                     .number = factory,
                     .form = Form::kPlate,
                     .label = "Suns",
                     .spaces = spread_out(state.sun(factory), kTilesPerFactory)});
    Zone& moon = moons.emplace_back(
        Zone{.kind = "moon", .number = factory, .form = Form::kPlate, .label = "Moons"});
    for (u32 stack = state.moon(factory); stack != 0; stack >>= 3) {
      moon.spaces.push_back(space_with<Palette>((stack & 7) - 1));
    }
    moon.spaces.resize(kTilesPerFactory - 1);
    const int chip = state.chip(factory);
    if (chip == kTaken) continue;
    chips.spaces.push_back(token(chip == kFaceDown ? kPlainPiece : kChips[chip]));
    chips.spaces.back().value = factory;
  }
  zones.insert(zones.end(), moons.begin(), moons.end());
  Zone& center = zones.emplace_back(tray("center", state.large_moon()));
  center.label = "Large moon";
  zones[0].label = "Large sun";
  if (state.marker_in_center()) center.spaces.insert(center.spaces.begin(), token(kMarkerPiece));
  for (Zone& zone : zones) zone.idle = state.table().empty();
  chips.idle = chips.spaces.empty();
  zones.insert(zones.end(), {chips, tokens("display", named(state.display(), kPlates)),
                             tokens("stack", spaces_of(state.stack(), false)),
                             tokens("hand", spaces_of(state.hand(), state.phase() != Phase::kDraw)),
                             tokens("spent", spaces_of(state.spent())),
                             tokens("tablets", named(state.tablets(), kTablets)),
                             piles("bag", state.bag(), 0), piles(Palette::kLid, state.lid(), 0)});
  return zones;
}

std::string request(const State& state) {
  if (state.needs_deal())
    return concat("Type ", due_words(state), ", such as ", example_deal(state), '.');
  if (state.is_over()) return "";
  if (state.phase() == Phase::kSet) {
    return concat("Type the row and column for the plate's ", kBacks[state.hand().top().back()],
                  ", such as ", example_move(state), '.');
  }
  if (!state.may_draft() || state.table().empty())
    return concat("Type one of ", every_move_text(state), '.');
  std::string others;
  state.for_each_other_action(
      [&](Action action) { others += ", " + format_action(state, action); });
  return concat("Type a source, a color and a line, such as ", example_move(state),
                others.empty() ? "" : "; or" + others.substr(1), '.');
}

std::string line_words(int row) { return row == kFloor ? "the floor" : zone_name("line", row + 1); }

std::string space_words(int space) {
  return concat("row ", space / kLines + 1, ", column ", space % kLines + 1);
}

MoveAccount draft_account(const State& state, Action action) {
  const int source = source_of(action);
  const int color = color_of(action);
  const int row = target_of(action);
  const int count = state.offer(source)[color];
  const int placed = row == kFloor ? 0 : std::min(count, state.mover().gaps(row));
  std::vector<Place> touches = {{"center"}};
  std::string from = "the moons";
  if (source == kMoons) {
    for (int factory = 1; factory < kSuns; ++factory)
      touches.push_back({zone_name("moon", factory)});
  } else if (source == kLarge) {
    touches = {{"large"}, {"center"}};
    from = "the large sun";
  } else {
    touches = {source_place(source), {zone_name("moon", source)}};
    from = zone_name("sun", source);
  }
  if (row != kFloor) touches.push_back({zone_name("line", row + 1)});
  touches.insert(touches.end(), {{"floor"}, {"tower"}});
  return {
      .kind = "draft",
      .words = concat(tile_words<Palette>(count, color), " from ", from, " to ", line_words(row)),
      .color = Palette::kNames[color],
      .touches = touches,
      .parts = Data::dict({{"color", letter_of<Palette>(color)},
                           {"source", source},
                           {"count", count},
                           {"line", row == kFloor ? Data() : Data(row)},
                           {"dropped", count - placed},
                           {"marker", count > 0 && state.brings_marker(source, color)}})};
}

void add_draft(const State& state, Action action, Clauses& clauses) {
  const Board& board = state.mover();
  const int color = color_of(action);
  const int row = target_of(action);
  const int count = state.offer(source_of(action))[color];
  const int placed = row == kFloor ? 0 : std::min(count, board.gaps(row));
  if (placed > 0) {
    const int gaps = board.gaps(row) - placed;
    clauses.add(gaps == 0 ? "fills " : "leaves ", line_words(row),
                gaps == 0 ? "" : concat(" short by ", gaps),
                board.dome.open(row, color) == 0 ? ", which has no space yet" : "");
  }
  if (placed < count) clauses.add("drops ", counted(count - placed, "tile"), " on the floor");
  if (state.brings_marker(source_of(action), color))
    clauses.add("takes the marker", points_words(-kMarkerCost));
  const Board& rival = state.board(1 - state.to_move());
  for (int its = 0; its < kLines && state.table()[color] == count; ++its) {
    if (rival.counts[its] == 0 || rival.colors[its] != color || rival.gaps(its) == 0 ||
        rival.gaps(its) > count)
      continue;
    clauses.add("denies ", seat_words(1 - state.to_move()), " the ", Palette::kNames[color],
                " for ", line_words(its));
  }
}

// The lines that have a space after the line's first plate is set, and had none.
void add_plate(const PlayedLine<State>& line, Clauses& clauses) {
  const int seat = line.states[0].to_move();
  const Board& before = line.states[0].board(seat);
  for (const State& later : line.states) {
    const Dome& dome = later.board(seat).dome;
    if (dome.slots == before.dome.slots) continue;
    for (int row = 0; row < kLines; ++row) {
      if (before.counts[row] > 0 && before.open(row) == 0 &&
          dome.open(row, before.colors[row]) != 0) {
        clauses.add("gives ", line_words(row), " a space");
      }
    }
    break;
  }
  if (clauses.empty()) clauses.add("opens new spaces in the dome");
}

}  // namespace

View view_of(const State& state) {
  constexpr std::array<std::string_view, kPhaseNames.size()> kTasks = {
      "move",          "stack the moon",    "draw or stop", "keep a plate",
      "set the plate", "return the plates", "tile"};
  View view = {.table = table_zones(state),
               .boards = {board_zones(state, 0), board_zones(state, 1)}};
  if (!state.marker_in_center()) view.marker_holder = state.next_starter();
  view.task = state.needs_deal() ? due_words(state) : kTasks[static_cast<int>(state.phase())];
  view.request = request(state);
  view.mid_turn =
      (state.phase() > Phase::kDraft && state.phase() < Phase::kTile) || state.spent().size() > 0;
  if (state.phase() == Phase::kDeal) view.starter = state.next_starter();
  return view;
}

MoveAccount account_of(const State& state, Action action) {
  const auto [kind, which] = move_of(action);
  const std::string_view name = kKindNames[static_cast<int>(kind)];
  const auto of = [](std::string_view key, Data value) {
    return Data::dict({{key, std::move(value)}});
  };
  const Data at = Data::dict({{"row", which / kLines}, {"column", which % kLines}});
  const int factory = state.phase() == Phase::kStack ? state.at() : 1;
  const std::string line = zone_name("line", (state.phase() == Phase::kTile ? state.at() : 0) + 1);
  switch (kind) {
    case Kind::kDraft:
      return draft_account(state, action);
    case Kind::kStack:
      return {name,
              concat(Palette::kNames[which], " next on the stack"),
              Palette::kNames[which],
              {source_place(factory), {zone_name("moon", factory)}},
              of("color", letter_of<Palette>(which))};
    case Kind::kChip:
      return {name,
              concat("take the chip ", kChips[which]),
              "",
              {{"chips"}, {"held"}},
              of("chip", kChips[which])};
    case Kind::kPlate:
      return {name,
              concat("take the plate ", kPlates[which]),
              "",
              {{state.phase() == Phase::kKeep ? "hand" : "display"}, {"hand"}},
              of("plate", kPlates[which])};
    case Kind::kDraw:
      return {name, "draw a plate", "", {{"stack"}, {"hand"}}};
    case Kind::kStop:
      return {name, "look at the plates drawn", "", {{"hand"}}};
    case Kind::kSet:
      return {name,
              concat("set the plate at ", space_words(which)),
              "",
              {{"dome", which}, {"hand"}, {"stack"}, {"display"}},
              at};
    case Kind::kUnder:
      return {name,
              concat(kPlates[which], " under the stack"),
              "",
              {{"hand"}, {"stack"}},
              of("plate", kPlates[which])};
    case Kind::kTile:
      return {name,
              concat("tile ", space_words(which)),
              "",
              {{"dome", which}, {zone_name("line", which / kLines + 1)}, {"spent"}, {"tower"}},
              at};
    case Kind::kSpend:
      return {name,
              concat("spend the chip ", kChips[which]),
              "",
              {{"held"}, {"spent"}},
              of("chip", kChips[which])};
    default:
      return {name, concat("leave ", line, " unfinished"), "", {{line}}};
  }
}

std::string reason_for(const State& state, std::span<const Action> moves) {
  const PlayedLine<State> line(state, moves);
  const auto [kind, which] = move_of(moves[0]);
  const int seat = state.to_move();
  Clauses clauses;
  if (kind == Kind::kDraft) {
    add_draft(state, moves[0], clauses);
  } else if (kind == Kind::kPlate || kind == Kind::kSet) {
    add_plate(line, clauses);
  } else if (kind == Kind::kTile) {
    Dome dome = state.mover().dome;
    clauses.add("scores ", dome.run_points(which));
    if (const int row = dome.put(which, state.mover().colors[state.at()])) {
      clauses.add("earns a special tile", points_words(row));
    }
  } else {
    // By kind.
    constexpr std::array<std::string_view, kKindNames.size()> kEffects = {
        "",
        "decides which tile the moons offer next",
        "gains a chip for an unfinished line",
        "",
        "pays for a choice beyond the display",
        "pays for no more plates",
        "",
        "decides which plate comes up first",
        "",
        "pays toward the line's missing tiles",
        "saves the chips and the line's tiles"};
    clauses.add(kEffects[static_cast<int>(kind)]);
  }
  for (const int each : {seat, 1 - seat}) {
    if (const int points = line.points(each, "floor")) {
      clauses.add("in the line, ", seat_words(each), "'s floor costs ", -points);
    }
  }
  return clauses.sentence();
}

// The large factory takes one tile more than the others.
std::string bag_remark(const State& state) {
  return overfull_bag(state, state.round() - static_cast<int>(state.phase() == Phase::kDeal),
                      "holds");
}

}  // namespace azul::duel
