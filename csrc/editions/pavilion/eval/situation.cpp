// The features of the table, and of each seat's hand.
#include "editions/pavilion/eval/features.hpp"

namespace azul::pavilion {
namespace {

using nn::feature_at;
using View = Features::View;

struct Seat {
  Seat(const State& state, int seat)
      : round(round_of(state, seat)),
        passed(state.board(seat).passed()),
        stage(passed ? (round - 1) * 3 : stage_of(state)),
        hand(state.board(seat).hand() + state.board(seat).corners()),
        score(state.score(seat)) {
    const Action pending = pending_of(state, seat);
    if (pending == kNoAction) return;
    const int space = space_of(pending);
    const int wilds = state.payments(pending).fewest;
    hand -= Tiles::of(color_of(pending), state.variant().cost[space] - wilds) +
            Tiles::of(state.wild(), wilds);
    score += run_points(state.mover().filled(), space);
    owed = std::min(bonus_tiles(state.mover().filled(), space), kMaxBonusTiles);
  }

  int round;
  bool passed;
  int stage;
  Tiles hand;
  int score;
  int owed = 0;  // Once it has paid.
};

// Returns the tiles that no open space takes.
int write_wants(const Seat& seat, const View& view, int turn, nn::SeatInputs& inputs) {
  using namespace want_feature;
  const int placing = static_cast<int>(seat.stage % 3 == 2);
  const int copy = (period_of(seat.round) * 2 + placing) * kEnd;
  const int wild = seat.round - 1;
  int useless = 0;
  for (int color = 0; color < kColors; ++color) {
    const View::Color& own = view.colors[color];
    const int held = seat.hand[color];
    const int wilds = color == wild || held == 0 ? 0 : seat.hand[wild];
    const int alone = own.best[std::min(held, kMaxCost)];
    const int helped = own.best[std::min(held + wilds, kMaxCost)];
    const int cost = alone == 0 ? 0 : 7 - (alone & 7);
    const int paid = helped == 0 ? 0 : std::max(7 - (helped & 7) - held, 0);
    useless += helped == 0 && color != wild ? held : 0;
    nn::set_color(
        inputs.wants.data(), color,
        {(copy + kHeld + age_of(color, seat.round) * 13 + std::min(held, 12)),
         (copy + kCosts + own.costs * 8 + std::min(held, 7)),
         (copy + kBest + ((alone >> 3) * 6 + std::max(cost - 1, 0)) * 3 + std::min(held - cost, 2)),
         (copy + kWild + ((helped >> 3) * 5 + std::min(paid, 4)) * 3 + std::min(wilds - paid, 2))});
    inputs.demands[color] = feature_at(
        color_feature::kDemand + ((placing * 4 + turn) * 7 + own.tiles) * 7 + std::min(held, 6));
  }
  return useless;
}

struct Table {
  explicit Table(const State& state) : tiles(state.source(kCenter)) {
    for (int source = 1; source <= state.factories(); ++source) {
      const Tiles factory = state.source(source);
      tiles += factory;
      factories += static_cast<int>(!factory.empty());
      with_any += Tiles::of_each(factory.colors());
      with_more += Tiles::of_each(factory.colors(2));
    }
  }

  Tiles tiles;
  int factories = 0;
  Tiles with_any;  // Factories, by color.
  Tiles with_more;
};

void write_colors(const State& state, const Table& table, nn::Situation& situation) {
  using namespace color_feature;
  const int drafting = static_cast<int>(state.phase() == Phase::kDraft);
  for (int color = 0; color < kColors; ++color) {
    const int age = age_of(color, state.round());
    const int more = table.with_more[color];
    const int on_table =
        std::min(table.tiles[color], 10) * 6 + std::min(state.source(kCenter)[color], 5);
    const int ones = std::min(table.with_any[color] - more, 4);
    nn::set_color(situation.colors.data(), color,
                  {(kSupply + age * 5 + std::min(state.supply()[color], 4)),
                   (drafting * (kOnTable + age * 66 + on_table)),
                   (drafting * (kFactories + (age * 5 + ones) * 4 + std::min(more, 3))),
                   (kColor + situation.stage * 6 + color)});
  }
}

}  // namespace

void Features::describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                        nn::Situation& situation) {
  using namespace seat_feature;
  const int stage = situation.stage = stage_of(state);
  const bool drafting = state.phase() == Phase::kDraft;
  const Table table(state);
  write_colors(state, table, situation);
  situation.winners = 0;
  situation.totals = {};
  for (int turn = 0, index = state.to_move(); turn < state.players();
       ++turn, index = state.seat_after(index)) {
    const Seat seat(state, index);
    situation.totals[turn] = seat.score + views[turn]->bonus;
    nn::SeatInputs& inputs = situation.seats[turn];
    const int flag = static_cast<int>(drafting ? state.marker_in_center() : seat.passed);
    const int starts = static_cast<int>(index == state.next_starter());
    const int pace = drafting ? table.factories : 10 + static_cast<int>(seat.passed);
    inputs.pace = feature_at(color_feature::kPace + turn * 12 + pace);
    inputs.own = {feature_at(kHand + seat.stage * 28 + std::min(seat.hand.size(), 27)),
                  feature_at(kTurn + stage * 16 + turn * 4 + starts * 2 + flag)};
    if (seat.round > kLastRound) {
      inputs.wants = {};
      inputs.demands = {};
      continue;
    }
    const int useless = write_wants(seat, *views[turn], turn, inputs);
    const int next_wilds = seat.round < kLastRound ? seat.hand[seat.round] : 0;
    inputs.own[2] = feature_at(kWilds + seat.stage * 10 + std::min(seat.hand[seat.round - 1], 9));
    inputs.own[3] = feature_at(kScore + static_cast<int>(drafting) * 12 + std::min(seat.score, 11));
    inputs.own[4] = feature_at(kUseless + seat.stage * 8 + std::min(useless, 7));
    inputs.own[5] = feature_at(kNextWilds + seat.stage * 6 + std::min(next_wilds, 5));
    if (drafting) {
      inputs.own[6] =
          feature_at(kPicks + (turn * 10 + table.factories) * 7 + count_bits(table.tiles.colors()));
    } else if (turn == 0 && state.has_mover()) {
      const int count =
          state.phase() == Phase::kKeep ? state.mover().corners().size() : state.owed() + seat.owed;
      const int phase = static_cast<int>(state.phase());
      inputs.own[6] =
          feature_at(kStep + ((state.round() - 1) * 5 + phase) * 5 + std::min(count, 4));
    }
  }
}

}  // namespace azul::pavilion
