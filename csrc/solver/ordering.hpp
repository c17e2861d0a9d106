// Which of a node's moves to try first. Nothing here affects a result, only the time to reach it.
#pragma once

#include "base/move_order.hpp"
#include "solver/targets.hpp"

namespace azul::classic {

#ifndef AZUL_TUNABLE
#define AZUL_TUNABLE inline constexpr
#endif
AZUL_TUNABLE int kGainWeight = 16;
AZUL_TUNABLE int kProgressWeight = 8;
AZUL_TUNABLE int kTakeWeight = 16;
AZUL_TUNABLE int kKindWeight = 16;
AZUL_TUNABLE int kTileWeight = 32;
AZUL_TUNABLE int kLearnRate = 16;
AZUL_TUNABLE int kLastOfColor = 0;
AZUL_TUNABLE int kFactoryBonus = 0;
AZUL_TUNABLE int kFloorPenalty = 0;

using Moves = MoveOrder<kMaxLegalActions>;

template <int Players>
class Ordering {
 public:
  Moves moves(Round& round, const Node<Players>& node, Bound bound, Action hint) const {
    const int seat = node.turn;
    const Lines& lines = node.seats[seat];
    const TargetGrid targets = useful_targets(round, node, bound);
    const int now = round.options(seat, lines).best();

    Moves moves;
    for (const int offer : Bits(round.offers(node))) {
      const int source = offer / kColors;
      const int color = offer % kColors;
      const int taken = round.tiles(node, source)[color];
      const int floor = lines.floor + static_cast<int>(source == kCenter && node.marker);
      const int base = offer_history_[seat][offer] * kTakeWeight / 16 + taken * kTileWeight + (taken == node.table[color]) * kLastOfColor + (source != 0) * kFactoryBonus;
      for (const int bit : Bits((targets >> color) & (kLeftColumn | cell(kFloor, 0)))) {
        const int target = bit / 5;
        const int room = lines.room(target);
        const int live = static_cast<int>(node.table[color] >= room);
        const Tiling& tiling = round.tiling(seat, lines.full + live * (color + 1) * Lines::kPlace[target]);
        const int gain = tiling.by_floor[std::min(floor + std::max(taken - room, 0), kFloorSpaces)].best() - now;
        const auto move = static_cast<Action>(offer * kTargets + target);
        const int weight = taken >= room ? kGainWeight : kProgressWeight * taken / 2;
        moves.add(move, base + gain * weight + target_history_[seat][kind(color, taken, target)] * kKindWeight / 16 - (target == kFloor) * kFloorPenalty + (move == hint ? 16000 : 0));
      }
    }
    return moves;
  }

  // The move at `best` succeeded, after those before it had failed.
  void learn(const Round& round, const Node<Players>& node, const Moves& moves, int best) {
    const int bonus = node.size() * kLearnRate / 4;
    for (int index = 0; index <= best; ++index) {
      const Action move = moves[index];
      const int taken = round.tiles(node, source_of(move))[color_of(move)];
      const auto update = [&](int& entry) { entry += (index == best ? bonus : -bonus) - entry * bonus / 1024; };
      update(offer_history_[node.turn][move / kTargets]);
      update(target_history_[node.turn][kind(color_of(move), taken, target_of(move))]);
    }
  }

 private:
  static constexpr std::size_t kOffers = std::size_t{kMaxSources} * kColors;
  static constexpr std::size_t kKinds = std::size_t{kColors} * 8 * 8;
  static int kind(int color, int taken, int target) { return (color * 8 + std::min(taken, 7)) * 8 + target; }

  std::array<std::array<int, kOffers>, Players> offer_history_{};
  std::array<std::array<int, kKinds>, Players> target_history_{};
};

}  // namespace azul::classic
