// The vocabulary that every layer shares.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace azul {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i64 = std::int64_t;

// An action number. Each edition defines what the numbers mean.
using Action = u16;
constexpr Action kNoAction = 0xffff;
constexpr int kMaxEditionActions = 512;  // Bounds every edition's num_actions().

// What a quick policy expects an action to gain for the mover.
constexpr int kRatingPerPoint = 32;
struct RatedAction {
  Action action;
  i16 rating;
};

// Bounds every edition's action_kind().
constexpr int kMaxActionKinds = 512;

constexpr int kMinPlayers = 2;
constexpr int kMaxPlayers = 4;

// Every addition to a score stops here, so that any position can be written and read back.
constexpr int kMaxScore = 999;

enum class EndReason : u8 { kRow, kNoTiles, kRoundLimit, kLastRound };
constexpr std::array<std::string_view, 4> kEndReasonNames = {"row", "no-tiles", "round-limit",
                                                             "last-round"};
constexpr std::array<std::string_view, 4> kEndPhrases = {
    "a wall row was completed", "no tiles were left to deal", "the round limit was reached",
    "the last round was played"};

}  // namespace azul
