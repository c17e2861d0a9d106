#include "editions/garden/features.hpp"

#include "editions/garden/policies.hpp"
#include "nn/network_model.hpp"

namespace azul::garden {
namespace {

using View = Features::View;

int copy_of(const State& state, int seat) {
  return state.round() - 1 + static_cast<int>(state.board(seat).passed);
}

int stage_of(const State& state) {
  const int stackless = static_cast<int>(state.top() == std::ssize(state.places()));
  return 3 * (state.round() - 1) + (state.marker_in_center() ? stackless : 2);
}

int step_of(int gain) { return std::min(1 + gain / 48, kGains - 1); }

// A trait's groups.
struct Standing {
  int largest = 0;
  int value = 0;
  bool can_grow = false;
  int second = 0;
  int open = 0;  // The largest that can grow,
  int open_value = 0;
  Hexagons has = 0;  // and what it holds.
  int points = 0;

  Standing(const Board& board, int trait, Spaces room) {
    board.for_each_group(trait, [&](Spaces group) {
      const int size = count_bits(group);
      const int sum = board.value_in(group);
      const bool grows = size < kFullGroup && (around(group) & room) != 0;
      points += (size >= kSmallestGroup ? sum : 0) + (size == kFullGroup ? kFullGroup : 0);
      second = std::max(second, std::min(largest, size));
      if (size > largest) std::tie(largest, value, can_grow) = std::tuple(size, sum, grows);
      if (!grows || size <= open) return;
      std::tie(open, open_value, has) = std::tuple(size, sum, 0);
      for (const int space : Bits(group)) has |= bit(board.hexagons[space]);
    });
  }

