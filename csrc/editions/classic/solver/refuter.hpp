// Quick proofs, for two players, that a draft fails whatever its target.
//
// The defender hoards this draft and all its later ones, which can only help it. The attacker tries
// only its few likeliest moves, which can only harm it. So the tree is small whichever side wins,
// and the attacker's value in it is a true lower bound.
#pragma once

#include "editions/classic/solver/hoard.hpp"
#include "editions/classic/solver/keys.hpp"
#include "editions/classic/solver/leaves.hpp"
#include "editions/classic/solver/ordering.hpp"

namespace azul::classic {

class Refuter {
 public:
  Refuter(Round& round, int size)
      : round_(round), bits_(std::clamp(size - 1, 8, 16)), entries_(1 << bits_) {}

  // What the other side is sure of after the mover takes `offer`, if that is at least `goal`.
  std::optional<int> refute(const Node<2>& node, int offer, Bound bound, int goal, Meter& meter) {
    defender_ = node.turn;
    hoarder_ = Hoarder(round_, defender_, node.seats[defender_]);
    bound_ = bound;
    goal_ = goal;
    meter_ = &meter;
    const int value = search(after_hoarding({.node = node, .hoard = {}, .hoarded = {}}, offer));
    return value >= goal ? std::optional(value) : std::nullopt;
  }

 private:
  static constexpr int kWidth = 3;
  // In Node::size().
  static constexpr int kSmallestStored = 4;
  static constexpr int kSmallestWeighed = 7;

  // The defender's lines stay as they were, but for the marker on its floor.
  struct Position {
    Node<2> node;
    Hoard hoard;
    Tiles hoarded;
  };

  struct Entry {
    std::array<u64, 3> key{};
    i16 secured = 0;
    i16 missed = 0;  // The least goal that was not reached.
    Action move = kNoAction;
  };

  Position after_hoarding(const Position& position, int offer) const {
    Position next = position;
    const int color = offer % kColors;
    const int tiles = round_.take(next.node, offer / kColors, color);
    next.node.turn ^= 1;
    next.hoard = position.hoard.with(color, tiles);
    next.hoarded += Tiles::of(color, tiles);
    return next;
  }

  Options defence(const Lines& lines, Hoard hoard) {
    return values_.best(round_, hoarder_, lines.floor, hoard);
  }

  // Values from here on are the attacker's.
  std::optional<int> leaf_value(const Position& position) {
    const Node<2>& node = position.node;
    const int attacker = defender_ ^ 1;
    const int sign = round_.sign(attacker);
    if (node.last && node.factories == 0 && round_.variant().colored) {
      const u32 colors = node.table.colors();
      if (count_in_row(colors) > 2) return std::nullopt;
      const int value = last_two_drafts(
          node, colors, node.turn == attacker ? goal_ : 1 - goal_,
          [&](int seat, const Lines& lines, int color, int tiles) {
            if (seat != defender_) return round_.finish(seat, lines, color, tiles);
            return defence(lines, tiles == 0 ? position.hoard : position.hoard.with(color, tiles))
                .best();
          });
      return node.turn == attacker ? value : -value;
    }
    if (node.table.empty()) {
      Showdown end = {.options = {},
                      .players = 2,
                      .hero = round_.hero(),
                      .starter = node.starter,
                      .ends_anyway = node.last};
      end.options[attacker] = round_.options(attacker, node.seats[attacker]);
      end.options[defender_] = defence(node.seats[defender_], position.hoard);
      return sign * end.value(bound_);
    }
    if (node.last || may_finish(round_, attacker, node.seats[attacker], node.table) ||
        may_finish(round_, defender_, node.seats[defender_], node.table + position.hoarded)) {
      return std::nullopt;
    }
    return sign * endless_value(bound_);
  }

