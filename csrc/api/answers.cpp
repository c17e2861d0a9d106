#include "api/answers.hpp"

#include <charconv>
#include <cstdio>

namespace azul::api {
namespace {

// As many digits as it takes to read back the same double, whatever the locale.
std::string number(double value) {
  std::array<char, 32> digits{};
#ifdef __EMSCRIPTEN__  // It has no other locale, and to_chars would add 100 KB to the download.
  std::snprintf(digits.data(), digits.size(), "%.17g", value);
#else
  std::to_chars(digits.data(), digits.data() + digits.size() - 1, value);
#endif
  return digits.data();
}

std::string string(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string json = "\"";
  for (const char letter : text) {
    if (static_cast<u8>(letter) < ' ' || letter == '"' || letter == '\\') {
      json += concat("\\u00", kHex[letter >> 4], kHex[letter & 15]);
    } else {
      json += letter;
    }
  }
  return json + '"';
}

std::string joined(std::size_t count, const std::function<std::string(std::size_t)>& part) {
  std::string json;
  for (std::size_t index = 0; index < count; ++index) json += (index > 0 ? "," : "") + part(index);
  return json;
}

template <class Items, class Write>
std::string list(const Items& items, Write write) {
  return concat('[', joined(items.size(), [&](std::size_t at) { return write(items[at]); }), ']');
}

// The values are JSON already.
std::string object(const std::vector<std::pair<std::string_view, std::string>>& members) {
  const auto member = [&](std::size_t at) {
    return concat(string(members[at].first), ':', members[at].second);
  };
  return concat('{', joined(members.size(), member), '}');
}

std::string by_seat(const AnyState& state, const auto& numbers) {
  return list(std::span(numbers.data(), state.players()), number);
}

std::string moves(const AnyState& state, const std::vector<Action>& line) {
  return list(line, [&state](Action action) { return string(state.format_action(action)); });
}

std::string name_of(Outcome outcome) { return string(kOutcomeNames[static_cast<int>(outcome)]); }

}  // namespace

std::string json_of(const Data& data) {
  switch (data.kind()) {
    case Data::Kind::kNull:
      return "null";
    case Data::Kind::kFlag:
      return data.number() != 0 ? "true" : "false";
    case Data::Kind::kNumber:
      return concat(data.number());
    case Data::Kind::kText:
      return string(data.text());
    case Data::Kind::kList:
      return list(data.items(), [](const Data& item) { return json_of(item); });
    default:
      std::vector<std::pair<std::string_view, std::string>> members;
      members.reserve(data.keys().size());
      for (const std::string& key : data.keys()) {
        members.emplace_back(key, json_of(data.items()[members.size()]));
      }
      return object(members);
  }
}

std::string json_of(std::span<const AnyEdition* const> editions) {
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
  return json_of(all);
}

std::string json_of(const std::vector<Entry>& entries) {
  return list(entries, [](const Entry& entry) {
    return json_of(Data::dict({{"seat", entry.seat},
                               {"points", entry.points},
                               {"reason", entry.reason},
                               {"text", entry.text},
                               {"heading", entry.heading},
                               {"details", entry.details}}));
  });
}

std::string json_of(const AnyState& state, const Analysis& analysis, int top, double seconds) {
  const int seat = state.to_move();
  const auto value = [&](const Candidate& move) {
    return object({{"move", string(state.format_action(move.line[0]))},
                   {"win_chance", number(std::min(move.prospects.win[seat], 1.0F))},
                   {"margin", number(move.prospects.margin[seat])},
                   {"pv", moves(state, move.line)},
                   {"proven", move.proven == Outcome::kUnknown ? "null" : name_of(move.proven)},
                   {"exact", json_of(Data(move.exact))},
                   {"why", string(state.reason(move.line))}});
  };
  const std::span shown(analysis.moves.data(), std::min<std::size_t>(analysis.moves.size(), top));
  return object({{"best", shown.empty() ? "null" : string(state.format_action(shown[0].line[0]))},
                 {"moves", list(shown, value)},
                 {"win_chances", by_seat(state, analysis.prospects.win)},
                 {"margins", by_seat(state, analysis.prospects.margin)},
                 {"nodes", concat(analysis.nodes)},
                 {"depth", concat(analysis.depth)},
                 {"seconds", number(seconds)}});
}

std::string json_of(const AnyState& state, const Proof& proof) {
  return object({{"lower", json_of(Data(proof.lower))},
                 {"upper", json_of(Data(proof.upper))},
                 {"exact", json_of(Data(proof.lower && proof.lower == proof.upper))},
                 {"outcome", name_of(proof.outcome)},
                 {"nodes", concat(proof.nodes)},
                 {"seconds", number(proof.seconds)},
                 {"best", string(state.format_action(proof.line[0]))},
                 {"pv", moves(state, proof.line)}});
}

std::string json_of(const AnyState& state, const DealOdds& odds, double seconds) {
  return object({{"win_chances", by_seat(state, odds.win)},
                 {"errors", by_seat(state, odds.error)},
                 {"lower", by_seat(state, odds.lower)},
                 {"upper", by_seat(state, odds.upper)},
                 {"deals", concat(odds.deals)},
                 {"proven", concat(odds.proven)},
                 {"distinct", odds.distinct ? concat(*odds.distinct) : "null"},
                 {"nodes", concat(odds.nodes)},
                 {"seconds", number(seconds)}});
}

}  // namespace azul::api
