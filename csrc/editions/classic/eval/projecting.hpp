// The evaluator that every model shares. A move changes one board at most, and a search meets the
// same few boards again and again, so each board's share of the work is done once and cached.
#pragma once

#include <vector>

#include "editions/classic/eval/projection.hpp"
#include "search/evaluation.hpp"

namespace azul::classic {

// Views, sums, totals and leads are in turn order from the mover, or the next starter.
//
// A Model has:
//   Inputs::view(state, seat, Features&)        a board's View, which is a Projection, and features
//   Inputs::context(state)                      what else than the board those depend on
//   Inputs::describe(state, views, Situation&)  the other inputs, with the Tally totals
//   Sum sum(Features)                           the summed weights of a board's features
//   Estimate forward(Situation, sums, leads)    with margins as changes to the leads
template <class Model>
class ProjectingEvaluator final : public Evaluator<State> {
  using Inputs = typename Model::Inputs;

 public:
  explicit ProjectingEvaluator(const Model& model)
      : model_(model), cache_(static_cast<std::size_t>(model.players()) * kCachedPerSeat) {}

  Estimate estimate(const State& state) override {
    if (state.is_over()) return result_of(state);

    const int players = state.players();
    std::array<int, kMaxPlayers> seats{};
    std::array<const typename Inputs::View*, kMaxPlayers> views{};
    std::array<const typename Model::Sum*, kMaxPlayers> sums{};
    bool ends = state.round() == kLastRound;
    for (int turn = 0, seat = state.to_move(); turn < players;
         ++turn, seat = state.seat_after(seat)) {
      const Entry& entry = look_up(state, seat);
      seats[turn] = seat;
      views[turn] = &entry.view;
      sums[turn] = &entry.sum;
      ends |= entry.view.complete_rows != 0;
    }
    typename Inputs::Situation situation;  // NOLINT(*-member-init): describe() fills it.
    Inputs::describe(state, views, situation);
    const auto lead = leads(situation.totals, players);

    if (ends && state.round_is_decided() && state.has_mover()) {
      std::array<int, kMaxPlayers> standings{};
      for (int turn = 0; turn < players; ++turn) {
        standings[turn] = standing(situation.totals[turn], views[turn]->complete_rows);
      }
      standings = leads(standings, players);
      std::array<int, kMaxPlayers> scores{};
      u32 winners = 0;
      for (int turn = 0; turn < players; ++turn) {
        scores[seats[turn]] = situation.totals[turn];
        winners |= static_cast<u32>(standings[turn] >= 0) << seats[turn];
      }
      return Estimate::of_result(scores, winners, players);
    }

    Estimate estimate;
    const Estimate outputs = model_.forward(situation, sums, lead);
    for (int turn = 0; turn < players; ++turn) {
      estimate.logit[seats[turn]] =
          std::clamp(outputs.logit[turn], -Estimate::kMaxLogit, Estimate::kMaxLogit);
      estimate.margin[seats[turn]] = std::clamp(lead[turn] * Estimate::kUnit + outputs.margin[turn],
                                                -Estimate::kMaxMargin, Estimate::kMaxMargin);
      estimate.edge[seats[turn]] =
          std::clamp(outputs.edge[turn], -Estimate::kMaxMargin, Estimate::kMaxMargin);
    }
    return estimate;
  }

 private:
  static constexpr std::size_t kCachedPerSeat = 512;

  struct Entry {
    u64 key = 0;
    typename Inputs::View view;
    typename Model::Sum sum{};
  };

  const Entry& look_up(const State& state, int seat) {
    const u64 key = state.board(seat).layout_hash() + static_cast<u64>(Inputs::context(state));
    Entry& entry = cache_[seat * kCachedPerSeat + (key >> 32) % kCachedPerSeat];
    if (entry.key != key) {
      typename Inputs::Features features;  // NOLINT(*-member-init): view() fills it.
      entry.view = Inputs::view(state, seat, features);
      entry.sum = model_.sum(features);
      entry.key = key;
    }
    return entry;
  }

  const Model& model_;
  std::vector<Entry> cache_;
};

}  // namespace azul::classic
