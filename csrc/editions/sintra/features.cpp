#include "editions/sintra/features.hpp"

#include "editions/sintra/policies.hpp"
#include "nn/network_model.hpp"

namespace azul::sintra {
namespace {

using View = Features::View;

int copy_of(const State& state) {
  return state.round() < 5 ? (state.round() - 1) / 2 : state.round() - 3;
}
int stage_of(const State& state) {
  return 2 * (state.round() - 1) + static_cast<int>(state.has_mover());
}

int worth_of(const State& state, const Board& board, int window) {
  return std::clamp(finish_points(state, board, window) / 2, 1, 11);
}

bool is_bonus(const State& state, int color, int ahead) {
  return state.round() + ahead <= kLastRound && state.bonus_color(state.round() + ahead) == color;
}

int factories_left(const State& state) {
  u32 sources = 0;
  for (int color = 0; color < kColors; ++color) sources |= state.holders(color);
  return kBitCounts[sources >> 1];
}

void write_board(const State& state, const Board& board, nn::BoardInputs& inputs) {
  using namespace board_feature;
  nn::FeatureWriter add(inputs.board, copy_of(state) * kEnd);
  const bool side_b = state.variant().side_b;
  for (const int window : Bits(board.strips())) {
    const bool in_reach = window >= board.glazier;
    int colors = -1;
    for (int color = 0; color < kColors; ++color) {
      colors += static_cast<int>(count_of(board.free[window], color) > 0);
    }
    add(kStrip(window, board.filled_frames(window), board.lacks(window), in_reach));
    add(kWorth(worth_of(state, board, window), board.lacks(window), colors, in_reach));
  }
  for (int left = 0; left < kWindows; left += 2) {
    const auto lack = [&](int window) { return (board.lacks(window) + 5) % 6; };
    add(kPair(left / 2, 3 * board.filled_frames(left) + board.filled_frames(left + 1),
              std::min(lack(left), lack(left + 1)), side_b));
  }
  add(kGlazier(kBitCounts[board.strips() & ~board.in_reach()],
               kBitCounts[board.strips() & board.in_reach()]));
  add(kGlass(board.glass % kTrackSteps));
  add(kPalace(kBitCounts[board.finished], side_b ? board.most_of_a_color() : 0, side_b));
  add(kPanes(board.panes_on_strips()));
  add(kGlazed(0, board.glazed & 15));
  add(kGlazed(1, board.glazed >> 4));
}

View::Color write_color(const State& state, const Board& board, int color, nn::ByColor* cells) {
  using namespace cell_feature;
  const int copy = copy_of(state) * kEnd;
  View::Color seen{};
  int room_behind = 0;
  int reverses = 0;
  int on_a_strip = 0;
  for (const int window : Bits(board.strips())) {
    const Nibbles reverse = kSpacesOf[kReverse[board.set][board.faces[window]]];
    reverses += board.filled_frames(window) == 0 ? count_of(reverse, color) : 0;
    on_a_strip = std::max(on_a_strip, count_of(board.panes(window), color));
  }
  for (const int window : Bits(u32{board.open[color]})) {
    const int room = board.room(window, color);
    const int lacks = board.lacks(window);
    const bool in_reach = window >= board.glazier;
    cells[window][color] = nn::feature_at(copy + kRoom(window, room - 1, lacks - room, in_reach));
    if (in_reach) {
      seen.most_room = std::max<u8>(seen.most_room, room);
      seen.all_room += room;
    } else {
      room_behind = std::max(room_behind, room);
    }
    if (room < lacks) continue;
    u8& best = (in_reach ? seen.best : seen.behind)[lacks];
    best = std::max<u8>(best, worth_of(state, board, window) << 3 | (7 - lacks));
  }
  for (int panes = 1; panes <= kStripSpaces; ++panes) {
    if (seen.least_lack == 0 && seen.best[panes] != 0) seen.least_lack = static_cast<u8>(panes);
    seen.best[panes] = std::max(seen.best[panes], seen.best[panes - 1]);
    seen.behind[panes] = std::max(seen.behind[panes], seen.behind[panes - 1]);
  }
  const bool side_b = state.variant().side_b;
  nn::set_color(cells + kWindows, color, copy,
                {kReach(seen.most_room, room_behind), kReverses(reverses),
                 side_b ? kKept(board.palace()[color], kBitCounts[board.finished]) : nn::kNone,
                 kBonus(is_bonus(state, color, 0), is_bonus(state, color, 1), on_a_strip)});
  return seen;
}

// Between rounds, what the deal is expected to bring.
struct Supply {
  int all = 0;
  int largest = 0;  // Of a single draft,
  int second = 0;   // and of the next.
};

Supply write_supply(const State& state, int color, nn::Situation& situation) {
  using namespace color_feature;
  Supply supply;
  std::array<int, 3> factories{};
  for (const int source : Bits(state.holders(color))) {
    const int panes = state.source(source)[color];
    supply.all += panes;
    supply.second = std::max(supply.second, std::min(supply.largest, panes));
    supply.largest = std::max(supply.largest, panes);
    if (source != kCenter) ++factories[std::min(panes, 3) - 1];
  }
  const int dealt = state.factories() * kTilesPerFactory;
  const int bag = state.bag().size();
  const int twice = bag >= dealt ? 2 * state.bag()[color] * dealt / bag
                                 : 2 * state.bag()[color] + 2 * (dealt - bag) / kColors;
  nn::set_color(situation.colors.data(), color,
                {kFactories(factories[0], factories[1], factories[2]),
                 kOnTable(state.source(kCenter)[color], supply.all),
                 kBag(situation.stage, twice * 5 / state.factories() * 2 / 3),
                 kBonus(situation.stage, is_bonus(state, color, 0), is_bonus(state, color, 1))});
  if (!state.has_mover()) supply.all = twice / 2;
  return supply;
}

void describe_draft(const State& state, int copy, nn::MoveInputs& move) {
  using namespace move_feature;
  const Board& board = state.mover();
  const int source = source_of(move.greedy.action);
  const int color = color_of(move.greedy.action);
  const int window = target_of(move.greedy.action);
  const int count = state.source(source)[color];
  const int placed = window == kBreak ? 0 : std::min(count, board.room(window, color));
  const int lacks = placed == 0 ? 0 : board.lacks(window) - placed;
  const int kind = source != kCenter ? 0 : 1 + static_cast<int>(state.marker_in_center());
  move.set(0, copy + kFit(0, placed, lacks, count - placed), color);
  move.set(1, copy + kFit(1, placed, lacks, count - placed), nn::kOfHidden);
  move.set(2, copy + kTaken(kind, count - 1, kBitCounts[state.holders(color)] - 1), color);
  if (placed > 0) {
    const u32 strips = board.strips() & board.in_reach();
    const int then = kBitCounts[strips >> window];
    move.set(3, copy + kWorth(worth_of(state, board, window), lacks), color);
    move.set(4, copy + kStep(kBitCounts[strips] - then, then - 1), nn::kOfHidden);
  }
  const Tiles left = source == kCenter ? Tiles() : state.source(source) - Tiles::of(color, count);
  for (int term = 5; const int other : Bits(left.colors())) {
    move.set(term++, copy + kLeft(left[other] - 1, state.source(kCenter)[other]), other);
  }
}

}  // namespace

u64 Features::key(const State& state, int seat) {
  Board board = state.board(seat);
  board.score = 0;
  const int next = state.bonus_color(std::min(state.round() + 1, kLastRound));
  const int context = ((state.round() * 8 + state.bonus_color(state.round())) * 8 + next) * 2;
  return plainly::hash(board) + mix(context + static_cast<int>(state.variant().side_b));
}

View Features::view(const State& state, int seat, nn::BoardInputs& inputs) {
  const Board& board = state.board(seat);
  View view;
  view.bonus = board.panes_on_strips() / 3 - kTrack[board.glass % kTrackSteps] +
               board.palace_points(state.variant());
  write_board(state, board, inputs);
  for (int color = 0; color < kColors; ++color) {
    view.colors[color] = write_color(state, board, color, inputs.cells.data());
  }
  return view;
}

void Features::describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                        nn::Situation& situation) {
  situation.stage = stage_of(state);
  situation.winners = 0;
  situation.totals = {};
  std::array<Supply, kColors> supplies;
  int colors = 0;
  for (int color = 0; color < kColors; ++color) {
    supplies[color] = write_supply(state, color, situation);
    colors += static_cast<int>(state.holders(color) != 0);
  }
  const int factories = factories_left(state);
  const int copy = copy_of(state);
  int turn = 0;
  in_turn_order(state, state.to_move(), [&](int seat) {
    const Board& board = state.board(seat);
    const int marker = board.glass % kTrackSteps;
    nn::SeatInputs& inputs = situation.seats[turn];
    int burden = 0;
    int hopes = 0;
    for (int color = 0; color < kColors; ++color) {
      using namespace want_feature;
      const View::Color& own = views[turn]->colors[color];
      const auto [all, largest, second] = supplies[color];
      const int at_once = own.best[std::min(largest, kStripSpaces)];
      const int in_all = own.best[std::min(all, kStripSpaces)];
      const int lack = in_all == 0 ? 0 : 7 - (in_all & 7);
      nn::set_color(inputs.wants.data(), color, copy * kEnd,
                    {kAtOnce(turn, at_once >> 3, at_once != 0 && second >= 7 - (at_once & 7)),
                     kInAll(in_all >> 3, lack - 1, all - lack),
                     kBehind(own.behind[std::min(all, kStripSpaces)] >> 3, turn),
                     kOver(all - own.most_room + 1, marker)});
      inputs.demands[color] =
          nn::feature_at(color_feature::kDemand(turn, own.most_room, own.least_lack));
      burden += std::max(all - own.all_room, 0);
      hopes += in_all >> 3;
    }
    using namespace seat_feature;
    nn::FeatureWriter add(inputs.own);
    add(kTurn(situation.stage, turn, seat == state.next_starter(), !state.marker_in_center()));
    add(kPicks(turn, factories, colors, board.can_go_back()));
    add(kBurden(copy, burden, marker / 3));
    add(kHopes(copy, turn, hopes));
    inputs.pace = nn::feature_at(color_feature::kPace(turn, factories, colors));
    situation.totals[turn] = board.score + views[turn]->bonus;
    ++turn;
  });
}

