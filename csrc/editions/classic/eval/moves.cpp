// The features of the mover's moves.
#include "editions/classic/eval/features.hpp"
#include "editions/classic/greedy_policy.hpp"

namespace azul::classic {
namespace {

using namespace move_feature;
using nn::kOfHidden;
using nn::MoveInputs;

// Terms 0 to 3 are the target's, and 4 to 7 the source's.
constexpr int kFirstOfSource = 4;

void describe_placement(const State& state, int copy, MoveInputs& move) {
  const Board& board = state.mover();
  const int row = row_of(move.greedy.action);
  const int column = column_of(move.greedy.action);
  const int points = std::min(tile_points(state.variant(), board.wall(), row, column), 11);
  move.set(0, copy + kSpace + row * kRows + column, board.line_color(row));
  move.set(1, copy + kSpace + 25 + row * kRows + column, kOfHidden);
  move.set(2, copy + kSpacePoints + points * 5 + count_in_column(board.wall(), column), kOfHidden);
}

// As if every color of a factory went to the center. A draft then replaces its own color's term.
MoveInputs source_terms(const State& state, int source, int copy, Tiles table) {
  MoveInputs terms{};
  if (source == kCenter) {
    const int marker = static_cast<int>(state.marker_in_center());
    terms.set(kFirstOfSource + 1,
              copy + kFromCenter + marker * kProgresses + progress_of(state, table), kOfHidden);
    return terms;
  }
  const Tiles tiles = state.source(source);
  int term = kFirstOfSource;
  for (const int color : Bits(tiles.colors())) {
    const int in_center = std::min(state.source(kCenter)[color], 5);
    terms.set(term++, copy + kLeft + (std::min(tiles[color], 3) - 1) * 6 + in_center, color);
  }
  return terms;
}

}  // namespace

int Features::list_moves(const State& state, const View& view, nn::MoveList<State>& moves) {
  const int copy = (std::clamp(state.round(), 3, 5) - 3) * kEnd;
  const int greedy_copy = std::min(state.round(), 5) - 1;
  if (state.phase() == Phase::kTiling) {
    for (const RatedAction rated : rate_actions(state)) {
      MoveInputs move = {.rows = {}, .units = {}, .greedy = rated};
      describe_placement(state, copy, move);
      moves.push(move);
    }
    return kFirstDealStage + greedy_copy;
  }

  const Tiles table = state.table();
  std::array<MoveInputs, kMaxSources> sources;  // NOLINT(*-member-init)
  for (int source = 0; source <= state.factories(); ++source) {
    sources[source] = source_terms(state, source, copy, table);
  }
  for (const RatedAction rated : rate_actions(state)) {
    const int source = source_of(rated.action);
    const int color = color_of(rated.action);
    const int target = target_of(rated.action);
    const Tiles tiles = state.source(source);
    const int count = std::min(tiles[color], 7);
    const int others = table[color] - tiles[color];
    const bool floor = target == kFloor;
    const int held = floor ? 0 : target + 1 - view.lacks[target];
    const int spare = count - (floor ? 0 : target + 1 - held);
    // Never this round, perhaps later in it, exactly, or with 1 to 3 tiles over.
    const int fills = spare < 0 ? static_cast<int>(spare + others >= 0) : 2 + std::min(spare, 3);
    const int stake = (floor ? 0 : view.stake[color][target]) * 6 + fills;
    const int line = line_of(target, held) * 7 + count - 1;

    moves.push(sources[source]);
    MoveInputs& move = moves[moves.size() - 1];
    move.greedy = rated;
    move.set(0, copy + kTarget + line, color);
    move.set(1, copy + kTarget + 16 * 7 + line, kOfHidden);
    move.set(2, copy + kStake + stake, color);
    move.set(3, copy + kStake + 16 * 6 + stake, kOfHidden);
    const int kind = source != kCenter ? 0 : 1 + static_cast<int>(state.marker_in_center());
    const int term = source == kCenter ? 0 : count_in_row(tiles.colors() & ((1U << color) - 1));
    move.set(kFirstOfSource + term,
             copy + kTaken + (kind * 7 + count - 1) * 6 + std::min(others, 5), color);
  }
  return greedy_copy;
}

}  // namespace azul::classic
