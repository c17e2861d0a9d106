// An edition's State as an AnyState.
#pragma once

#include <new>

#include "any/state.hpp"
#include "base/play_only.hpp"
#include "game/chance.hpp"
#include "game/knowledge.hpp"
#include "solver/oracle.hpp"

namespace azul {

template <class Edition>
const AnyEdition& any_edition();

// A member of StateOf would hide the edition's free function of the same name.
namespace lookup {
// clang-format off
auto existing(const auto& state, i64 number) { return existing_action(state, number); }
auto twin(const auto& state, Action action) { return first_twin(state, action); }
auto text(const auto& state, Action action) { return format_action(state, action); }
auto action(const auto& state, std::string_view text) { return parse_action(state, text); }
auto layout(const auto& state) { return observation_layout(state); }
void observation(const auto& state, int viewer, u8* bytes) { observe(state, viewer, bytes); }
void mask(const auto& state, u8* bytes) { write_mask(state, bytes); }
bool ending(const auto& state) { return may_end(state); }
// clang-format on
}  // namespace lookup

template <class Edition>
class StateOf final : public AnyState {
 public:
  using State = typename Edition::State;

  explicit StateOf(const State& state) : state_(state) {}

  // `any` must be of this edition.
  static const State& own(const AnyState& any) { return static_cast<const StateOf&>(any).state_; }

  const AnyEdition& edition() const override { return any_edition<Edition>(); }
  AnyState& copy_to(void* memory) const override { return *new (memory) StateOf(state_); }
  std::unique_ptr<AnyState> clone() const override { return std::make_unique<StateOf>(state_); }
  const void* value() const override { return &state_; }
  bool equals(const AnyState& other) const override {
    return &other.edition() == &edition() && own(other) == state_;
  }
  u64 hash() const override { return state_.hash(); }
  void forget_unseen([[maybe_unused]] int seat) override {
    if constexpr (Hiding<State>) state_ = seen_by(state_, seat);
  }

  std::string_view variant() const override { return state_.variant().name; }
  int players() const override { return state_.players(); }
  int round() const override { return state_.round(); }
  bool has_mover() const override { return state_.has_mover(); }
  bool needs_deal() const override { return state_.needs_deal(); }
  bool is_over() const override { return state_.is_over(); }
  int to_move() const override { return state_.to_move(); }
  int next_starter() const override { return state_.next_starter(); }
  int score(int seat) const override { return state_.score(seat); }
  u32 winners() const override { return state_.winners(); }
  EndReason end_reason() const override { return state_.end_reason(); }
  bool may_end() const override { return lookup::ending(state_); }

  int num_actions() const override { return state_.num_actions(); }
  int list_actions(Action* out) const override {
    int count = 0;
    state_.for_each_action([&](Action action) { out[count++] = action; });
    return count;
  }
  Action existing_action(i64 number) const override { return lookup::existing(state_, number); }
  Action first_twin(Action action) const override { return lookup::twin(state_, action); }
  void play(Action action) override {
    check_legal(state_, action);
    state_.play(action);
  }

  std::string sample_deal(GameKey key) const override {
    check_needs_deal(state_);
    return format_deal(state_, azul::sample_deal(state_, key));
  }
  PartialDeal draw(std::span<const int> outcomes) const override {
    check_needs_deal(state_);
    ScriptedDealer dealer(outcomes);
    const std::string text = format_deal(state_, state_.draw_deal(dealer));
    return {.weights = dealer.next_weights(), .text = text};
  }
  bool has_certain_deal() const override { return needs_deal() && deal_is_certain(state_); }
  std::string deal(std::string_view text) override {
    const auto dealt = parse_deal(state_, text);
    std::string canonical = format_deal(state_, dealt);
    state_.deal(dealt);
    return canonical;
  }

  std::string position() const override { return format_position(state_); }
  std::string format_action(Action action) const override { return lookup::text(state_, action); }
  Action parse_action(std::string_view text) const override { return lookup::action(state_, text); }

  std::vector<Entry> explain(Action action) const override {
    check_legal(state_, action);
    std::vector<Entry> entries;
    State(state_).play(action, EntrySink(entries));
    return entries;
  }
  MoveAccount account(Action action) const override {
    if constexpr (!kCoaches) left_out();
    return account_of(state_, action);
  }
  std::string reason(std::span<const Action> line) const override {
    if (line.empty()) refuse(Fault::kArgument, "the line has no move");
    StateOf checked(state_);
    for (const Action action : line) checked.play(existing_action(action));
    return reason_for(state_, line);
  }
  std::string remark_on_bag() const override { return bag_remark(state_); }
  View view() const override {
    if constexpr (!kCoaches) left_out();
    return view_of(state_);
  }

  Layout observation_layout() const override {
    if constexpr (kPlayOnly) left_out();
    return lookup::layout(state_);
  }
  void observe(int viewer, u8* bytes) const override {
    if constexpr (kPlayOnly) left_out();
    lookup::observation(state_, viewer, bytes);
  }
  void write_mask(u8* mask) const override { lookup::mask(state_, mask); }

 private:
  State state_;
};

}  // namespace azul