int Features::list_moves(const State& state, const View& /*view*/, nn::MoveList<State>& moves) {
  using namespace move_feature;
  const Board& board = state.mover();
  const int copy = copy_of(state) * kEnd;
  for (const RatedAction rated : rate_actions(state)) {
    nn::MoveInputs move = {.rows = {}, .units = {}, .greedy = rated};
    if (is_draft(rated.action)) {
      describe_draft(state, copy, move);
    } else if (rated.action == kBack) {
      const int in_reach = kBitCounts[board.strips() & board.in_reach()];
      const int colors = count_bits(state.table().colors());
      move.set(0, copy + kReturn(kBitCounts[board.strips()] - in_reach, in_reach), nn::kOfHidden);
      move.set(1, copy + kWait(factories_left(state), colors), nn::kOfHidden);
    } else if (rated.action < kFirstKeep) {
      move.set(0, copy + kJokers(rated.action - kFirstJoker), nn::kOfHidden);
    } else {
      const int kept = board.palace()[color_of(rated.action)];
      move.set(0, copy + kKeep(state.variant().side_b, kept), nn::kOfHidden);
    }
    moves.push(move);
  }
  // No seat moves before a deal, so that stage's copy serves a turn's later steps.
  return stage_of(state) - static_cast<int>(state.is_mid_turn());
}

const Model<State>& network_model() {
  static const nn::NetworkModel<Features> model;
  return model;
}

}  // namespace azul::sintra
