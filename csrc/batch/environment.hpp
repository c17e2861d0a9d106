// Many games that step together for a learner. Each deals by itself, and restarts when it ends.
#pragma once

#include <span>
#include <vector>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/seats.hpp"
#include "base/team.hpp"
#include "game/chance.hpp"
#include "game/observation.hpp"

namespace azul {

enum class Reward : u8 { kWin, kMargin };

// The caller's arrays, a row for each game. Rewards and scores are by seat.
struct StepArrays {
  u8* observations;
  u8* masks;
  i8* to_move;
  float* rewards;
  u8* terminated;
  u8* truncated;
  u8* final_observations;
  i16* final_scores;
};

template <class State>
class Environment {
 public:
  // The starts share their rules, and none is over. A slot's games take them in turn.
  Environment(std::vector<State> starts, i64 size, Reward reward)
      : starts_(std::move(starts)),
        slots_(size, {.state = starts_[0], .episode = 0}),
        reward_(reward),
        observation_size_(size_of(observation_layout(starts_[0]))) {}

  i64 size() const { return std::ssize(slots_); }
  const State& state(i64 index) const { return slots_[index].state; }
  u64 episode(i64 index) const { return slots_[index].episode; }

  // The seed, the states and the episodes are all that the future depends on.
  void reseed(u64 seed) { seed_ = seed; }
  void restore(i64 index, const State& state, u64 episode) {
    slots_[index] = {.state = state, .episode = episode};
  }

  // Starts every slot's first game, or else its next.
  void reset(bool from_first, const StepArrays& out, Team& team) {
    each_slot(out, team, [&](i64 index) {
      slots_[index].episode = from_first ? 0 : slots_[index].episode + 1;
      start(index);
    });
  }

  // Throws for the first action that is not legal.
  std::vector<Action> checked(std::span<const i64> numbers) const {
    std::vector<Action> actions(numbers.size());
    for (i64 index = 0; index < size(); ++index) {
      const State& here = state(index);
      const i64 number = numbers[index];
      actions[index] = static_cast<Action>(number);
      if (number >= 0 && number < here.num_actions() && here.allows(actions[index])) continue;
      try {
        check_legal(here, existing_action(here, number));
      } catch (const Error& error) {
        refuse(error.fault(), "environment ", index, ", action ", number, ": ", error.what());
      }
    }
    return actions;
  }

  void step(std::span<const Action> actions, const StepArrays& out, Team& team) {
    each_slot(out, team, [&](i64 index) {
      Slot& slot = slots_[index];
      const int mover = slot.state.to_move();
      slot.state.play(actions[index]);
      if (slot.state.needs_deal()) deal(index);
      if (slot.state.is_over()) {
        write_result(index, mover, out);
        ++slot.episode;
        start(index);
      }
    });
  }

 private:
  struct Slot {
    State state;
    u64 episode;
  };

  // Clears a slot's results, lets it move on, and writes what its mover then sees.
  template <class MoveOn>
  void each_slot(const StepArrays& out, Team& team, MoveOn move_on) {
    const i64 players = starts_[0].players();
    const i64 actions = starts_[0].num_actions();
    team.run([&](int member) {
      const i64 first = size() * member / team.size();
      const i64 end = size() * (member + 1) / team.size();
      const auto clear = [first, end](auto* rows, i64 width) {
        std::fill(rows + first * width, rows + end * width, 0);
      };
      clear(out.rewards, players);
      clear(out.terminated, 1);
      clear(out.truncated, 1);
      clear(out.final_observations, observation_size_);
      clear(out.final_scores, players);
      for (i64 index = first; index < end; ++index) {
        move_on(index);
        const State& here = state(index);
        observe(here, here.to_move(), out.observations + index * observation_size_);
        write_mask(here, out.masks + index * actions);
        out.to_move[index] = static_cast<i8>(here.to_move());
      }
    });
  }

  void start(i64 index) {
    Slot& slot = slots_[index];
    slot.state = starts_[(slot.episode * slots_.size() + index) % starts_.size()];
    if (slot.state.needs_deal()) deal(index);
  }

  void deal(i64 index) {
    deal_on(slots_[index].state, GameKey::of(mix(seed_) + static_cast<u64>(index), episode(index)));
  }

  void write_result(i64 index, int last_mover, const StepArrays& out) const {
    const State& last = state(index);
    const int players = last.players();
    const auto scores = scores_of(last);
    for (int seat = 0; seat < players; ++seat) {
      out.final_scores[index * players + seat] = static_cast<i16>(scores[seat]);
      out.rewards[index * players + seat] =
          reward_ == Reward::kWin ? value_of_share(share_of(last.winners(), seat), players)
                                  : static_cast<float>(leads(scores, players)[seat]);
    }
    (last.end_reason() == EndReason::kRoundLimit ? out.truncated : out.terminated)[index] = 1;
    observe(last, last_mover, out.final_observations + index * observation_size_);
  }

  std::vector<State> starts_;
  std::vector<Slot> slots_;
  Reward reward_;
  i64 observation_size_;
  u64 seed_ = 0;
};

}  // namespace azul
