#include "editions/pavilion/greedy_policy.hpp"

#include "base/noisy_best.hpp"
#include "editions/pavilion/greedy_weights.hpp"

namespace azul::pavilion {
namespace {

class Rater {
 public:
  explicit Rater(const State& state)
      : state_(state),
        variant_(state.variant()),
        board_(state.mover()),
        weights_(kWeights[state.variant_index()][kStageOfRound[state.round() - 1]]) {}

  // Calls visit(action, rating) for every legal action, but for drafts only those in `offers`.
  template <class Visit>
  void rate(u64 offers, Visit visit) const {
    if (state_.phase() == Phase::kDraft) {
      rate_drafts(offers, visit);
    } else if (state_.phase() == Phase::kPlace) {
      for (const int color : Bits(board_.hand().colors())) {
        for (const int space : Bits(state_.affordable(color))) {
          visit(placement(space, color), placing(space, color));
        }
      }
      const int room = state_.round() == kLastRound ? 0 : kCorners;
      visit(kPass, weights_.pass + weights_.discard * std::max(board_.hand().size() - room, 0));
    } else {
      state_.for_each_action([&](Action action) { visit(action, step(action)); });
    }
  }

 private:
  static constexpr int kWaste = -8 * kRatingPerPoint;

  template <class Visit>
  void rate_drafts(u64 offers, Visit visit) const {
    std::array<int, kColors> worth{};
    for (int color = 0; color < kColors; ++color) worth[color] = color_worth(color);
    for (const int offer : Bits(offers)) {
      const int source = offer / kColors;
      const int color = offer % kColors;
      const Tiles taken = state_.drafted(source, color);
      int rating = taken[state_.wild()] * weights_.wild;
      const int count = color == state_.wild() ? 0 : taken[color];
      for (int tile = 0; tile < count; ++tile) rating += worth[color] + held(color, tile);
      if (source == kCenter && state_.marker_in_center()) {
        const int lost = std::min(taken.size(), board_.score() - kLowestScore);
        rating += weights_.marker - kRatingPerPoint * lost;
      }
      visit(static_cast<Action>(offer), rating);
    }
  }

  int held(int color, int more) const {
    return weights_.held[std::min(board_.hand()[color] + more, 7)];
  }

  int color_worth(int color) const {
    const Spaces open = board_.open(color);
    int progress = -1;
    const int first = variant_.colored ? kStarOfColor[color] : 0;
    const int last = variant_.colored ? first : kCenterStar;
    for (int star = first; star <= last; ++star) {
      const u32 own = star_bits(board_.filled(color), star);
      if (star_bits(open, star) != 0 && own == star_bits(board_.filled(), star)) {
        progress = std::max(progress, count_bits(own));
      }
    }
    return weights_.color[color] + (progress < 0 ? weights_.no_star : weights_.progress[progress]) +
           (star_bits(open, kCenterStar) != 0 ? weights_.center_needs : 0) +
           (color == state_.wild() + 1 ? weights_.next_wild : 0);
  }

  int placing(int space, int color) const {
    const Spaces empty = ~(board_.filled() | bit(space));
    const int star = space / kStarSize;
    const int cost = variant_.cost[space];
    const int own = board_.hand()[color];
    const bool mixed = variant_.colored
                           ? star == kCenterStar
                           : star_bits(board_.filled() & ~board_.filled(color), star) != 0;

    int rating = (kRatingPerPoint + weights_.run_later) * run_points(board_.filled(), space) +
                 weights_.cost[cost - 1] + (mixed ? weights_.mixed_star : 0) +
                 (own <= cost ? weights_.last_of_color : 0);
    rating += (mixed ? kMixedBonus : kColorBonus[color]) *
              weights_.star_share[count_bits(star_bits(empty, star))];
    rating += cost_bonus(cost) *
              weights_.cost_share[std::min(count_bits(variant_.costing(cost) & empty), 6)];
    for (const Decoration& decoration : kDecorations[space]) {
      rating += decoration.tiles * weights_.bonus_tile[count_bits(decoration.around & empty)];
    }
    rating += weights_.wild_spent * (color == state_.wild() ? cost : std::max(cost - own, 0));
    if (color == state_.wild() + 1) rating += weights_.next_wild_spent * std::min(cost, own);
    return rating;
  }

  // Paying, taking a bonus tile, or keeping.
  int step(Action action) const {
    if (state_.phase() == Phase::kPay) return -kRatingPerPoint * wilds_of(action);
    if (action == kDone) return kWaste;
    if (action == kKeepAll) return -kWaste;
    const int color = color_of(action);
    if (state_.phase() == Phase::kKeep) {
      return color == state_.wild() + 1 ? -kWaste / 2 : color_worth(color);
    }
    return color == state_.wild() ? weights_.wild : color_worth(color) + held(color, 0);
  }

  const State& state_;
  const Variant& variant_;
  const Board& board_;
  const Weights& weights_;
};

}  // namespace

RatedActions rate_actions(const State& state) {
  u64 offers = state.offers();
  if (offers != 0) {
    for (const int source : Bits(repeated_factories(state)))
      offers &= ~(u64{63} << (kColors * source));
  }
  RatedActions rated;
  Rater(state).rate(offers, [&rated](Action action, int rating) {
    rated.push({.action = action, .rating = static_cast<i16>(std::clamp(rating, -30000, 30000))});
  });
  return rated;
}

Action greedy_action(const State& state, Draws& draws) {
  NoisyBest best(draws);
  Rater(state).rate(state.offers(),
                    [&best](Action action, int rating) { best.consider(action, rating); });
  return best.action();
}

}  // namespace azul::pavilion
