// Which of a node's moves to try first. Nothing here affects a result, only the time to reach it.
#pragma once

#include "base/move_order.hpp"
#include "editions/classic/solver/targets.hpp"

namespace azul::classic {

using Moves = MoveOrder<kMaxLegalActions>;

template <int Players>
class Ordering {
 public:
  Moves moves(Round& round, const Node<Players>& node, Bound bound, Action hint) const {
    return moves(round, node, bound, hint, denial(round, node));
  }

  // `denied` is as denial() gives it.
  Moves moves(Round& round, const Node<Players>& node, Bound bound, Action hint,
              const std::array<int, kColors>& denied) const {
    const int seat = node.turn;
    const Lines& lines = node.seats[seat];
    const TargetGrid targets = useful_targets(round, node, bound);
    const int now = round.options(seat, lines).best();
    const u32 in_center = node.center.colors();

    Moves moves;
    for (const int offer : Bits(round.offers(node))) {
      const int source = offer / kColors;
      const int color = offer % kColors;
      const Tiles tiles = round.tiles(node, source);
      const int taken = tiles[color];
      const int floor = lines.floor + static_cast<int>(source == kCenter && node.marker);
      // Colors that merge in the center shorten the round, and a short proof is a cheap one.
      const int merged = count_in_row(tiles.colors() & (in_center | 1U << color));
      const int merit = offer_history_[seat][offer] / 8 + kTile * taken +
                        kDenial * denied[color] * (taken == node.table[color] ? 2 : 1) +
                        static_cast<int>(source != kCenter) * (kFactory + kMerged * merged);

      for (const int bit : Bits((targets >> color) & (kLeftColumn | cell(kFloor, 0)))) {
        const int target = bit / 5;
        const auto move = static_cast<Action>(offer * kTargets + target);
        const int room = lines.room(target);
        const int live = static_cast<int>(node.table[color] >= room);
        const Tiling& tiling =
            round.tiling(seat, lines.full + live * (color + 1) * Lines::kPlace[target]);
        const int gain =
            tiling.by_floor[std::min(floor + std::max(taken - room, 0), kFloorSpaces)].best() - now;
        moves.add(move, merit + gain * (taken >= room ? kGain : kProgress * taken) +
                            target_history_[seat][kind(color, taken, target)] / 2 +
                            kRoom * (1 - live) - kFloorMove * static_cast<int>(target == kFloor) +
                            kHint * static_cast<int>(move == hint));
      }
    }
    return moves;
  }

  // The move at `best` succeeded, after those before it had failed.
  void learn(const Round& round, const Node<Players>& node, const Moves& moves, int best) {
    const int bonus = 4 * node.size();
    for (int index = 0; index <= best; ++index) {
      const Action move = moves[index];
      const int taken = round.tiles(node, source_of(move))[color_of(move)];
      const auto update = [&](int& entry) {
        entry += (index == best ? bonus : -bonus) - entry * bonus / 1024;
      };
      update(offer_history_[node.turn][move / kTargets]);
      update(target_history_[node.turn][kind(color_of(move), taken, target_of(move))]);
    }
  }

 private:
  // Merits, tuned for the fewest nodes. The first three multiply standings, which are 8 to a point.
  static constexpr int kGain = 64;
  static constexpr int kProgress = 9;  // For each tile toward a line that can still be completed.
  static constexpr int kDenial = 36;
  static constexpr int kTile = 64;
  static constexpr int kFactory = 200;
  static constexpr int kMerged = 260;
  static constexpr int kRoom = 120;
  static constexpr int kFloorMove = 130;
  static constexpr int kHint = 20000;

  // What the next player would gain from all of each color, as a gain for the mover's side.
  static std::array<int, kColors> denial(Round& round, const Node<Players>& node) {
    const int next = (node.turn + 1) % Players;
    const Lines& lines = node.seats[next];
    const int now = round.options(next, lines).best();
    const int opposed = -round.sign(node.turn) * round.sign(next);
    std::array<int, kColors> denied{};
    for (const int color : Bits(node.table.colors())) {
      denied[color] = opposed * (round.best_finish(next, lines, color, node.table[color]) - now);
    }
    return denied;
  }

  static constexpr std::size_t kOffers = std::size_t{kMaxSources} * kColors;
  static constexpr std::size_t kKinds = std::size_t{kColors} * 8 * 8;
  static int kind(int color, int taken, int target) {
    return (color * 8 + std::min(taken, 7)) * 8 + target;
  }

  std::array<std::array<int, kOffers>, Players> offer_history_{};
  std::array<std::array<int, kKinds>, Players> target_history_{};
};

}  // namespace azul::classic
