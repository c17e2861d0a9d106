// The features of one board.
#include "editions/pavilion/eval/features.hpp"

namespace azul::pavilion {
namespace {

using nn::Feature;
using nn::feature_at;

constexpr int kNoStar = -1;

int tiles_on(const Board& board, int star) { return count_bits(star_bits(board.filled(), star)); }

// The star's one color, or kColors if it is mixed. It must not be empty.
int kind_of(const Board& board, int star) {
  int color = 0;
  while (color < kColors &&
         star_bits(board.filled(color), star) != star_bits(board.filled(), star)) {
    ++color;
  }
  return color;
}

void write_board(const State& state, const Board& board, int copy, Feature* out) {
  using namespace board_feature;
  const int side = state.variant_index();
  const Spaces filled = board.filled();
  for (int star = 0; star < kStars; ++star) {
    const auto bits = static_cast<int>(star_bits(filled, star));
    *out++ = feature_at(copy + kStar + (side * kStars + star) * 64 + bits);
    if (state.variant().colored || bits == 0) continue;
    *out++ = feature_at(copy + kKind + kind_of(board, star) * 7 + tiles_on(board, star));
  }
  for (int cost = 1; cost <= kMaxBonusCost; ++cost) {
    const int covered = count_bits(filled & state.variant().costing(cost));
    *out++ = feature_at(copy + kCost + (side * 4 + cost - 1) * 13 + std::min(covered, 12));
  }
  for (int star = 0; star < kCenterStar; ++star) {
    // A window lies within one star, whose own feature shows it.
    for (int kind = 0; kind < 2; ++kind) {
      int covered = 0;
      for (const int space : Bits(decorations_of(star)[kind].around)) {
        covered = covered * 2 + static_cast<int>((filled >> space) & 1);
      }
      *out++ = feature_at(copy + kDecoration + ((side * 2 + kind) * 6 + star) * 16 + covered);
    }
  }
}

// The fullest stars that take a color: one of that color alone, and a mixed one.
std::array<int, 2> stars_for(const Variant& variant, const Board& board, int color) {
  std::array<int, 2> stars = {kNoStar, kNoStar};
  for (int star = 0; star < kStars; ++star) {
    if (star_bits(board.open(color), star) == 0) continue;
    const bool mixed = variant.colored
                           ? star == kCenterStar
                           : star_bits(board.filled() & ~board.filled(color), star) != 0;
    int& best = stars[static_cast<int>(mixed)];
    if (best == kNoStar || tiles_on(board, star) > tiles_on(board, best)) best = star;
  }
  return stars;
}

}  // namespace

int worth_of(const Variant& variant, Spaces filled, int space) {
  const Spaces empty = ~(filled | bit(space));
  const int cost = variant.cost[space];
  const int points = run_points(filled, space) + 2 * bonus_tiles(filled, space) +
                     (star_bits(empty, space / kStarSize) == 0 ? 8 : 0) +
                     ((variant.costing(cost) & empty) == 0 ? cost_bonus(cost) / 2 : 0);
  return std::min(points <= 6 ? points : 3 + (points + 1) / 2, 11);
}

u64 Features::key(const State& state, int seat) {
  const u64 context = (u64{pending_of(state, seat)} * 8 + round_of(state, seat)) * 2;
  return state.board(seat).layout_hash() + mix(context + state.variant_index());
}

Features::View Features::view(const State& state, int seat, nn::BoardInputs& inputs) {
  const Variant& variant = state.variant();
  Board board = state.board(seat);
  if (const Action pending = pending_of(state, seat); pending != kNoAction) {
    board.put(variant, space_of(pending), color_of(pending));
  }
  View view = {.bonus = board.end_bonus(variant)};
  const int round = round_of(state, seat);
  if (round > kLastRound) return view;

  write_board(state, board, (round - 1) * board_feature::kEnd, inputs.board.data());
  std::array<u8, kSpaces> codes{};
  for (const int space : Bits(kEverySpace & ~board.filled())) {
    codes[space] =
        static_cast<u8>(worth_of(variant, board.filled(), space) << 3 | (7 - variant.cost[space]));
  }
  for (int color = 0; color < kColors; ++color) {
    using namespace cell_feature;
    const auto [own, mixed] = stars_for(variant, board, color);
    View::Color& sum = view.colors[color];
    sum.tiles = static_cast<u8>(own == kNoStar ? 6 : tiles_on(board, own));
    for (const int space : Bits(board.open(color))) {
      const int cost = variant.cost[space];
      sum.best[cost] = std::max(sum.best[cost], codes[space]);
      sum.costs |= static_cast<int>(space / kStarSize == own) << (cost - 1);
    }
    for (int cost = 2; cost <= kMaxCost; ++cost) {
      sum.best[cost] = std::max(sum.best[cost], sum.best[cost - 1]);
    }

    const int copy = (round - 1) * kEnd;
    const auto pattern = [&](int block, int star) {
      const u32 covered = star == kNoStar ? 63 : star_bits(board.filled(), star);
      return copy + block + state.variant_index() * 64 + static_cast<int>(covered);
    };
    const int has_mixed = static_cast<int>(mixed != kNoStar);
    nn::set_color(inputs.cells.data(), color,
                  {pattern(kOwnStar, own), pattern(kMixed, mixed),
                   copy + kColor + (color * 7 + sum.tiles) * 2 + has_mixed});
  }
  return view;
}

}  // namespace azul::pavilion
