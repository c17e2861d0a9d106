// The features of the table, and of each seat against it.
#include "base/cpu.hpp"
#include "editions/classic/eval/features.hpp"

namespace azul::classic {
namespace {

using View = Features::View;

class Describer {
 public:
  Describer(const State& state, Tiles free)
      : state_(state),
        between_(state.round_is_decided()),
        playing_(static_cast<int>(!between_)),
        moment_(static_cast<int>(between_) * 2 + static_cast<int>(round_ahead(state) >= 5)),
        table_(state.table()),
        free_(free),
        from_bag_(expected_from(state.bag(), state.factories() * kTilesPerFactory)),
        // The free tiles that are not in the bag end up in the lid.
        expected_(from_bag_ +
                  expected_from(free - state.bag(),
                                state.factories() * kTilesPerFactory - state.bag().size())),
        progress_(progress_of(state, table_)),
        lines_(state, table_, from_bag_, seat_feature::kLines),
        supply_(by_color(between_ ? expected_ : table_)),
        drafts_{by_color(state.source(kCenter))} {
    for (int source = 1; source <= state.factories(); ++source) {
      Eight tiles = by_color(state.source(source));
      ones_ -= tiles == 1;
      twos_ -= tiles == 2;
      more_ -= tiles > 2;
      for (Eight& draft : drafts_) {
        const Eight larger = most(draft, tiles);
        tiles = least(draft, tiles);
        draft = larger;
      }
    }
  }

  void write_table(nn::Situation& situation) const {
    using namespace color_feature;
    const int stage = situation.stage;
    const Eight playing = all(-playing_);
    const Eight table = by_color(table_);
    const Eight center = by_color(state_.source(kCenter));
    const Eight factories = (least(ones_, 6) * 4 + least(twos_, 3)) * 3 + least(more_, 2);
    situation.colors = {
        nn::features_of(playing & (all(kFactories) + factories)),
        nn::features_of(playing & (all(kOnTable) + least(center, 7) * 13 + least(table, 12))),
        nn::features_of(all(kDeal + stage * 15) + least(by_color(expected_), 14)),
        nn::features_of(all(kFree + next_round_copy(state_) * 21) + by_color(free_))};

    const Eight sources = -((drafts_[0] > 0) + (drafts_[1] > 0) + (drafts_[2] > 0));
    Feature* out = nn::append(
        situation.table.data(),
        all(seat_feature::kTableColor) + (nn::kIndexes * 9 + least(table, 8)) * 4 + sources,
        kColors);
    out = nn::append(
        out, all(seat_feature::kBagColor) + nn::kIndexes * 13 + least(by_color(from_bag_), 12),
        kColors);
    out[0] = feature_at(seat_feature::kProgress + progress_);
    out[1] = feature_at(seat_feature::kRound + stage * 8 + std::min(round_ahead(state_), 8) - 1);
  }

  void write_seat(int stage, int turn, int seat, const View& view, const Tally& tally,
                  nn::SeatInputs& inputs) const {
    using namespace seat_feature;
    Feature* out = inputs.own.data();
    *out++ = feature_at(playing_ * (kFullLines + view.full_lines));
    *out++ = feature_at(kFloorState + playing_ * tally.floor * 8 + std::min(tally.score, 7));
    *out++ = feature_at(kTurn + stage * kTurns + turn_of(state_, turn, seat));
    *out++ = feature_at(kPicks + turn * kProgresses + progress_);
    out = write_lines(view, lines_.write(view.lines, view, out));

    const int burden = std::min(nn::sum_of(most(supply_ - view.all_room, 0)), 15);
    *out++ = feature_at(kBurden + (moment_ * 2 + static_cast<int>(turn == 0)) * 16 + burden);
    for (const Project& project : view.projects) {
      const int spare = std::min(supply_[project.colors[0]] - project.needs[0],
                                 supply_[project.colors[1]] - project.needs[1]);
      const int feature =
          kProject + (moment_ * 32 + project.kind) * 4 + std::clamp(spare, -1, 2) + 1;
      *out++ = feature_at(project.kind == Project::kNoKind ? nn::kNone : feature);
    }
    inputs.pace = feature_at(color_feature::kPicks + turn * kProgresses + progress_);
  }