  int search(const Position& position) {
    meter_->tick();
    if (const auto value = leaf_value(position)) return *value;
    const Node<2>& node = position.node;
    Action move = kNoAction;
    const auto expand = [&] {
      return node.turn == defender_ ? defend(position) : attack(position, move);
    };
    if (node.size() < kSmallestStored) return expand();

    // The node's key drops some of the defender's lines, which a hoard may yet fill.
    const auto [first, second] = key_of(node, bound_, round_.variant().colored);
    const u64 lines = node.seats[defender_].bits();
    const std::array<u64, 3> key = {first | (lines & 0xffffffff), second,
                                    position.hoard.code << 12 | (lines >> 32) << 1 | defender_};
    Entry& entry =
        entries_[(fold(key[0] + key[2] * 0x9e3779b97f4a7c15, key[1], 0) * 0x9e3779b97f4a7c15) >>
                 (64 - bits_)];
    Entry known = {.key = key, .secured = -kEndless, .missed = kEndless + 1};
    if (((entry.key[0] ^ key[0]) | (entry.key[1] ^ key[1]) | (entry.key[2] ^ key[2])) == 0)
      known = entry;
    if (known.secured >= goal_) return known.secured;
    if (known.missed <= goal_ || meter_->exhausted()) return -kEndless;
    move = known.move;
    const int value = expand();
    (value >= goal_ ? known.secured : known.missed) =
        static_cast<i16>(value >= goal_ ? value : goal_);
    known.move = move;
    if (!meter_->exhausted()) entry = known;
    return value;
  }

  // As Ordering's. Small nodes make do with a guess that takes each color by itself.
  std::array<int, kColors> denial(const Position& position) {
    const Node<2>& node = position.node;
    const Lines& lines = node.seats[defender_];
    std::array<int, kColors> denied{};
    if (node.size() < kSmallestWeighed) {
      for (const int color : Bits(node.table.colors())) {
        const int held = position.hoarded[color];
        denied[color] = round_.best_finish(defender_, lines, color, held + node.table[color]) -
                        round_.finish(defender_, lines, color, held);
      }
      return denied;
    }
    const int now = defence(lines, position.hoard).best();
    for (const int color : Bits(node.table.colors())) {
      denied[color] = defence(lines, position.hoard.with(color, node.table[color])).best() - now;
    }
    return denied;
  }

  int attack(const Position& position, Action& best) {
    const Node<2>& node = position.node;
    Moves moves = ordering_.moves(round_, node, bound_, best, denial(position));
    for (int index = 0; index < std::min(moves.size(), kWidth); ++index) {
      const Action move = moves.pick(index);
      const int value = search({round_.after(node, move), position.hoard, position.hoarded});
      if (value < goal_) continue;
      ordering_.learn(round_, node, moves, index);
      best = move;
      return value;
    }
    return -kEndless;
  }

  int defend(const Position& position) {
    MoveOrder<kMaxSources * kColors> offers;
    for (const int offer : Bits(round_.offers(position.node))) {
      offers.add(static_cast<u16>(offer), history_[defender_][offer]);
    }
    int least = kEndless;
    for (int index = 0; index < offers.size() && least >= goal_; ++index) {
      const int offer = offers.pick(index);
      least = std::min(least, search(after_hoarding(position, offer)));
      if (least >= goal_) continue;
      for (int tried = 0; tried <= index; ++tried) {
        int& merit = history_[defender_][offers[tried]];
        merit += (tried == index ? 64 : -64) - merit / 16;
      }
    }
    return least;
  }

  Round& round_;
  int bits_;
  std::vector<Entry> entries_;
  HoardValues values_;
  Ordering<2> ordering_;
  std::array<std::array<int, std::size_t{kMaxSources} * kColors>, 2> history_{};  // By offer.

  // Of the proof under way.
  int defender_ = 0;
  Hoarder hoarder_;
  Bound bound_ = Bound::kLower;
  int goal_ = 0;
  Meter* meter_ = nullptr;
};

}  // namespace azul::classic
