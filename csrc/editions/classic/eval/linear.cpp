// A linear evaluation for two players: one weight for each feature at each stage.
#include <cmath>

#include "editions/classic/eval/boards.hpp"
#include "editions/classic/eval/models.hpp"
#include "editions/classic/greedy_policy.hpp"
#include "nn/evaluator.hpp"

namespace azul::classic {
namespace {

// After the board's features.
constexpr int kLines = board_feature::kEnd;
constexpr int kFullLines = kLines + line_feature::kEnd;  // full lines
constexpr int kFloorState = kFullLines + 32;             // filled spaces, score left (0 to 7)
constexpr int kTurn = kFloorState + 8 * 8;               // turn_of()
constexpr int kFeatures = kTurn + kTurns;

// The arrays. Weights are in kMarginScale points, and a slope turns those into a logit.
enum Part : u8 { kWeights, kSlopes };
constexpr int kPerSlope = 512;

using BoardFeatures = std::array<Feature, kBoardFeatures>;

struct View : Projection {
  View() = default;
  View(const State& state, int seat, BoardFeatures& features) {
    const Board board = project(state.variant(), state.board(seat));
    board_features(state, board, features);
    lines = LineFeatures::View(board);
  }

  LineFeatures::View lines;
};

// In turn order.
struct Situation {
  Situation(const State& state, const std::array<const View*, kMaxPlayers>& views)
      : stage(stage_of(state, views[0]->complete_rows + views[1]->complete_rows > 0)) {
    const int playing = static_cast<int>(!state.round_is_decided());
    const Tiles from_bag = expected_from(state.bag(), state.factories() * kTilesPerFactory);
    const LineFeatures lines(state, state.table(), from_bag, kLines);
    for (int turn = 0; turn < 2; ++turn) {
      const int seat = state.to_move() ^ turn;
      const View& view = *views[turn];
      const Tally tally(state.variant(), state.board(seat), view);
      totals[turn] = tally.total;
      auto& out = seats[turn];
      out[0] = feature_at(playing * (kFullLines + view.full_lines));
      out[1] = feature_at(kFloorState + playing * tally.floor * 8 + std::min(tally.score, 7));
      out[2] = feature_at(kTurn + turn_of(state, turn, seat));
      std::fill(lines.write(view.lines, view, &out[3]), out.data() + out.size(), nn::kNone);
    }
  }

  int stage;
  std::array<int, kMaxPlayers> totals{};
  std::array<std::array<Feature, 3 + LineFeatures::kCount + 3>, 2> seats{};
};

class Linear final : public Evaluation<State> {
 public:
  explicit Linear(const Arrays<const int>& arrays) {
    for (int stage = 0; stage < kStages; ++stage) {
      slopes[stage] = static_cast<i16>(arrays[kSlopes][stage]);
      for (int feature = 1; feature < kFeatures; ++feature) {
        weights[feature][stage] = static_cast<i16>(arrays[kWeights][stage * kFeatures + feature]);
      }
    }
  }

  int players() const override { return 2; }
  bool has_policy() const override { return false; }

  std::array<std::array<i16, kStages>, kFeatures> weights{};
  std::array<i16, kStages> slopes{};

 private:
  std::unique_ptr<Evaluator<State>> make_with_cache(u32 boards) const override;
};

class LinearEvaluator final : public Evaluator<State> {
 public:
  LinearEvaluator(const Linear& model, u32 cached) : model_(model), cache_(2, cached) {}

  Estimate estimate(const State& state, Insight& /*insight*/) override {
    if (state.is_over()) return result_of(state);
    const Sums& own = sums(state, state.to_move());
    const Sums& other = sums(state, state.to_move() ^ 1);
    const std::array<const View*, kMaxPlayers> views = {&own.view, &other.view};
    const Situation situation(state, views);
    if (const u32 winners = winners_of(state, views, situation.totals)) {
      return nn::result_by_seat(state, situation.totals, winners);
    }
    const int stage = situation.stage;
    int margin = (situation.totals[0] - situation.totals[1]) * Estimate::kUnit +
                 own.by_stage[stage] - other.by_stage[stage];
    for (const Feature feature : situation.seats[0]) margin += model_.weights[feature][stage];
    for (const Feature feature : situation.seats[1]) margin -= model_.weights[feature][stage];
    const auto logit =
        static_cast<int>(i64{margin} * model_.slopes[stage] / (i64{2} * kMarginScale * kPerSlope));
    return nn::by_seat(
        state, {.logit = {logit, -logit}, .margin = {margin, -margin}, .edge = {margin, -margin}});
  }

