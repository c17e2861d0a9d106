#include "editions/sintra/view.hpp"

#include "editions/sintra/text.hpp"
#include "game/reasons.hpp"
#include "table/view.hpp"

namespace azul::sintra {
namespace {

Zone strip_zone(const Board& board, int window) {
  Zone zone = {.kind = "strip", .number = window + 1, .label = "Strip"};
  if (board.faces[window] == kNoFace) return zone;
  Nibbles matched = board.matched(window);
  Nibbles wild = board.on_jokers;
  for (const char letter : kFaces[board.faces[window]]) {
    const auto kind = static_cast<int>(kSpaceLetters.find(letter));
    Space& space = zone.spaces.emplace_back();
    if (kind != kJoker) {
      const bool covered = count_of(matched, kind) > 0;
      space = space_with<Palette>(covered ? std::optional(kind) : std::nullopt, kind);
      matched -= covered ? one_of(kind) : 0;
    } else if (wild != 0) {
      const int color = std::countr_zero(wild) / 4;
      space = space_with<Palette>(color);
      wild -= one_of(color);
    }
    space.printed = letter;
  }
  if (board.filled_frames(window) == 0)
    zone.note = kFaces[kReverse[board.set][board.faces[window]]];
  return zone;
}

std::vector<Zone> board_zones(const State& state, int seat) {
  const Board& board = state.board(seat);
  std::vector<Zone> zones;
  Zone glazier = {.kind = "glazier", .label = "Glazier"};
  for (int window = 0; window < kWindows; ++window) {
    zones.push_back(strip_zone(board, window));
    Zone& frames =
        zones.emplace_back(Zone{.kind = "window", .number = window + 1, .label = "Window"});
    for (const int color : {board.frames[window] & 7, board.frames[window] >> 3}) {
      frames.spaces.push_back(color == 0 ? Space() : space_with<Palette>(color - 1));
      frames.spaces.back().value = kWindowValues[window];
    }
    glazier.spaces.push_back({.piece = std::string(window == board.glazier ? kPlainPiece : "")});
  }
  Zone track = {.kind = "track", .label = "Glass"};
  for (int step = 0; step <= kTrackSteps; ++step) {
    const bool here = step == board.glass % kTrackSteps;
    track.spaces.push_back({.piece = std::string(here ? kPlainPiece : ""), .value = -kTrack[step]});
  }
  Zone hand = tray("hand", seat == state.to_move() ? state.held() : Tiles());
  hand.idle = hand.spaces.empty();
  zones.insert(zones.end(), {glazier, track, hand});
  return zones;
}

std::string request(const State& state) {
  switch (state.phase()) {
    case Phase::kDraft:
      return concat("Type a source, a color and a window, such as ", example_move(state),
                    state.mover().can_go_back() ? ", or back." : ".");
    case Phase::kJoker:
      return concat("Say how many panes go on joker spaces: ", every_move_text(state), '.');
    case Phase::kKeep:
      return concat("Keep a pane for the window: ", every_move_text(state), '.');
    case Phase::kStrips:
      return concat("Type seat ", state.seats_with_strips() + 1,
                    "'s color and its faces from the left, such as ", example_deal(state), '.');
    case Phase::kBonus:
      return concat("Type the bonus colors of rounds 1 to 6, such as ", example_deal(state), '.');
    case Phase::kDeal:
      return concat("Type the panes of each factory, such as ", example_deal(state), '.');
    default:
      return "";
  }
}

MoveAccount draft_account(const State& state, Action action) {
  const int source = source_of(action);
  const int color = color_of(action);
  const int window = target_of(action);
  const int count = state.source(source)[color];
  const bool breaks = window == kBreak;
  const int placed = breaks ? 0 : std::min(count, state.mover().room(window, color));
  std::vector<Place> touches = {source_place(source), {"track"}, {"tower"}};
  if (source != kCenter) touches.push_back(source_place(kCenter));
  if (!breaks)
    touches.insert(touches.end(), {{zone_name("strip", window + 1)}, {"glazier"}, {"hand"}});
  return {.kind = "draft",
          .words = concat(tile_words<Palette>(count, color), " from ", source_words(source),
                          breaks ? ", all broken" : concat(" to window ", window + 1)),
          .color = Palette::kNames[color],
          .touches = touches,
          .parts = Data::dict({{"color", letter_of<Palette>(color)},
                               {"source", source},
                               {"count", count},
                               {"window", breaks ? Data() : Data(window)},
                               {"dropped", count - placed},
                               {"marker", source == kCenter && state.marker_in_center()}})};
}

void add_draft(const State& state, Action action, Clauses& clauses) {
  const Board& board = state.mover();
  const int color = color_of(action);
  const int window = target_of(action);
  const int count = state.source(source_of(action))[color];
  const int placed = window == kBreak ? 0 : std::min(count, board.room(window, color));
  if (placed > 0 && placed == board.lacks(window)) {
    clauses.add("finishes the strip over window ", window + 1,
                points_words(board.window_points(window)));
  } else if (placed > 0) {
    clauses.add("leaves strip ", window + 1, " short by ", board.lacks(window) - placed);
  }
  if (placed < count) clauses.add("breaks ", counted(count - placed, "pane"));
  if (source_of(action) == kCenter && state.marker_in_center()) clauses.add("takes the marker");
  for (int seat = 0; seat < state.players() && state.table()[color] == count; ++seat) {
    const Board& rival = state.board(seat);
    for (const int its : Bits(seat == state.to_move() ? 0 : rival.targets(color))) {
      if (rival.lacks(its) > std::min(count, rival.room(its, color))) continue;
      clauses.add("denies ", seat_words(seat), " the ", Palette::kNames[color], " for window ",
                  its + 1);
      break;
    }
  }
}

}  // namespace

View view_of(const State& state) {
  constexpr std::array<std::string_view, kPhaseNames.size()> kTasks = {
      "draft", "use joker spaces", "keep a pane", "a seat's strips", "the bonus colors", "a deal",
      ""};
  Zone bonus = {.kind = "bonus", .form = Form::kTray, .label = "Bonus"};
  for (int round = state.round(); round <= kLastRound; ++round) {
    if (state.is_over() || !state.has_bonus_colors()) break;
    bonus.spaces.push_back(space_with<Palette>(state.bonus_color(round)));
    bonus.spaces.back().value = round;
  }
  View view = view_of_table(state, {bonus});
  for (int seat = 0; seat < state.players(); ++seat)
    view.boards.push_back(board_zones(state, seat));
  view.task = kTasks[static_cast<int>(state.phase())];
  view.request = request(state);
  view.mid_turn = state.is_mid_turn();
  if (state.phase() == Phase::kDeal) view.starter = state.next_starter();
  return view;
}

MoveAccount account_of(const State& state, Action action) {
  if (is_draft(action)) return draft_account(state, action);
  if (action == kBack)
    return {.kind = "back", .words = "the glazier goes back", .touches = {{"glazier"}}};
  const int window = state.mover().glazier + 1;
  if (action < kFirstKeep) {
    return {.kind = "joker",
            .words = concat(counted(action - kFirstJoker, "pane"), " on joker spaces"),
            .touches = {{zone_name("strip", window)}, {"hand"}},
            .parts = Data::dict({{"count", action - kFirstJoker}})};
  }
  const int color = color_of(action);
  return {.kind = "keep",
          .words = concat("keep ", Palette::kNames[color], " in window ", window),
          .color = Palette::kNames[color],
          .touches = {{zone_name("window", window)}, {zone_name("strip", window)}, {"tower"}},
          .parts = Data::dict({{"color", letter_of<Palette>(color)}})};
}

std::string reason_for(const State& state, std::span<const Action> moves) {
  const PlayedLine<State> line(state, moves);
  const Board& board = state.mover();
  const Action action = moves[0];
  Clauses clauses;
  if (is_draft(action)) {
    add_draft(state, action, clauses);
  } else if (action == kBack) {
    const int gained = kBitCounts[board.strips() & ~board.in_reach()];
    clauses.add("takes nothing, and brings ", counted(gained, "strip"), " back into reach");
  } else if (action >= kFirstKeep) {
    clauses.add("makes ", board.palace()[color_of(action)] + 1, ' ',
                Palette::kNames[color_of(action)], " in the palace");
  } else {
    const int left = count_of(board.free[board.glazier], kJoker) - (action - kFirstJoker);
    clauses.add("leaves ", counted(left, "joker space"), " free");
  }
  for (int seat = 0; seat < state.players(); ++seat) {
    if (const int points = line.points(seat, "bottom")) {
      clauses.add("in the line, ", seat_words(seat), " reaches the bottom of the track",
                  points_words(points));
    }
  }
  return clauses.sentence();
}

std::string bag_remark(const State& state) {
  return state.has_bonus_colors() ? overfull_bag(state, kLastRound, "holds") : "";
}

}  // namespace azul::sintra
