// A position of any edition. Unlike an edition's own State, it checks what it is given.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/error.hpp"
#include "base/random.hpp"
#include "game/explanation.hpp"
#include "game/legality.hpp"
#include "game/observation.hpp"

namespace azul {

class AnyEdition;

// A deal that is drawn step by step.
struct PartialDeal {
  std::vector<int> weights;  // Of the next draw, by outcome. Empty once there is none.
  std::string text;          // With some possible outcome for each draw still to come.
};

class AnyState {
 public:
  virtual ~AnyState() = default;

  virtual const AnyEdition& edition() const = 0;
  // Into EditionInfo::state_bytes of memory. The copy needs no destruction.
  virtual AnyState& copy_to(void* memory) const = 0;
  virtual std::unique_ptr<AnyState> clone() const = 0;
  virtual const void* value() const = 0;  // The edition's own State.
  virtual bool equals(const AnyState& other) const = 0;
  virtual u64 hash() const = 0;
  virtual void forget_unseen(int seat) = 0;  // See game/knowledge.hpp.

  virtual std::string_view variant() const = 0;
  virtual int players() const = 0;
  virtual int round() const = 0;
  virtual bool has_mover() const = 0;
  virtual bool needs_deal() const = 0;
  virtual bool is_over() const = 0;
  virtual int to_move() const = 0;
  virtual int next_starter() const = 0;
  virtual int score(int seat) const = 0;
  virtual u32 winners() const = 0;
  virtual EndReason end_reason() const = 0;
  virtual bool may_end() const = 0;  // Whether the solver could find the game's end in this round.

  virtual int num_actions() const = 0;
  virtual int list_actions(Action* out) const = 0;  // Returns their number.
  virtual Action existing_action(i64 number) const = 0;
  // These take existing actions.
  virtual Action first_twin(Action action) const = 0;
  virtual void play(Action action) = 0;

  virtual std::string sample_deal(GameKey key) const = 0;
  virtual PartialDeal draw(std::span<const int> outcomes) const = 0;
  virtual bool has_certain_deal() const = 0;  // It awaits one that can have only one outcome.
  virtual std::string deal(std::string_view text) = 0;  // Returns its canonical text.

  virtual std::string position() const = 0;
  virtual std::string format_action(Action action) const = 0;
  virtual Action parse_action(std::string_view text) const = 0;

  virtual std::vector<Entry> explain(Action action) const = 0;  // It must be legal.
  virtual MoveAccount account(Action action) const = 0;
  virtual std::string reason(std::span<const Action> line) const = 0;
  virtual std::string remark_on_bag() const = 0;
  virtual View view() const = 0;

  virtual Layout observation_layout() const = 0;
  virtual void observe(int viewer, u8* bytes) const = 0;
  virtual void write_mask(u8* mask) const = 0;
};

using States = std::span<const AnyState* const>;

inline std::vector<Action> legal_actions(const AnyState& state) {
  std::vector<Action> actions(state.num_actions());
  actions.resize(state.list_actions(actions.data()));
  return actions;
}

inline void check_same_rules(const AnyState& like, const AnyState& state) {
  if (state.variant() == like.variant() && state.players() == like.players()) return;
  refuse(Fault::kArgument, "this is for ", like.variant(), " with ", like.players(),
         " players, and a position is for ", state.variant(), " with ", state.players(),
         " players");
}

// For a position that awaits a deal.
inline void check_may_end(const AnyState& state) {
  check_needs_deal(state);
  if (state.may_end()) return;
  refuse(Fault::kArgument, "round ", state.round(),
         " cannot end the game, whatever is dealt, so there is nothing to solve; analyze estimates "
         "the chances");
}

}  // namespace azul
