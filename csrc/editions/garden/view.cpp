#include "editions/garden/view.hpp"

#include "editions/garden/text.hpp"
#include "game/reasons.hpp"
#include "table/view.hpp"

namespace azul::garden {
namespace {

Space space_of(int item) {
  return {.piece = item_text(item),
          .color = kColorNames[color_of(hexagon_of(item))],
          .value = value_of(hexagon_of(item))};
}

Zone pile(std::string_view kind, int count) {
  return {.kind = kind,
          .form = Form::kPiles,
          .label = capitalized(kind),
          .spaces = {{.piece = std::string(kPlainPiece), .count = count}}};
}

std::string slot_name(int slot) { return slot == 0 ? "fountain" : zone_name("slot", slot); }

Zone slot_zone(const State& state, int seat, int slot) {
  const Board& board = state.board(seat);
  const bool covered = slot == 0 || ((board.slots >> slot) & 1) != 0;
  const bool paying = state.phase() == Phase::kPay && seat == state.to_move();
  Zone zone = {
      .kind = slot == 0 ? "fountain" : "slot", .number = slot, .label = "Garden", .idle = !covered};
  for (const int space : Bits(slot_spaces(slot))) {
    Space& shown = zone.spaces.emplace_back();
    if ((board.filled & bit(space)) != 0) {
      shown =
          space_of(2 * board.hexagons[space] + static_cast<int>((board.printed & bit(space)) != 0));
    } else if (covered && (board.free & bit(space)) == 0) {
      shown.printed = slot == 0 ? "fountain" : "pavilion";
    }
    shown.chosen = paying && space == state.step(1);
  }
  return zone;
}

std::vector<Zone> board_zones(const State& state, int seat) {
  const Board& board = state.board(seat);
  std::vector<Zone> zones;
  zones.reserve(kSlots + 2);
  for (int slot = 0; slot < kSlots; ++slot) zones.push_back(slot_zone(state, seat, slot));
  Zone storage = {.kind = "storage",
                  .form = Form::kTray,
                  .label = "Storage",
                  .note = board.passed ? "passed" : ""};
  board.for_each_item(kEveryHexagon, [&](int item) {
    const std::size_t first = storage.spaces.size();
    storage.spaces.insert(storage.spaces.end(),
                          is_expansion(item) ? 1 : board.tiles[hexagon_of(item)], space_of(item));
    storage.spaces[first].chosen =
        seat == state.to_move() && std::ranges::any_of(state.steps(), [item](Action step) {
          return step == action_of(Kind::kPlace, item) || step == action_of(Kind::kPay, item);
        });
  });
  zones.push_back(storage);
  zones.push_back(pile("jokers", board.jokers));
  return zones;
}

std::vector<Zone> table_zones(const State& state) {
  std::vector<Zone> zones;
  for (int number = 1; const Expansion& place : state.places()) {
    Zone& zone = zones.emplace_back(
        Zone{.kind = "place", .number = number, .form = Form::kPlate, .label = "Display"});
    for (const int hexagon : place.offered) {
      zone.spaces.push_back(
          space_of(2 * hexagon + static_cast<int>(place.lie == Expansion::kFaceUp)));
      zone.spaces.back().chosen = state.phase() == Phase::kFrom && hexagon == state.asked();
    }
    zone.idle = zone.spaces.empty();
    if (number++ == state.top() + 1)
      zone.note = concat("top of ", state.places().size() - state.top());
  }
  Zone wheel = {.kind = "wheel", .form = Form::kTray, .label = "Wheel"};
  for (const int trait : kWheel[state.round() - 1]) {
    wheel.spaces.push_back({.piece = std::string(trait_name(trait)),
                            .color = trait < kColors ? kColorNames[trait] : "",
                            .value = kWheelPoints[trait]});
  }
  zones.insert(zones.end(), {wheel, pile("bag", state.bag().size()),
                             pile("tower", state.unseen().size() - state.bag().size()),
                             pile("supply", state.supply())});
  return zones;
}

std::string request(const State& state) {
  switch (state.phase()) {
    case Phase::kAct:
      return concat("Take, place, buy or pass, such as ", example_move(state), '.');
    case Phase::kFrom:
      return concat("Say where ", kHexagonNames[state.asked()],
                    " comes from: ", every_move_text(state), '.');
    case Phase::kAt:
      return concat("Type a slot and a direction for ", item_text(state.step(0)), ": ",
                    every_move_text(state), '.');
    case Phase::kPay:
      return concat("Pay ", state.owed(), " more: ", every_move_text(state), '.');
    case Phase::kDiscard:
      return concat("Throw away what you will: ", every_move_text(state), '.');
    case Phase::kDeal:
      return concat("Type the tiles on the stack, such as ", example_deal(state), '.');
    case Phase::kFace:
      return concat("Type the hexagon of the expansion that is turned up, such as ",
                    example_deal(state), '.');
    default:
      return "";
  }
}

std::string item_words(int item) {
  const int hexagon = hexagon_of(item);
  return concat(is_expansion(item) ? "the expansion with " : "", kColorNames[color_of(hexagon)],
                ' ', value_of(hexagon));
}

MoveAccount acquisition_account(const State& state, Move move) {
  MoveAccount account = {.kind = kKindNames[static_cast<int>(move.kind)], .words = {}};
  if (move.kind == Kind::kTake) {
    account.words = concat("take every ", trait_name(move.which));
    if (move.which < kColors) account.color = kColorNames[move.which];
    account.parts.add("trait", trait_name(move.which));
  } else {
    account.words = concat("from place ", move.which + 1);
    account.parts.add("place", move.which);
  }
  for (int number = 1; number <= places_for(state.players()); ++number) {
    account.touches.push_back({zone_name("place", number)});
  }
  return account;
}

// The position at the end of the line's first turn, or as far as the line goes into it.
const State& after_turn(const PlayedLine<State>& line) {
  const auto found = std::find_if_not(line.states.begin() + 1, line.states.end(),
                                      std::mem_fn(&State::is_mid_turn));
  return found == line.states.end() ? line.states.back() : *found;
}

void add_placement(const State& state, const Board& after, Clauses& clauses) {
  const Board& before = state.mover();
  const int space = std::countr_zero(after.filled & ~before.filled);
  for (const int trait : traits_of(after.hexagons[space])) {
    const int size = count_bits(after.group(bit(space), trait));
    if (size > 1) clauses.add("makes a ", trait_name(trait), " group of ", size);
    if (std::ranges::count(kWheel[state.round() - 1], trait) > 0) {
      clauses.add("scores for ", trait_name(trait), " on this round's wheel",
                  points_words(kWheelPoints[trait]));
    }
  }
  after.for_each_feature(space, false, [&](Spaces ring, int jokers) {
    if ((ring & ~after.filled) == 0)
      clauses.add("encloses a feature for ", counted(jokers, "joker"));
  });
  if (after.pavilions != before.pavilions) clauses.add("adds a pavilion");
  if (clauses.empty()) clauses.add("begins new groups");
}

}  // namespace

View view_of(const State& state) {
  constexpr std::array<std::string_view, kPhaseNames.size()> kTasks = {
      "act",     "choose a copy",       "choose a space",      "pay",
      "discard", "tiles for the stack", "an expansion's face", ""};
  View view = {.table = table_zones(state), .boards = {}};
  for (int seat = 0; seat < state.players(); ++seat)
    view.boards.push_back(board_zones(state, seat));
  if (!state.marker_in_center()) view.marker_holder = state.next_starter();
  view.task = kTasks[static_cast<int>(state.phase())];
  view.request = request(state);
  view.mid_turn = state.is_mid_turn();
  if (state.awaits_round()) view.starter = state.next_starter();
  return view;
}

// Any step may be the last of its turn, and so touches all that the turn does.
MoveAccount account_of(const State& state, Action action) {
  const auto [kind, which] = move_of(action);
  MoveAccount account = {.kind = kKindNames[static_cast<int>(kind)], .words = {}};
  if (kind == Kind::kPlace || kind == Kind::kPay || kind == Kind::kDiscard) {
    account.words = concat(account.kind, ' ', item_words(which));
    account.color = kColorNames[color_of(hexagon_of(which))];
    account.parts.add("item", item_text(which));
  } else if (kind == Kind::kTake || kind == Kind::kFrom) {
    account = acquisition_account(state, {kind, which});
  } else if (kind == Kind::kAt) {
    account.words = concat("on ", which < 7 ? "the fountain board" : slot_name(which / 7),
                           which % 7 == 0 ? ", center" : concat(", direction ", which % 7));
    account.parts = Data::dict({{"slot", which / 7}, {"direction", which % 7}});
    account.touches = {{slot_name(which / 7), which % 7}};
  } else if (kind == Kind::kBuy) {
    account.words = concat("buy an expansion for slot ", which);
    account.parts.add("slot", which);
    account.touches = {{slot_name(which)}};
  } else {
    account.words = kind == Kind::kPass ? "take no more turns this round" : "keep the rest";
    if (kind == Kind::kJokers) account.words = "pay the rest in jokers";
  }
  account.touches.insert(account.touches.end(), {{"storage"}, {"jokers"}, {"tower"}, {"supply"}});
  if (state.phase() == Phase::kPay)
    account.touches.push_back({slot_name(state.step(1) / 7), state.step(1) % 7});
  return account;
}

std::string reason_for(const State& state, std::span<const Action> moves) {
  const PlayedLine<State> line(state, moves);
  const auto [kind, which] = move_of(moves[0]);
  const Board& before = state.mover();
  const Board& after = after_turn(line).board(state.to_move());
  Clauses clauses;
  if (after.filled != before.filled) {
    add_placement(state, after, clauses);
  } else if (kind == Kind::kTake) {
    const Offer shown = state.offer();
    const Hexagons lot = (shown.tiles | shown.faces) & with_trait(which);
    clauses.add("gains ", counted(count_bits(lot), "item"), ", and makes ",
                count_bits((before.stored() | lot) & with_trait(which)), " of ", trait_name(which),
                " in storage");
  } else {
    // By kind.
    constexpr std::array<std::string_view, kKindNames.size()> kEffects = {
        "",
        "decides what stays in the display",
        "uses an item that can be paid for",
        "chooses its neighbors",
        "saves a joker",
        "saves items",
        "gains seven free spaces",
        "ends its round",
        "makes room in storage",
        "keeps its items"};
    clauses.add(kEffects[static_cast<int>(kind)]);
    if (kind == Kind::kPass && state.marker_in_center())
      clauses.add("takes the marker", points_words(-1));
  }
  return clauses.sentence();
}

std::string bag_remark(const State& state) {
  if (state.round() == 1 || state.bag() != state.unseen()) return "";
  return concat("a bag of ? has all ", state.bag().size(),
                " unseen tiles, but some are in the tower until it is poured in; give its counts, "
                "since they change the advice");
}

}  // namespace azul::garden
