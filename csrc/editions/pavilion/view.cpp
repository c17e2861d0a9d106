#include "editions/pavilion/view.hpp"

#include "editions/pavilion/format.hpp"
#include "table/view.hpp"

namespace azul::pavilion {
namespace {

Zone star_zone(const State& state, int seat, int star) {
  const Board& board = state.board(seat);
  Zone zone = {
      .kind = "star", .number = star + 1, .label = star == kCenterStar ? "center" : "star"};
  std::optional<int> printed;
  if (state.variant().colored && star != kCenterStar) {
    printed = kStarColors[star];
    zone.label = Palette::kNames[kStarColors[star]];
  }
  const bool paying = state.phase() == Phase::kPay && seat == state.to_move();
  for (const int space : Bits(star_spaces(star))) {
    std::optional<int> tile;
    for (int color = 0; color < kColors; ++color) {
      if ((board.filled(color) & bit(space)) != 0) tile = color;
    }
    Space& shown = zone.spaces.emplace_back(space_with<Palette>(tile, printed));
    shown.value = state.variant().cost[space];
    shown.chosen = paying && space == space_of(state.pending());
    const int earned = state.is_over() ? 0 : bonus_tiles(board.filled(), space);
    if (earned > 0) shown.note = concat('+', earned);
  }
  return zone;
}

std::vector<Zone> board_zones(const State& state, int seat) {
  const Board& board = state.board(seat);
  std::vector<Zone> zones;
  zones.reserve(kStars);
  for (int star = 0; star < kStars; ++star) zones.push_back(star_zone(state, seat, star));
  zones.push_back(piles("hand", board.hand(), 1));
  if (board.passed()) zones.back().note = "passed";
  zones.push_back({.kind = "corners",
                   .label = "Corners",
                   .spaces = spread_out(board.corners(), kCorners),
                   .idle = board.corners().empty()});
  constexpr std::array<std::string_view, 3> kKinds = {"pillar", "statue", "window"};
  for (int star = 0; star < kCenterStar; ++star) {
    for (const auto [around, tiles] : decorations_of(star)) {
      const bool enclosed = (around & ~board.filled()) == 0;
      zones.push_back(
          {.kind = kKinds[tiles - 1],
           .number = star + 1,
           .spaces = {{.piece = std::string(enclosed ? kPlainPiece : ""), .value = tiles}}});
    }
  }
  return zones;
}

MoveAccount draft_account(const State& state, int source, int color) {
  const Tiles taken = state.drafted(source, color);
  const int wilds = color == state.wild() ? 0 : taken[state.wild()];
  std::vector<Place> touches = {source_place(source), {.zone = "hand"}};
  if (source != kCenter) touches.push_back(source_place(kCenter));
  return {.kind = "draft",
          .words = concat(tile_words<Palette>(taken[color], color),
                          wilds > 0 ? " and " + tile_words<Palette>(wilds, state.wild()) : "",
                          " from ", source_words(source)),
          .color = Palette::kNames[color],
          .touches = touches,
          .parts = Data::dict({{"color", letter_of<Palette>(color)},
                               {"source", source},
                               {"count", taken[color]},
                               {"wilds", wilds},
                               {"marker", source == kCenter && state.marker_in_center()}})};
}

MoveAccount placement_account(Action action) {
  const int star = space_of(action) / kStarSize;
  const int n = space_of(action) % kStarSize;
  const int color = color_of(action);
  return {
      .kind = "place",
      .words = concat(Palette::kNames[color], " on star ", star + 1, ", space ", n + 1),
      .color = Palette::kNames[color],
      .touches = {{.zone = zone_name("star", star + 1), .space = n},
                  {.zone = "hand"},
                  {.zone = "tower"}},
      .parts = Data::dict({{"color", letter_of<Palette>(color)}, {"star", star}, {"space", n}})};
}

MoveAccount payment_account(const State& state, int wilds) {
  MoveAccount account = {.kind = "pay",
                         .words = concat("pay ", wilds, ' ', Palette::kNames[state.wild()]),
                         .touches = {{.zone = "hand"}, {.zone = "tower"}},
                         .parts = Data::dict({{"wilds", wilds}})};
  if (state.phase() != Phase::kPay) return account;
  account.touches.push_back(placement_account(state.pending()).touches[0]);
  if (const int own = state.variant().cost[space_of(state.pending())] - wilds; own > 0) {
    account.words = concat("pay ", tile_words<Palette>(own, color_of(state.pending())),
                           wilds > 0 ? " and " + tile_words<Palette>(wilds, state.wild()) : "");
  }
  return account;
}

std::string payment_request(const State& state) {
  std::string ways;
  state.for_each_action([&](Action action) {
    ways += concat(ways.empty() ? "" : ", or ", format_action(state, action), " to ",
                   account_of(state, action).words);
  });
  return concat("For ", placement_account(state.pending()).words, ", type ", ways, '.');
}

std::string request(const State& state) {
  switch (state.phase()) {
    case Phase::kDraft:
      return concat("Type a source and a color, such as ", example_move(state), '.');
    case Phase::kPlace:
      if (state.count_actions() == 1) return "No tile can be placed: type pass.";
      return concat("Type a star, a space and a color, such as ", example_move(state),
                    ", or pass.");
    case Phase::kPay:
      return payment_request(state);
    case Phase::kBonus:
      return concat("Take a tile from the supply (", state.owed(),
                    " to go): ", every_move_text(state), '.');
    case Phase::kKeep:
      return concat("Keep up to ", kCorners - state.mover().corners().size(),
                    "; each other tile costs a point: ", every_move_text(state), '.');
    case Phase::kDeal:
      return concat("Type the tiles ", state.supply_wanted() > 0 ? "of the supply and " : "",
                    "of each factory, such as ", example_deal(state), '.');
    case Phase::kRefill:
      return concat("Type the tiles drawn for the supply, such as ", example_deal(state), '.');
    default:
      return "";
  }
}

}  // namespace

View view_of(const State& state) {
  // By phase.
  constexpr std::array<std::string_view, kPhaseNames.size()> kTasks = {"draft",
                                                                       "place a tile or pass",
                                                                       "choose a payment",
                                                                       "take a bonus tile",
                                                                       "choose tiles to keep",
                                                                       "a deal",
                                                                       "tiles for the supply",
                                                                       ""};
  View view = view_of_table(
      state, {tray("supply", state.supply()), tray("wild", Tiles::of(state.wild(), 1))});
  for (int seat = 0; seat < state.players(); ++seat)
    view.boards.push_back(board_zones(state, seat));
  view.task = kTasks[static_cast<int>(state.phase())];
  view.request = request(state);
  view.mid_turn = state.phase() == Phase::kPay || state.phase() == Phase::kBonus ||
                  state.phase() == Phase::kKeep;
  if (state.phase() == Phase::kDeal) view.starter = state.next_starter();
  return view;
}

// Refills have taken more.
std::string bag_remark(const State& state) {
  const bool stocked = state.round() > 1 || state.phase() != Phase::kDeal;
  return overfull_bag(state, stocked ? kSupplySize : 0, "holds at most");
}

MoveAccount account_of(const State& state, Action action) {
  if (action < kFirstPlacement) return draft_account(state, source_of(action), color_of(action));
  if (action < kFirstPayment) return placement_account(action);
  if (action < kFirstBonus) return payment_account(state, wilds_of(action));

  const std::vector<Place> passing = {{.zone = "hand"}, {.zone = "corners"}, {.zone = "tower"}};
  if (action == kPass)
    return {.kind = "pass", .words = "place no more this round", .touches = passing};
  if (action == kDone) return {.kind = "done", .words = "keep no more", .touches = passing};
  if (action == kKeepAll) {
    return {.kind = "keep", .words = "keep the rest of the hand", .touches = passing};
  }
  const int color = color_of(action);
  const std::string_view name = Palette::kNames[color];
  const Data parts = Data::dict({{"color", letter_of<Palette>(color)}});
  if (action < kPass) {
    return {.kind = "bonus",
            .words = concat(name, " from the supply"),
            .color = name,
            .touches = {{.zone = "supply"}, {.zone = "hand"}},
            .parts = parts};
  }
  return {.kind = "keep",
          .words = concat("keep 1 ", name),
          .color = name,
          .touches = passing,
          .parts = parts};
}

}  // namespace azul::pavilion
