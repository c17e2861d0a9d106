#include "editions/duel/features.hpp"

#include "editions/duel/policies.hpp"
#include "nn/network_model.hpp"

namespace azul::duel {
namespace {

using View = Features::View;

int stage_of(const State& state) {
  const int within =
      state.phase() == Phase::kTile ? 2 : static_cast<int>(state.phase() != Phase::kDeal);
  return 3 * (state.round() - 1) + within;
}

// The first row that chips may still finish in this round.
int first_open_row(const State& state, int seat) {
  if (state.phase() != Phase::kTile) return 0;
  if (seat == state.to_move()) return state.at();
  return seat == state.next_starter() ? kLines : 0;
}

int worth_of(const SpaceWorths& worths, const Dome& dome, int row, int color) {
  const Spaces open = dome.open(row, color);
  if (open == 0) return static_cast<int>(dome.has_gap(row));
  return std::clamp(worths.at(worths.best_space(open)) / kRatingPerPoint + 1, 2, kWorths - 1);
}

int offers_on(const State& state) {
  int offers = count_bits(state.offer(kMoons).colors());
  for (int source = 0; source < kSuns; ++source)
    offers += 2 * static_cast<int>(!state.sun(source).empty());
  return offers;
}

// For most tablets, what the two nearest goals lack.
int tablet_feature(const Dome& dome, Tablet tablet) {
  const auto empty = [&dome](Spaces spaces) { return count_bits(spaces & ~dome.filled); };
  if (tablet == kWilds)
    return board_feature::kTablet(tablet, empty(dome.wilds), count_bits(dome.wilds));
  if (tablet == kSpecials) {
    return board_feature::kTablet(tablet, empty(dome.specials & 0xfff),
                                  empty(dome.specials & ~Spaces{0xfff}));
  }
  int least = kLines;
  int second = kLines;
  const auto note = [&](int lacks) {
    if (lacks == 0) return;
    second = std::min(second, std::max(least, lacks));
    least = std::min(least, lacks);
  };
  for (int row = 0; row < kLines && tablet == kFiveColors; ++row)
    note(kColors - count_bits(dome.row_colors[row]));
  for (const Goal& goal : kGoals) {
    if (goal.tablet == tablet) note(empty(goal.spaces));
  }
  return board_feature::kTablet(tablet, least, second);
}

void write_dome(const State& state, const Dome& dome, nn::FeatureWriter& add) {
  using namespace board_feature;
  for (int slot = 0; slot < kSlots; ++slot) {
    const Spaces plate = slot_spaces(slot);
    const Spaces special = plate & dome.specials;
    const int kind =
        special == 0 ? (dome.slots >> slot) & 1 : 2 + std::countr_zero(special) / kLines % 2;
    add(kSlot(slot, kind, count_bits(plate & dome.filled)));
  }
  for (const int face : Bits(state.tablets())) add(tablet_feature(dome, static_cast<Tablet>(face)));
  for (int column = 0; column < kLines; ++column) {
    add(kColumn(column, count_bits(dome.filled & column_spaces(column))));
  }
  const Spaces filled = dome.filled;
  const Spaces beside = (filled << kLines | filled >> kLines | (filled & ~column_spaces(5)) << 1 |
                         (filled & ~column_spaces(0)) >> 1) &
                        ~filled & ~dome.specials;
  for (int band = 0; band < 3; ++band)
    add(kPairs(band, count_bits((beside >> (12 * band)) & 0xfff)));
}

// Returns a bit for each line that it tiles.
u32 project(const State& state, Board& board, View& view) {
  u32 tiled = 0;
  for (int row = 0; row < kLines; ++row) {
    if (board.is_dead(row)) {
      board.drop(board.counts[row]);
    } else if (board.gaps(row) == 0 && board.open(row) != 0) {
      const Spaces open = board.open(row);
      const int space = std::has_single_bit(open) ? std::countr_zero(open)
                                                  : SpaceWorths(state, board.dome).best_space(open);
      view.points += board.dome.run_points(space);
      view.points += board.dome.put(space, board.colors[row]);
    } else {
      continue;
    }
    board.clear(row);
    tiled |= 1U << row;
  }
  return tiled;
}

View::Color write_color(const Board& board, u32 tiled, const SpaceWorths& worths, int color,
                        int copy, nn::ByColor* cells) {
  using namespace cell_feature;
  View::Color seen{};
  int lines = 0;
  for (int row = 0; row < kLines; ++row) {
    const bool own = board.counts[row] > 0 && board.colors[row] == color;
    const int other = board.counts[row] == 0 ? 0 : 2 - static_cast<int>(own);
    const int line = ((tiled >> row) & 1) != 0 ? 3 : other;
    const int worth = worth_of(worths, board.dome, row, color);
    cells[row][color] = nn::feature_at(copy + kRow(row, line, worth));
    const int gaps = board.gaps(row);
    if (line > 1 || worth == 0 || gaps == 0) continue;
    seen.best[gaps] = std::max<u8>(seen.best[gaps], worth << 3 | (7 - gaps));
    seen.most_room = std::max<u8>(seen.most_room, gaps);
    seen.all_room += gaps;
    lines += static_cast<int>(own);
    if (own && (seen.started == 0 || gaps < seen.started)) seen.started = static_cast<u8>(gaps);
  }
  for (int tiles = 1; tiles <= kLines; ++tiles)
    seen.best[tiles] = std::max(seen.best[tiles], seen.best[tiles - 1]);
  nn::set_color(cells + kLines, color, copy,
                {kShowing(board.chips.showing(color).size(), lines),
                 kOpen(count_bits(board.dome.printed[color] & ~board.dome.filled))});
  return seen;
}

struct Supply {
  int all;
  int largest;
  int displayed;
};

Supply write_supply(const State& state, Tiles table, int color, nn::Situation& situation) {
  using namespace color_feature;
  int suns = 0;
  int most = 0;
  int reachable = state.offer(kMoons)[color];
  for (int source = 0; source < kSuns; ++source) {
    const int tiles = state.sun(source)[color];
    suns += static_cast<int>(tiles > 0);
    most = std::max(most, tiles);
    reachable += tiles;
  }
  int chips = 0;
  for (int factory = 1; factory < kSuns; ++factory) {
    if (state.chip(factory) < kChipKinds)
      chips += Chips::of(state.chip(factory)).showing(color).size();
  }
  int plates = 0;
  for (const int plate : Bits(state.display())) {
    plates += static_cast<int>(std::ranges::count(kPlateColors[plate], color));
  }
  nn::set_color(situation.colors.data(), color,
                {kOffers(suns, most, state.offer(kMoons)[color]),
                 kOnTable(table[color], table[color] - reachable),
                 kBag(situation.stage, state.bag()[color]), kShown(chips, plates)});
  return {table[color], std::max(most, state.offer(kMoons)[color]), plates};
}

void describe_draft(const State& state, const SpaceWorths& worths, int copy, nn::MoveInputs& move) {
  using namespace move_feature;
  const Board& board = state.mover();
  const int source = source_of(move.greedy.action);
  const int color = color_of(move.greedy.action);
  const int row = target_of(move.greedy.action);
  const int count = state.offer(source)[color];
  const int placed = row == kFloor ? 0 : std::min(count, board.gaps(row));
  const int gaps = row == kFloor ? 0 : board.gaps(row) - placed;
  const int kind = source == kMoons ? 2 + static_cast<int>(state.brings_marker(source, color))
                                    : static_cast<int>(source == kLarge);
  move.set(0, copy + kFit(0, row, gaps, count - placed), color);
  move.set(1, copy + kFit(1, row, gaps, count - placed), nn::kOfHidden);
  move.set(2,
           copy + kSource(kind, count - 1, source == kMoons ? 0 : state.sun(source).size() - count),
           color);
  if (row != kFloor)
    move.set(3, copy + kWorth(worth_of(worths, board.dome, row, color), gaps), color);
  const u32 left = source == kMoons ? 0 : state.sun(source).colors() & ~(1U << color);
  for (int term = 4; const int other : Bits(left))
    move.set(term++, copy + kOfColor(Kind::kDraft), other);
}

void describe_other(const State& state, int copy, int offers, nn::MoveInputs& move) {
  using namespace move_feature;
  const Board& board = state.mover();
  const auto [kind, which] = move_of(move.greedy.action);
  move.set(0, copy + kKind(kind, offers), nn::kOfHidden);
  int term = 1;
  if (kind == Kind::kStack) move.set(term, copy + kOfColor(kind), which);
  if (kind == Kind::kSpend)
    move.set(term, copy + kSpend(state.at(), board.gaps(state.at()) - 1), nn::kOfHidden);
  for (int color = 0; color < kColors && kind == Kind::kChip; ++color) {
    if (Chips::of(which).showing(color).size() > 0) move.set(term++, copy + kOfColor(kind), color);
  }
  for (int at = 0; at < 3 && kind == Kind::kPlate; ++at) {
    move.set(term++, copy + kOfColor(kind), kPlateColors[which][at]);
  }
  if (kind != Kind::kSet) return;
  const Plate plate = state.hand().top();
  move.set(term++, copy + kSet(plate.back(), which), nn::kOfHidden);
  for (int at = 0; at < 3; ++at) {
    const int row = clockwise(which, at + 1) / kLines;
    const int color = kPlateColors[plate.dealt][at];
    const bool waits = board.counts[row] > 0 && board.colors[row] == color;
    move.set(term++,
             copy + kSpace(row, board.dome.open(row, color) != 0 ? 0 : 1 + static_cast<int>(waits)),
             nn::kOfHidden);
  }
}

}  // namespace

u64 Features::key(const State& state, int seat) {
  Board board = state.board(seat);
  board.score = 0;
  board.chips_taken = 0;
  return plainly::hash(board) +
         mix((state.tablets() * 8 + state.round()) * 8 + first_open_row(state, seat));
}

View Features::view(const State& state, int seat, nn::BoardInputs& inputs) {
  using namespace board_feature;
  View view;
  Board board = state.board(seat);
  const u32 tiled = project(state, board, view);
  const SpaceWorths worths(state, board.dome);
  nn::FeatureWriter add(inputs.board, (state.round() - 1) * kEnd);
  for (int row = 0; row < kLines; ++row) {
    const bool waits = board.counts[row] > 0 && board.open(row) == 0;
    add(kLine(row, board.counts[row], ((tiled >> row) & 1) != 0 ? 2 : static_cast<int>(waits)));
    view.waiting += static_cast<int>(waits);
    view.wanted |= static_cast<u32>(waits) << board.colors[row];
    if (board.counts[row] == 0 || board.gaps(row) == 0) continue;
    const int pays =
        row < first_open_row(state, seat) ? 0 : 1 + static_cast<int>(board.pays(row, board.chips));
    add(kHope(board.gaps(row) - 1, worth_of(worths, board.dome, row, board.colors[row]), pays));
  }
  write_dome(state, board.dome, add);
  add(kHeld(board.chips.size(), board.floor));
  for (int color = 0; color < kColors; ++color) {
    view.colors[color] = write_color(board, tiled, worths, color,
                                     (state.round() - 1) * cell_feature::kEnd, inputs.cells.data());
  }
  for (const int face : Bits(state.tablets()))
    view.tablets += board.dome.reward(static_cast<Tablet>(face)).points;
  view.floor = board.floor;
  return view;
}

void Features::describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                        nn::Situation& situation) {
  const int round = state.round() - 1;
  const Tiles table = state.table();
  const int offers = offers_on(state);
  situation.stage = stage_of(state);
  situation.winners = 0;
  situation.totals = {};
  std::array<Supply, kColors> supplies{};
  for (int color = 0; color < kColors; ++color)
    supplies[color] = write_supply(state, table, color, situation);
  nn::FeatureWriter for_all(situation.table);
  for (const int face : Bits(state.tablets())) for_all(seat_feature::kTablet(round, face));

  for (int turn = 0; turn < kSeats; ++turn) {
    const int seat = state.to_move() ^ turn;
    const Board& board = state.board(seat);
    const View& view = *views[turn];
    nn::SeatInputs& inputs = situation.seats[turn];
    int burden = 0;
    int displayed = 0;
    for (int color = 0; color < kColors; ++color) {
      using namespace want_feature;
      const View::Color& own = view.colors[color];
      const auto [all, largest, on_plates] = supplies[color];
      const int at_once = own.best[std::min(largest, kLines)];
      const int in_all = own.best[std::min(all, kLines)];
      const int gaps = in_all == 0 ? 0 : 7 - (in_all & 7);
      nn::set_color(inputs.wants.data(), color, round * kEnd,
                    {kAtOnce(turn, at_once >> 3, 6 - (at_once & 7)),
                     kInAll(in_all >> 3, gaps - 1, all - gaps),
                     kOver(all - own.most_room + 1, view.floor), kStarted(own.started, all)});
      inputs.demands[color] =
          nn::feature_at(color_feature::kDemand(turn, own.most_room, own.started));
      burden += std::max(all - own.all_room, 0);
      displayed += static_cast<int>(on_plates > 0 && ((view.wanted >> color) & 1) != 0);
    }
    using namespace seat_feature;
    const bool marker = seat == state.next_starter() && !state.marker_in_center();
    const int score = std::max(
        board.score + view.points - kFloorCost[view.floor] - (marker ? kMarkerCost : 0), 0);
    const int owed = state.plates_owed(seat);
    const int drawn = turn == 0 ? state.hand().size() : 0;
    nn::FeatureWriter add(inputs.own);
    add(kTurn(situation.stage, turn, seat == state.next_starter(), !state.marker_in_center()));
    add(kOwed(round, turn, owed, board.chips_taken));
    add(kPicks(turn, offers, owed + kChipsARound - board.chips_taken));
    add(kDrawn(round, drawn, drawn > 0 && state.hand().top().back() == 1));
    add(kWaiting(round, owed, view.waiting, displayed));
    add(kScore(round, score));
    add(kBurden(round, burden));
    inputs.pace = nn::feature_at(color_feature::kPace(turn, offers));
    situation.totals[turn] = score + view.tablets;
  }
}

int Features::list_moves(const State& state, const View& /*view*/, nn::MoveList<State>& moves) {
  const int copy = (state.round() - 1) * move_feature::kEnd;
  const int offers = offers_on(state);
  const SpaceWorths worths(state, state.mover().dome);
  for (const RatedAction rated : rate_actions(state)) {
    nn::MoveInputs move = {.rows = {}, .units = {}, .greedy = rated};
    if (rated.action < kFirstStack) {
      describe_draft(state, worths, copy, move);
    } else {
      describe_other(state, copy, offers, move);
    }
    moves.push(move);
  }
  // No seat moves before a round's tiles, so that stage's copy serves a turn's later steps.
  return state.is_mid_turn() ? 3 * (state.round() - 1) : stage_of(state);
}

const Model<State>& network_model() {
  static const nn::NetworkModel<Features> model;
  return model;
}

}  // namespace azul::duel
