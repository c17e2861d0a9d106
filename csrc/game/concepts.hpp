// What an edition supplies. The shared layers are templates over its State, and find its free
// functions by argument-dependent lookup. AZUL_ASSERT_EDITION asserts these one by one, so that a
// missing piece is one error. Optional abilities stand with the layer that uses them.
#pragma once

#include <concepts>
#include <string>

#include "game/chance.hpp"
#include "game/explanation.hpp"
#include "game/observation.hpp"

namespace azul {

// What is asked before there is a state.
template <class Edition>
concept Described =
    requires(int variant, const std::vector<std::string_view>& fields, const DataField& dict) {
      { Edition::kName } -> std::convertible_to<std::string_view>;
      { Edition::kTitle } -> std::convertible_to<std::string_view>;
      { Edition::kVariants[0].name } -> std::convertible_to<std::string_view>;
      requires kMinPlayers <= Edition::kFewestPlayers&& Edition::kMostPlayers <= kMaxPlayers;
      // A name for each outcome that a single draw can have.
      { Edition::kOutcomes[0] } -> std::convertible_to<std::string_view>;
      // From the words of position text, the first of which names the variant.
      { Edition::kReadPosition(variant, fields) } -> std::same_as<typename Edition::State>;
      // The same words as a dict, whatever rules they break; and a dict, checked as text is.
      { Edition::kDictOfText(variant, fields) } -> std::same_as<Data>;
      { Edition::kReadDict(variant, dict) } -> std::same_as<typename Edition::State>;
    };

// A value without pointers. At any time one seat is to move, or a deal is awaited, or the game is
// over. A seat may move several times running.
template <class State>
concept Rules = std::copyable<State> && std::equality_comparable<State> &&
                std::is_trivially_destructible_v<State> &&
                requires(const State& state, State& changed, Action action, i64 number) {
                  State(0, kMinPlayers);  // The variant's index, and the players.
                  requires State::kMaxLegalActions <= kMaxEditionActions;
                  requires - kMaxScore <= State::kLowestScore&& State::kLowestScore <= 0;
                  { state.hash() } -> std::same_as<u64>;
                  { state.variant().name } -> std::convertible_to<std::string_view>;
                  { state.players() } -> std::same_as<int>;
                  { state.round() } -> std::same_as<int>;
                  { state.has_mover() } -> std::same_as<bool>;
                  { state.needs_deal() } -> std::same_as<bool>;
                  { state.is_over() } -> std::same_as<bool>;
                  { state.to_move() } -> std::same_as<int>;
                  { state.next_starter() } -> std::same_as<int>;
                  { state.score(0) } -> std::same_as<int>;
                  { state.winners() } -> std::same_as<u32>;  // Bit n is seat n; 0 until the end.
                  { state.end_reason() } -> std::same_as<EndReason>;

                  { state.num_actions() } -> std::same_as<int>;
                  { state.count_actions() } -> std::same_as<int>;
                  state.for_each_action([](Action /*legal*/) {});  // In ascending order.
                  { state.allows(action) } -> std::same_as<bool>;
                  changed.play(action);
                  // The one that stands for all the moves that are the same as this.
                  { first_twin(state, action) } -> std::same_as<Action>;
                  // These two throw an Error that names the cause.
                  { existing_action(state, number) } -> std::same_as<Action>;
                  check_legal(state, action);
                };

// One deal may follow another, and none ends the game.
template <class State>
concept Chance =
    requires(const State& state, State& changed, RandomDealer& random, ScriptedDealer& scripted) {
      changed.deal(state.draw_deal(random));
      changed.deal(state.draw_deal(scripted));
      { state.stream() } -> std::same_as<int>;  // Differs at each deal of a game: see Draws.
    };

// The readers throw an Error that names the cause.
template <class State>
concept Written = requires(const State& state, Action action, std::string_view text) {
  { format_position(state) } -> std::same_as<std::string>;
  { format_action(state, action) } -> std::same_as<std::string>;
  { format_deal(state, parse_deal(state, text)) } -> std::same_as<std::string>;
  { parse_action(state, text) } -> std::same_as<Action>;
};

// Scores change only in play(), and every change goes through its sink: see game/sink.hpp.
template <class Edition>
concept Explained = requires(typename Edition::State& state, Action action, EntrySink sink) {
  state.play(action, sink);
  { account_of(state, action) } -> std::same_as<MoveAccount>;
  // One sentence on the first move of a legal line: what it completes, denies or forces.
  { reason_for(state, std::span<const Action>()) } -> std::same_as<std::string>;
  { bag_remark(state) } -> std::same_as<std::string>;
  // The columns that every round's score sheet has.
  { Edition::kHeadings[0] } -> std::convertible_to<std::string_view>;
  { Edition::kMoveHelp[0] } -> std::convertible_to<MoveHelp>;
  // Follows "wins on". Empty where equal scores share the win.
  { Edition::kTieBreak } -> std::convertible_to<std::string_view>;
};

template <class State>
concept Viewed = requires(const State& state) {
  { view_of(state) } -> std::same_as<View>;
};

// The two policies. The greedy one's ratings, with twins left out, also order moves in a search.
template <class State>
concept Playable = requires(const State& state, Draws& draws) {
  { random_action(state, draws) } -> std::same_as<Action>;
  { greedy_action(state, draws) } -> std::same_as<Action>;
  { rate_actions(state)[0] } -> std::convertible_to<RatedAction>;
};

template <class State>
concept Observed = requires(const State& state, int viewer, u8* bytes) {
  { observation_layout(state) } -> std::same_as<Layout>;
  { observe(state, viewer, bytes) } -> std::same_as<u8*>;  // The end of what it wrote.
  write_mask(state, bytes);
};

}  // namespace azul

// With two that stand in higher layers: see batch/skilled.hpp and solver/oracle.hpp.
#define AZUL_ASSERT_EDITION(Edition)       \
  static_assert(azul::Described<Edition>); \
  static_assert(Rules<Edition::State>);    \
  static_assert(Chance<Edition::State>);   \
  static_assert(Written<Edition::State>);  \
  static_assert(Explained<Edition>);       \
  static_assert(Viewed<Edition::State>);   \
  static_assert(Playable<Edition::State>); \
  static_assert(Observed<Edition::State>); \
  static_assert(Skilled<Edition::State>);  \
  static_assert(Solvable<Edition::State>)