  void write_wants(int turn, const View& view, int floor, int lead, nn::SeatInputs& inputs) const {
    using namespace want_feature;
    const int copy = ((1 - playing_) * 3 + std::clamp(round_ahead(state_), 3, 5) - 3) * kEnd;
    const int first = static_cast<int>(turn == 0);
    const int standing = 2 + std::clamp((lead + (lead < 0 ? -2 : 2)) / 4, -2, 2);
    Eight best{};
    Eight best_at_once{};
    for (int lacks = 1; lacks <= kRows; ++lacks) {
      best = most(best, view.best[lacks - 1] & (supply_ >= all(lacks)));
      best_at_once = most(best_at_once, view.best[lacks - 1] & (drafts_[0] >= all(lacks)));
    }
    const Eight lacks = (best != 0) & (7 - (best & 7));
    const Eight overflow = nn::within(supply_ - view.most_room, -1, 6) + 1;
    const Eight spare_room = between_ ? least(view.all_room - view.most_room, 7) : all(floor);
    const Eight at_once = between_ ? all(turn * 50) + least(supply_, 9) * 5 + view.started
                                   : all(turn * 32) + (best_at_once >> 3) * 2 - (drafts_[1] > 0);
    const Eight finish = (view.finish - 1) * 5 + nn::within(supply_ - view.finish, -1, 3) + 1;
    inputs.wants = {
        nn::features_of(all(copy + kBest) + ((best >> 3) * 5 + most(lacks - 1, 0)) * 4 +
                        least(supply_ - lacks, 3)),
        nn::features_of(all(copy + kOverflow + first * 8 * 8) + overflow * 8 + spare_room),
        nn::features_of(all(copy + kAtOnce) + at_once),
        nn::features_of((view.finish > 0) &
                        (all(copy + kFinish + first * 5 * 5 * 5 + standing) + finish * 5))};
    inputs.demands = nn::features_of(
        all(color_feature::kDemand + ((1 - playing_) * 4 + turn) * 5 * 6 * 4) + view.demand);
  }

 private:
  // A line's reach is 0 if no single draft fills it, 1 to 3 if so many would, and 4 between rounds.
  // Its worth is the best within that reach.
  Feature* write_lines(const View& view, Feature* out) const {
    using namespace seat_feature;
    Eight ways{};
    Eight at_once{};
    Eight in_all{};
    Eight hope{};
    AZUL_UNROLL for (int color = 0; color < kColors; ++color) {
      const Eight worth = view.worth[color];
      const Eight supplied = all(supply_[color]) >= view.lacks;
      const auto fills = [&](int rank) { return all(drafts_[rank][color]) >= view.lacks; };
      ways -= (worth > 0) & (fills(0) + fills(1) + fills(2));
      at_once = most(at_once, worth & fills(0));
      in_all = most(in_all, between_ ? worth : worth & supplied);
      hope = most(hope, view.stake[color] & supplied);
    }
    const Eight reach = view.line * 5 + (between_ ? all(4) : least(ways, 3));
    out = nn::append(out, view.usable & (all(kReach) + reach * 12 + (ways > 0 ? at_once : in_all)),
                     kRows);
    out = nn::append(out, view.usable & (all(kHope + moment_ * 15 * 16) + view.line * 16 + hope),
                     kRows);
    *out = feature_at(kHopes + moment_ * 32 + std::min(nn::sum_of(hope) / 2, 31));
    return out + 1;
  }

  const State& state_;
  bool between_;
  int playing_;
  int moment_;
  Tiles table_;
  Tiles free_;
  Tiles from_bag_;
  Tiles expected_;
  int progress_;
  LineFeatures lines_;
  // By color.
  Eight supply_;
  std::array<Eight, 3> drafts_;  // The tiles of the three largest.
  Eight ones_{};                 // The factories with so many.
  Eight twos_{};
  Eight more_{};
};

}  // namespace

void Features::describe(const State& state, const std::array<const View*, kMaxPlayers>& views,
                        nn::Situation& situation) {
  const int players = state.players();
  Tiles free = Tiles::all();
  bool completes_row = false;
  situation.totals = {};
  for (int turn = 0, seat = state.to_move(); turn < players;
       ++turn, seat = state.seat_after(seat)) {
    free -= views[turn]->held;
    completes_row |= views[turn]->complete_rows != 0;
    situation.totals[turn] = Tally(state.variant(), state.board(seat), *views[turn]).total;
  }
  situation.winners = winners_of(state, views, situation.totals);
  if (situation.winners != 0) return;

  situation.stage = stage_of(state, completes_row);
  const Describer describer(state, free);
  describer.write_table(situation);
  const auto lead = leads(situation.totals, players);
  for (int turn = 0, seat = state.to_move(); turn < players;
       ++turn, seat = state.seat_after(seat)) {
    const Tally tally(state.variant(), state.board(seat), *views[turn]);
    describer.write_seat(situation.stage, turn, seat, *views[turn], tally, situation.seats[turn]);
    describer.write_wants(turn, *views[turn], tally.floor, lead[turn], situation.seats[turn]);
  }
}

}  // namespace azul::classic
