// An edition's choosers, players, reviewers, environments and guided searches, behind
// any/services.hpp.
#pragma once

#include "any/model_of.hpp"
#include "any/services.hpp"
#include "any/state_of.hpp"
#include "search/guided_search.hpp"

namespace azul {

// Takes positions of one set of rules.
template <class Edition>
class Gate {
 public:
  using State = typename Edition::State;

  explicit Gate(const AnyState& like) : like_(StateOf<Edition>::own(like)) {}

  const State& operator()(const AnyState& state) const {
    check_same_rules(like_, state);
    return StateOf<Edition>::own(state);
  }
  const State& with_mover(const AnyState& state) const {
    check_has_mover((*this)(state));
    return StateOf<Edition>::own(state);
  }
  std::vector<State> all(States given) const {
    std::vector<State> states;
    states.reserve(given.size());
    for (const AnyState* state : given) states.push_back((*this)(*state));
    return states;
  }

 private:
  StateOf<Edition> like_;
};

template <class Edition>
class ChooserOf final : public AnyChooser {
 public:
  ChooserOf(const AnyState& like, const Policy& policy) : gate_(like), chooser_(policy) {}

  Action choose(const AnyState& any, GameKey key) override {
    const auto& state = gate_.with_mover(any);
    Draws draws = Draws::for_moves(key, state.stream());
    return chooser_.choose(state, draws);
  }

 private:
  Gate<Edition> gate_;
  Chooser<typename Edition::State> chooser_;
};

template <class Edition>
class ReviewerOf final : public AnyReviewer {
 public:
  using State = typename Edition::State;

  ReviewerOf(const AnyState& start, const PlayerOptions<State>& options, const Limit& limit,
             u64 seed, const Poll& poll)
      : gate_(start), reviewer_(options, limit, seed) {
    reviewer_.start(gate_(start), poll);
    now_ = gate_(start);
  }

  const Prospects& prospects() const override { return reviewer_.prospects(); }

  Judgement move(const AnyState& any, Action played, const Poll& poll) override {
    const State& state = current(any);
    check_legal(state, played);
    Judgement found = reviewer_.move(state, played, poll);
    now_.play(played);
    return found;
  }

  Prospects deal(const AnyState& any, const AnyState& dealt, const Poll& poll) override {
    current(any);
    const Prospects luck = reviewer_.deal(gate_(dealt), poll);
    now_ = gate_(dealt);
    return luck;
  }

 private:
  const State& current(const AnyState& any) const {
    if (gate_(any) != now_) refuse(Fault::kArgument, "a review takes a game's events in order");
    return gate_(any);
  }

  Gate<Edition> gate_;
  Reviewer<State> reviewer_;
  State now_ = State(0, Edition::kFewestPlayers);
};

template <class Edition>
class PlayerOf final : public AnyPlayer {
 public:
  using State = typename Edition::State;

  PlayerOf(const AnyState& like, const PlayerOptions<State>& options)
      : gate_(like), player_(options) {}

  void reset(u64 seed) override { player_.reset(seed); }
  Action choose(const AnyState& state, const Limit& limit, const Poll& poll) override {
    return player_.choose(gate_.with_mover(state), limit, poll);
  }
  Analysis analyze(const AnyState& state, const Limit& limit, const Wanted& wanted,
                   const Poll& poll) override {
    const State& own =
        state.needs_deal() && wanted.only.empty() ? gate_(state) : gate_.with_mover(state);
    if (wanted.only.size() > State::kMaxLegalActions) refuse(Fault::kArgument, "too many moves");
    for (const Action action : wanted.only) check_legal(own, action);
    return player_.analyze(own, limit, {.top = std::max(wanted.top, 1), .only = wanted.only}, poll);
  }
  std::unique_ptr<AnyReviewer> review(const AnyState& start, const Limit& limit, u64 seed,
                                      const Poll& poll) const override {
    if constexpr (!kCoaches) left_out();
    gate_(start);
    return std::make_unique<ReviewerOf<Edition>>(start, player_.options(), limit, seed, poll);
  }

 private:
  Gate<Edition> gate_;
  Player<State> player_;
};

template <class Edition>
class EnvironmentOf final : public AnyEnvironment {
 public:
  EnvironmentOf(States starts, i64 size, Reward reward)
      : gate_(*starts[0]), environment_(gate_.all(starts), size, reward) {}

  void reset(std::optional<u64> seed, const StepArrays& out, Team& team) override {
    if (seed) environment_.reseed(*seed);
    environment_.reset(seed.has_value(), out, team);
  }
  void step(std::span<const i64> actions, const StepArrays& out, Team& team) override {
    environment_.step(environment_.checked(actions), out, team);
  }
  std::unique_ptr<AnyState> state(i64 index) const override {
    return std::make_unique<StateOf<Edition>>(environment_.state(index));
  }
  u64 episode(i64 index) const override { return environment_.episode(index); }

  void restore(u64 seed, States states, std::span<const u64> episodes) override {
    const i64 size = environment_.size();
    if (std::ssize(states) != size || std::ssize(episodes) != size) {
      refuse(Fault::kArgument, "expected ", size, " games to restore");
    }
    environment_.reseed(seed);
    for (i64 index = 0; index < size; ++index) {
      environment_.restore(index, gate_.with_mover(*states[index]), episodes[index]);
    }
  }

 private:
  Gate<Edition> gate_;
  Environment<typename Edition::State> environment_;
};

template <class Edition>
class GuidedSearchOf final : public AnyGuidedSearch {
 public:
  GuidedSearchOf(States roots, const GuidedRequest& request)
      : search_(Gate<Edition>(*roots[0]).all(roots), request.simulations, request.exploration,
                request.seed, request.bytes),
        evaluation_(request.evaluation) {
    for (const AnyState* root : roots) check_has_mover(*root);
    if (evaluation_) evaluator_ = fitting<Edition>(*evaluation_, *roots[0]).make_evaluator();
  }

  i64 gather(u8* observations, u8* masks, Team& team) override {
    search_.gather(observations, masks, team);
    return search_.waiting();
  }
  void answer(float* priors, float* values) override {
    search_.answer(*evaluator_, priors, values);
  }
  void learn(const float* priors, const float* values) override { search_.learn(priors, values); }
  Action report(i64 index, int* visits, float* values) override {
    return search_.report(index, visits, values);
  }

 private:
  GuidedSearch<typename Edition::State> search_;
  std::shared_ptr<const AnyEvaluation> evaluation_;
  std::unique_ptr<Evaluator<typename Edition::State>> evaluator_;
};

}  // namespace azul
