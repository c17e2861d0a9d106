#include "any/answers.hpp"

namespace azul {
namespace {

Data by_seat(const AnyState& state, const auto& numbers) {
  return Data::list(state.players(), [&](int seat) { return numbers[seat]; });
}

Data name_of(Outcome outcome) { return kOutcomeNames[static_cast<int>(outcome)]; }

}  // namespace

Data data_of(const AnyState& state, std::span<const Action> moves) {
  return Data::list(moves.size(), [&](int index) { return state.format_action(moves[index]); });
}

Data data_of(std::span<const AnyEdition* const> editions) {
  Data all = Data::list();
  for (const AnyEdition* edition : editions) {
    const EditionInfo& info = edition->info();
    for (const VariantInfo& variant : info.variants) {
      all.push(Data::dict({{"variant", variant.name},
                           {"title", info.title},
                           {"fewest_players", info.fewest_players},
                           {"most_players", info.most_players}}));
    }
  }
  return all;
}

Data data_of(const std::vector<Entry>& entries) {
  return Data::list(entries.size(), [&entries](int index) {
    const Entry& entry = entries[index];
    return Data::dict({{"seat", entry.seat},
                       {"points", entry.points},
                       {"reason", entry.reason},
                       {"text", entry.text},
                       {"heading", entry.heading},
                       {"details", entry.details}});
  });
}

Data data_of(const AnyState& state, const Analysis& analysis, int top, double seconds) {
  const int seat = state.to_move();
  const auto value = [&](int index) {
    const Candidate& move = analysis.moves[index];
    return Data::dict({{"move", state.format_action(move.line[0])},
                       {"win_chance", std::min(move.prospects.win[seat], 1.0F)},
                       {"margin", move.prospects.margin[seat]},
                       {"pv", data_of(state, move.line)},
                       {"proven", move.proven == Outcome::kUnknown ? Data() : name_of(move.proven)},
                       {"exact", move.exact},
                       {"why", state.reason(move.line)}});
  };
  const std::size_t shown = std::min<std::size_t>(analysis.moves.size(), top);
  return Data::dict({{"best", shown == 0 ? Data() : state.format_action(analysis.moves[0].line[0])},
                     {"moves", Data::list(shown, value)},
                     {"win_chances", by_seat(state, analysis.prospects.win)},
                     {"margins", by_seat(state, analysis.prospects.margin)},
                     {"nodes", analysis.nodes},
                     {"depth", analysis.depth},
                     {"seconds", seconds}});
}

Data data_of(const AnyState& state, const Proof& proof) {
  return Data::dict({{"lower", proof.lower},
                     {"upper", proof.upper},
                     {"exact", proof.lower && proof.lower == proof.upper},
                     {"outcome", name_of(proof.outcome)},
                     {"nodes", proof.nodes},
                     {"seconds", proof.seconds},
                     {"best", state.format_action(proof.line[0])},
                     {"pv", data_of(state, proof.line)}});
}

Data data_of(const AnyState& state, const DealOdds& odds, double seconds) {
  return Data::dict({{"win_chances", by_seat(state, odds.win)},
                     {"errors", by_seat(state, odds.error)},
                     {"lower", by_seat(state, odds.lower)},
                     {"upper", by_seat(state, odds.upper)},
                     {"deals", odds.deals},
                     {"proven", odds.proven},
                     {"distinct", odds.distinct},
                     {"nodes", odds.nodes},
                     {"seconds", seconds}});
}

}  // namespace azul
