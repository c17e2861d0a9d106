#include "editions/sintra/policies.hpp"

namespace azul::sintra {
namespace {

// In 32nds of a point, or of a strip's worth. Fitted by playing variations against each other.
struct Weights {
  std::array<int, kStripSpaces> share;  // Of a strip that lacks 1 to 5 panes.
  int first_pane;                       // For each strip to the left, which then scores more.
  int strip;                            // Of any finished strip.
  int pane;
  int broken;  // For each step, and then a share of what the track charges for it.
  int track;
  int marker;
  int skipped;  // For each strip that the glazier leaves behind.
  int back;
  int regained;
  int mixed;  // Of a strip that still lacks two colors.
};

// For rounds 1 to 3, 4 and 5, and 6.
constexpr std::array<Weights, 3> kWeights = {{
    {{14, 17, 8, 7, -3}, 34, -119, 244, 121, 29, 153, 39, -67, 62, 131},
    {{15, 6, 1, -3, -2}, 109, -7, 65, 136, -7, 25, 86, 10, 51, 52},
    {{8, 1, -1, -3, 2}, 15, -8, 2, 7, 46, 8, 34, -44, 43, 31},
}};

class Rater {
 public:
  explicit Rater(const State& state)
      : state_(state),
        board_(state.mover()),
        weights_(
            kWeights[static_cast<int>(state.round() > 3) + static_cast<int>(state.round() > 5)]) {
    for (const int window : Bits(board_.strips() & board_.in_reach())) {
      const int left = kBitCounts[board_.strips() & ((1U << window) - 1)];
      const int later = board_.filled_frames(window) == 0 ? left * kWindowValues[window] : 0;
      worth_[window] = kRatingPerPoint * finish_points(state, board_, window) +
                       weights_.first_pane * later + weights_.strip;
    }
  }

  int draft(int source, int color, int window) const {
    const int count = state_.source(source)[color];
    const int marker = static_cast<int>(source == kCenter && state_.marker_in_center());
    const int placed = window == kBreak ? 0 : std::min(count, board_.room(window, color));
    const int steps = count - placed + marker;
    const int rating =
        weights_.marker * marker - weights_.broken * steps -
        weights_.track * (glass_cost(board_.glass + steps) - glass_cost(board_.glass));
    if (window == kBreak) return rating;
    const int lacks = board_.lacks(window);
    const int skipped = kBitCounts[board_.strips() & board_.in_reach() & ((1U << window) - 1)];
    const bool mixed = board_.room(window, color) < lacks && placed < board_.room(window, color);
    return rating + worth_[window] * (share(lacks - placed) - share(lacks)) / 32 +
           weights_.pane * placed - weights_.skipped * skipped - (mixed ? weights_.mixed : 0);
  }

  int back() const {
    return weights_.back + weights_.regained * kBitCounts[board_.strips() & ~board_.in_reach()];
  }

 private:
  int share(int lacks) const { return lacks == 0 ? 32 : weights_.share[lacks - 1]; }

  const State& state_;
  const Board& board_;
  const Weights& weights_;
  std::array<int, kWindows> worth_{};
};

// Joker spaces are best left free, and a palace best has one color.
int rate_step(const State& state, Action action) {
  if (action < kFirstKeep) return -kRatingPerPoint * (action - kFirstJoker);
  const int kept = state.variant().side_b ? state.mover().palace()[color_of(action)] : 0;
  return 2 * kRatingPerPoint * kept;
}

}  // namespace

int finish_points(const State& state, const Board& board, int window) {
  const int bonus =
      count_of(board.panes(window) + board.free[window], state.bonus_color(state.round()));
  const int frames = board.ornament_frames(window / 2);
  const int palace = state.variant().side_b ? 1 + 3 * board.filled_frames(window)
                                            : kOrnamentPoints[frames + 1] - kOrnamentPoints[frames];
  return board.window_points(window) + bonus + palace;
}

RatedActions rate_actions(const State& state) {
  RatedActions rated;
  const auto push = [&rated](Action action, int rating) {
    rated.push({action, static_cast<i16>(rating)});
  };
  if (state.phase() != Phase::kDraft) {
    state.for_each_action([&](Action action) { push(action, rate_step(state, action)); });
    return rated;
  }
  const Rater rater(state);
  const Board& board = state.mover();
  const u32 repeated = repeated_factories(state);
  for (int color = 0; color < kColors; ++color) {
    const u32 targets = board.targets(color) == 0 ? 1U << kBreak : board.targets(color);
    for (const int source : Bits(state.holders(color) & ~repeated)) {
      for (const int target : Bits(targets)) {
        push(draft(source, color, target), rater.draft(source, color, target));
      }
    }
  }
  if (board.can_go_back()) push(kBack, rater.back());
  return rated;
}

}  // namespace azul::sintra
