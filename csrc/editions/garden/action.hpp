// Action numbers:
//
//     0  take: trait      92  at: space - 1      213  buy: slot - 1      292  done
//    12  from: place     140  pay: item          219  pass
//    20  place: item     212  pay in jokers      220  discard: item
#pragma once

#include "editions/garden/board.hpp"

namespace azul::garden {

enum class Kind : u8 { kTake, kFrom, kPlace, kAt, kPay, kJokers, kBuy, kPass, kDiscard, kDone };
constexpr std::array<std::string_view, 10> kKindNames = {
    "take", "from", "place", "at", "pay", "pay", "buy", "pass", "discard", "done"};
constexpr int kActions = 293;

// What each kind's number is added to. Spaces and slots count from 1.
constexpr std::array<int, 10> kBaseOfKind = {0, 12, 20, 91, 140, 212, 212, 219, 220, 292};

// An action as its kind, and its trait, place, item, space or slot.
struct Move {
  Kind kind;
  int which;
};

constexpr Action action_of(Kind kind, int which = 0) {
  return static_cast<Action>(kBaseOfKind[static_cast<int>(kind)] + which);
}

constexpr Move move_of(Action action) {
  int kind = 0;
  for (const int first : {12, 20, 92, 140, 212, 213, 219, 220, 292})
    kind += static_cast<int>(action >= first);
  return {static_cast<Kind>(kind), action - kBaseOfKind[kind]};
}

// The first five have a mover.
enum class Phase : u8 { kAct, kFrom, kAt, kPay, kDiscard, kDeal, kFace, kOver };
constexpr std::array<std::string_view, 8> kPhaseNames = {"act",     "from", "at",   "pay",
                                                         "discard", "deal", "face", "end"};

}  // namespace azul::garden
