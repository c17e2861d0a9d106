// Any edition: what it is, what it can do, and the way to everything that the shared layers offer
// for it. Bindings go through this, and so never name an edition or instantiate a search.
#pragma once

#include "any/model.hpp"
#include "any/services.hpp"

namespace azul {

struct VariantInfo {
  std::string_view name;
  std::string_view weights;  // Whose shipped weights serve it.
};

struct EditionInfo {
  std::string_view name;
  std::string_view title;
  std::vector<VariantInfo> variants;
  std::vector<std::string_view> outcomes;  // Of a single draw.
  std::vector<std::string_view> headings;  // These three are as in the concept Explained.
  std::vector<MoveHelp> move_help;
  std::string_view tie_break;
  std::vector<std::string_view> kinds;  // Of evaluation.
  int fewest_players;
  int most_players;
  int lowest_score;
  bool hides;               // See game/knowledge.hpp.
  std::size_t state_bytes;  // Of its AnyState.
};

// Positions that are given to it must be its own, and lists of them must not be empty.
class AnyEdition {
 public:
  virtual ~AnyEdition() = default;
  virtual const EditionInfo& info() const = 0;

  virtual std::unique_ptr<AnyState> initial_state(int variant, int players) const = 0;
  virtual std::unique_ptr<AnyState> read_position(
      int variant, const std::vector<std::string_view>& fields) const = 0;
  virtual Data dict_of_text(int variant, const std::vector<std::string_view>& fields) const = 0;
  virtual std::unique_ptr<AnyState> read_dict(int variant, const DataField& dict) const = 0;

  virtual u64 perft(const AnyState& state, int depth, Team& team) const = 0;
  virtual bool plays_on_lanes(const AnyState& start, PolicyKind policy) const = 0;
  // With one policy for all seats, or one for each.
  virtual Tally simulate(const AnyState& start, std::span<const Policy> policies,
                         const Games& games, std::optional<Cpu> cpu, Team& team) const = 0;
  // These two are as in the concept Skilled.
  virtual std::vector<i8> prior_of(const AnyState& like) const = 0;
  virtual std::vector<MoveTerms> terms_of(const AnyState& state) const = 0;
  virtual const AnyModel& model(std::string_view kind) const = 0;
  // Writes a row of seats for each state. They must share their rules.
  virtual void evaluate(States states, const AnyEvaluation& evaluation, float* wins, float* margins,
                        Team& team) const = 0;
  // `report` is called now and then with what would be returned, and may throw to interrupt.
  virtual std::vector<Proof> solve(const AnyState& state, const SolveRequest& request,
                                   const ProofsReport& report) const = 0;
  virtual DealOdds solve_deals(const AnyState& state, const DealsRequest& request,
                               const OddsReport& report) const = 0;

  virtual std::unique_ptr<AnyChooser> make_chooser(const AnyState& like,
                                                   const Policy& policy) const = 0;
  virtual std::unique_ptr<AnyPlayer> make_player(const AnyState& like,
                                                 const PlayerRequest& request) const = 0;
  virtual std::unique_ptr<AnyEnvironment> make_environment(States starts, i64 size,
                                                           Reward reward) const = 0;
  virtual std::unique_ptr<AnyGuidedSearch> make_guided_search(
      States roots, const GuidedRequest& request) const = 0;
};

}  // namespace azul
