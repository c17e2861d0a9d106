// Sintra's last round has no chance in it, so the shared prover solves it.
#pragma once

#include "editions/sintra/policies.hpp"
#include "solver/plain_model.hpp"
#include "table/every_deal.hpp"

namespace azul::sintra {

inline bool may_end(const State& state) { return state.round() == kLastRound; }
inline bool no_chance_remains(const State& state) { return may_end(state) && !state.needs_deal(); }

// A draft for each color on the table, and one more for each factory.
inline int moves_left(const State& state) {
  u32 sources = 0;
  int colors = 0;
  for (int color = 0; color < kColors; ++color) {
    sources |= state.holders(color);
    colors += static_cast<int>(state.holders(color) != 0);
  }
  return colors + 2 * kBitCounts[sources >> 1];
}

inline bool worth_solving(const State& state) {
  return no_chance_remains(state) && moves_left(state) <= (state.players() == 2 ? 9 : 5);
}

// Under one root, a factory is either as it was or gone, and a window's frames tell its face. The
// colors that are kept matter only on side B, and there only by their numbers.
template <int Players>
class Keys {
 public:
  static constexpr std::size_t kWords = Players == 2 ? 5 : 8;

  static std::array<u64, kWords> of(const State& state) {
    Keys keys;
    keys.add(1, 1);
    keys.add(state.to_move(), 2);
    keys.add(static_cast<u64>(state.marker_in_center()), 1);
    const Tiles held = state.held();
    keys.add(held.empty() ? 0 : held.outcome_at(0) * 2 + held.size(), 4);
    u32 sources = 0;
    for (int color = 0; color < kColors; ++color) {
      sources |= state.holders(color);
      keys.add(state.source(kCenter)[color], 5);
    }
    keys.add(sources >> 1, kMaxFactories);
    for (int seat = 0; seat < state.players(); ++seat) keys.add(state.variant(), state.board(seat));
    return keys.words_;
  }

 private:
  // 104 bits.
  void add(const Variant& variant, const Board& board) {
    u64 strips = 0;
    for (int window = 0; window < kWindows; ++window) {
      strips = strips << 4 | code_of(board.matched(window), kSpacesOf[board.faces[window]]);
    }
    add(strips | u64{board.glazed} << 32 | u64{board.finished} << 40, 48);
    add(board.glazier | board.glass << 3 | (board.score + kScoreLimit) << 11, 21);
    const Tiles kept = variant.side_b ? board.palace() : Tiles();
    u64 colors = 0;
    for (int color = 0; color < kColors; ++color) {
      colors = colors << 7 | static_cast<u64>(kept[color] << 2 | count_of(board.on_jokers, color));
    }
    add(colors, 7 * kColors);
  }

  // A face's colored spaces can be covered in at most 12 ways.
  static u32 code_of(Nibbles panes, Nibbles spaces) {
    u32 code = 0;
    for (int color = 0; color < kColors && panes != 0; ++color) {
      code = code * (count_of(spaces, color) + 1) + count_of(panes, color);
    }
    return code;
  }

  void add(u64 value, int bits) {
    words_[used_ / 64] |= value << (used_ % 64);
    if (used_ % 64 + bits > 64) words_[used_ / 64 + 1] |= value >> (64 - used_ % 64);
    used_ += bits;
  }

  std::array<u64, kWords> words_{};
  int used_ = 32;  // The table keeps its data there.
};

inline std::unique_ptr<Oracle<State>> make_oracle(const State& root, const SolverOptions& options) {
  if (root.players() == 2) return make_plain_oracle<State, Keys<2>>(root, options);
  return make_plain_oracle<State, Keys<kMaxPlayers>>(root, options);
}

inline std::optional<std::vector<WeightedDeal<Deal>>> every_deal(const State& state, i64 steps) {
  const auto listed =
      state.phase() == Phase::kDeal ? FactoryDeals<Tiles>::of(state, steps) : std::nullopt;
  if (!listed) return std::nullopt;
  std::vector<WeightedDeal<Deal>> deals;
  for (const auto& [factories, probability] : *listed) deals.push_back({{factories}, probability});
  return deals;
}

}  // namespace azul::sintra