  int gain(int hexagon) const {
    if (open == 0 || (has & bit(hexagon)) != 0) return 0;
    if (open == 1) return value_of(hexagon) / 2;
    return value_of(hexagon) + (open == 2 ? open_value : 0) +
           (open == kFullGroup - 1 ? kFullGroup : 0);
  }
};

void write_rings(const Board& board, nn::FeatureWriter& add) {
  const auto ring = [&](Spaces spaces, int jokers) {
    const Spaces lacked = spaces & ~board.filled;
    if (lacked != 0 && lacked != spaces) {
      add(board_feature::kRing(jokers - 1, count_bits(lacked),
                               count_bits(lacked & ~board.free) / 2));
    }
  };
  ring(ring_of(0), 1);
  for (const Spaces spaces : kOrnamentRings) ring(spaces, 2);
  for (const int slot : Bits(u32{board.pavilions})) ring(ring_of(slot), 3);
}

void write_items(const Board& board, int copy, nn::ByColor* cells, nn::FeatureWriter& add) {
  const Gains gains(board, std::min(copy + 1, kLastRound));
  int best = 0;
  int ready = 0;
  for (const int hexagon : Bits(board.stored())) {
    const int expansion = static_cast<int>(board.has(2 * hexagon + 1));
    const int rating = gains.best(2 * hexagon + expansion);
    const int gain = rating == Gains::kNoSpace ? 0 : step_of(rating / 2);
    const int lack = value_of(hexagon) - 1 - board.funds(hexagon);
    cells[hexagon % 6][color_of(hexagon)] = nn::feature_at(
        copy * cell_feature::kEnd + cell_feature::kItem(hexagon % 6, expansion, gain, lack));
    if (lack > 0 || gain == 0) continue;
    best = std::max(best, gain);
    ++ready;
  }
  add(board_feature::kBest(best, ready));
}

void describe_take(const State& state, int trait, int copy, nn::MoveInputs& move) {
  using namespace move_feature;
  const Offer shown = state.offer();
  const Hexagons lot = (shown.tiles | shown.faces) & with_trait(trait);
  const Hexagons stored = state.mover().stored() & with_trait(trait);
  const bool stirs = state.top() < std::ssize(state.places()) &&
                     (state.places()[state.top()].hexagons() & lot) != 0;
  // A pattern's wants share the units of the color with its number.
  move.set(1, copy + kLot(trait - kColors + 1, count_bits(lot & ~stored), count_bits(stored)),
           trait % kColors);
  move.set(2, copy + kStirs(stirs, count_bits(lot & shown.faces), count_bits(lot & stored)),
           nn::kOfHidden);
  for (int term = 3; const int hexagon : Bits(lot)) {
    if (term == nn::MoveInputs::kTerms) break;
    move.set(term++, copy + kTaken(hexagon % 6, (shown.faces & bit(hexagon)) != 0),
             color_of(hexagon));
  }
}

void describe_move(const State& state, int copy, nn::MoveInputs& move) {
  using namespace move_feature;
  const Board& board = state.mover();
  const auto [kind, which] = move_of(move.greedy.action);
  move.set(0, copy + kKind(kind, board.tile_room()), nn::kOfHidden);
  if (kind == Kind::kTake) {
    describe_take(state, which, copy, move);
  } else if (kind == Kind::kPlace || kind == Kind::kPay || kind == Kind::kDiscard) {
    const int hexagon = hexagon_of(which);
    const int use = kind == Kind::kPlace ? 0 : 1 + static_cast<int>(kind == Kind::kDiscard);
    const int feature =
        copy + kItem(use, hexagon % 6, is_expansion(which), board.funds(hexagon) - board.jokers);
    move.set(1, feature, kind == Kind::kPlace ? color_of(hexagon) : nn::kOfHidden);
  } else if (kind == Kind::kAt) {
    const auto [color, pattern] = traits_of(hexagon_of(state.step(0)));
    const Spaces near = kNeighbors[which];
    move.set(
        1,
        copy + kJoins(count_bits(board.group(near, color)), count_bits(board.group(near, pattern))),
        nn::kOfHidden);
    move.set(2,
             copy + kSpace(count_bits(near & board.free),
                           which < 7 ? 0 : 1 + static_cast<int>(which % 7 == 0)),
             nn::kOfHidden);
  } else if (kind == Kind::kJokers) {
    move.set(1, copy + move_feature::kJokers(state.owed(), board.jokers), nn::kOfHidden);
  } else if (kind == Kind::kBuy || kind == Kind::kPass) {
    move.set(1, copy + kFree(kind == Kind::kPass, count_bits(board.free)), nn::kOfHidden);
  }
}

}  // namespace

u64 Features::key(const State& state, int seat) {
  Board board = state.board(seat);
  board.score = 0;
  return plainly::hash(board) + mix(state.round());
}

View Features::view(const State& state, int seat, nn::BoardInputs& inputs) {
  using namespace board_feature;
  const Board& board = state.board(seat);
  const int copy = copy_of(state, seat);
  const Spaces room = board.free | (board.expansions != 0 ? board.room_for(1) : 0);
  View view;
  nn::FeatureWriter add(inputs.board, copy * kEnd);
  std::array<int, kHexagons> gains{};
  for (int trait = 0; trait < kTraits; ++trait) {
    const Standing standing(board, trait, room);
    const Hexagons stored = board.stored() & with_trait(trait);
    view.sure += standing.points;
    for (const int hexagon : Bits(with_trait(trait))) gains[hexagon] += standing.gain(hexagon);
    if (trait >= kColors) {
      add(kGroup(trait - kColors, standing.largest, standing.can_grow, standing.second));
      add(kStored(trait - kColors, count_bits(stored), standing.open));
      continue;
    }
    int twins = 0;
    for (const int hexagon : Bits(stored)) twins += std::max(board.tiles[hexagon] - 1, 0);
    nn::set_color(
        &inputs.cells[6], trait, copy * cell_feature::kEnd,
        {cell_feature::kGroup(standing.largest, standing.value / 4, standing.can_grow),
         cell_feature::kStored(count_bits(stored), std::bit_width(stored >> (6 * trait)), twins)});
  }
  for (int hexagon = 0; hexagon < kHexagons; ++hexagon) {
    view.gains[hexagon] = static_cast<u8>(
        step_of(kRatingPerPoint * (gains[hexagon] + wheel_points(hexagon, state.round()))));
  }
  write_rings(board, add);
  write_items(board, copy, inputs.cells.data(), add);
  add(kFree(count_bits(board.free), count_bits(board.free & ~board.touching)));
  add(kRoom(board.tile_count, board.jokers));
  add(kSlot(count_bits(board.empty_slots()), count_bits(board.expansions)));
  add(kValue(board.stored_value() / 2));
  for (const int space : Bits(board.filled))
    view.sure += wheel_points(board.hexagons[space], state.round());
  view.sure += count_bits(board.pavilions) * (kLastRound + 1 - state.round()) + board.jokers;
  view.sure += copy == kLastRound ? -board.stored_value() : count_bits(board.stored());
  return view;
}

void Features::describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                        nn::Situation& situation) {
  const Offer offer = state.offer();
  const Hexagons shown = offer.tiles | offer.faces;
  const int stacked = static_cast<int>(state.places().size()) - state.top();
  situation.stage = stage_of(state);
  situation.winners = 0;
  situation.totals = {};
  for (int color = 0; color < kColors; ++color) {
    nn::set_color(situation.colors.data(), color,
                  {color_feature::kColor(situation.stage, color),
                   color_feature::kShown((shown >> (6 * color)) & 63), nn::kNone, nn::kNone});
  }
  int playing = 0;
  for (int seat = 0; seat < state.players(); ++seat)
    playing += static_cast<int>(!state.board(seat).passed);

  int turn = 0;
  in_turn_order(state, state.to_move(), [&](int seat) {
    const Board& board = state.board(seat);
    const int copy = copy_of(state, seat);
    nn::SeatInputs& inputs = situation.seats[turn];
    inputs.wants = {};
    for (int trait = 0; trait < kTraits && !board.passed; ++trait) {
      const Hexagons lot = shown & with_trait(trait);
      if (lot == 0) continue;
      const Hexagons stored = board.stored() & with_trait(trait);
      const bool fits = offer.fits(lot, board.tile_room(), board.expansion_room());
      int best = 0;
      for (const int hexagon : Bits(lot)) best = std::max<int>(best, views[turn]->gains[hexagon]);
      const int kind = trait / kColors;
      nn::set_color(&inputs.wants[kind == 0 ? 0 : 2], trait % kColors, copy * want_feature::kEnd,
                    {want_feature::kLot(kind, count_bits(lot & ~stored), count_bits(stored), fits),
                     fits ? want_feature::kGain(kind, turn, best) : nn::kNone});
    }
    for (int color = 0; color < kColors; ++color) {
      inputs.demands[color] = nn::feature_at(color_feature::kDemand(
          turn, board.passed, count_bits(board.stored() & with_trait(color))));
    }
    using namespace seat_feature;
    nn::FeatureWriter add(inputs.own);
    add(kTurn(situation.stage, turn, seat == state.next_starter(), board.passed));
    add(kStack(copy, board.passed ? 0 : stacked, board.tile_room()));
    add(kShown(copy, playing - 1, board.passed ? 0 : count_bits(shown) / 2));
    add(kFaces(copy, board.passed ? 0 : count_bits(offer.faces), board.expansion_room(),
               count_bits(board.free) / 3));
    inputs.pace = nn::feature_at(color_feature::kPace(turn, board.passed));
    situation.totals[turn] = board.score + views[turn]->sure;
    ++turn;
  });
}

int Features::list_moves(const State& state, const View& /*view*/, nn::MoveList<State>& moves) {
  for (const RatedAction rated : rate_actions(state)) {
    nn::MoveInputs move = {.rows = {}, .units = {}, .greedy = rated};
    describe_move(state, (state.round() - 1) * move_feature::kEnd, move);
    moves.push(move);
  }
  // Each round has a weight for turns, for spaces, and for the other steps.
  return 3 * (state.round() - 1) +
         (state.phase() == Phase::kAct ? 0 : 1 + static_cast<int>(state.phase() != Phase::kAt));
}

const Model<State>& network_model() {
  static const nn::NetworkModel<Features> model;
  return model;
}

}  // namespace azul::garden