  // Three points of greedy rating make a logit.
  Ratings rate(const State& state, const Insight& /*insight*/) override {
    Ratings ratings = rate_actions(state);
    for (RatedAction& move : ratings) {
      move.rating = static_cast<i16>(move.rating * kRatingPerLogit / (3 * kRatingPerPoint));
    }
    return ratings;
  }

 private:
  struct Sums {
    View view;
    std::array<int, kStages> by_stage;
  };

  const Sums& sums(const State& state, int seat) {
    const u64 key = state.board(seat).layout_hash() + static_cast<u64>(state.variant_index());
    return cache_.find(seat, key, [&](Sums& sums) {
      BoardFeatures features{};
      sums = {.view = View(state, seat, features), .by_stage = {}};
      for (const Feature feature : features) {
        for (int stage = 0; stage < kStages; ++stage) {
          sums.by_stage[stage] += model_.weights[feature][stage];
        }
      }
    });
  }

  const Linear& model_;
  BoardCache<Sums> cache_;
};

std::unique_ptr<Evaluator<State>> Linear::make_with_cache(u32 boards) const {
  return std::make_unique<LinearEvaluator>(*this, boards);
}

class LinearModel final : public Model<State> {
 public:
  std::vector<ArraySpec> specs() const override {
    return {{"features", kStages, kFeatures, 1, kMarginScale * Estimate::kUnit},
            {"slopes", kStages, 1, 1, kPerSlope}};
  }

  std::shared_ptr<Evaluation<State>> make(int /*players*/, const Arrays<const int>& weights,
                                          Cpu /*cpu*/) const override {
    return std::make_shared<Linear>(weights);
  }

  Loss add_gradient(std::span<const Example<State>> examples, const Arrays<const float>& weights,
                    const Arrays<float>& gradient, Cpu /*cpu*/) const override {
    Loss loss;
    for (const Example<State>& example : examples) learn(example, weights, gradient, loss.value);
    return loss;
  }

 private:
  // The margin learns from margins alone, and the slope from wins.
  static void learn(const Example<State>& example, const Arrays<const float>& weights,
                    const Arrays<float>& gradient, double& loss) {
    const State& state = example.state;
    const int seat = state.to_move();
    std::array<BoardFeatures, 2> boards{};
    const std::array views = {View(state, seat, boards[0]), View(state, seat ^ 1, boards[1])};
    const Situation situation(state, {views.data(), &views[1]});
    const int stage = situation.stage;
    const auto for_each_weight = [&](auto visit) {
      for (int turn = 0; turn < 2; ++turn) {
        const auto each = [&](Feature feature) {
          if (feature != nn::kNone) visit(stage * kFeatures + feature, turn == 0 ? 1.0F : -1.0F);
        };
        std::ranges::for_each(boards[turn], each);
        std::ranges::for_each(situation.seats[turn], each);
      }
    };

    float margin = static_cast<float>(situation.totals[0] - situation.totals[1]) / kMarginScale;
    for_each_weight([&](int index, float sign) { margin += sign * weights[kWeights][index]; });
    const Prospects& target = example.target.prospects;
    const float slope = huber(margin * kMarginScale - target.margin[seat], 1, loss);
    for_each_weight([&](int index, float sign) { gradient[kWeights][index] += sign * slope; });

    const float logit = margin * weights[kSlopes][stage];
    const float odds = exp_of_negative(-std::abs(logit));
    loss += std::log1p(odds) + std::max(logit, 0.0F) - logit * target.win[seat];
    gradient[kSlopes][stage] += ((logit < 0 ? odds : 1) / (1 + odds) - target.win[seat]) * margin;
  }
};

}  // namespace

const Model<State>& linear_model() {
  static const LinearModel model;
  return model;
}

}  // namespace azul::classic
