// Moves and deals: their text, and why one is refused.
#include "editions/sintra/text.hpp"
#include "table/phrasebook.hpp"

namespace azul::sintra {
namespace {

constexpr std::array<Synonym, 18> kSynonyms = {{
    {"pink", "p"},
    {"orange", "o"},
    {"yellow", "y"},
    {"white", "w"},
    {"clear", "w"},
    {"blue", "b"},
    {"center", "c"},
    {"centre", "c"},
    {"break", "f"},
    {"floor", "f"},
    {"jokers", "joker"},
    {"take", ""},
    {"from", ""},
    {"factory", ""},
    {"to", ""},
    {"on", ""},
    {"window", ""},
    {"strip", ""},
}};

std::string text_of(Action action) {
  if (action == kBack) return "back";
  if (action >= kFirstKeep) return concat("keep-", Palette::kLetters[color_of(action)]);
  if (action >= kFirstJoker) return concat("joker-", action - kFirstJoker);
  return {source_letter(source_of(action)), Palette::kLetters[color_of(action)],
          target_of(action) == kBreak ? 'F' : digit(target_of(action))};
}

[[noreturn]] void refuse_draft(const State& state, Action action) {
  const Board& board = state.mover();
  const int window = target_of(action);
  const std::string_view color = Palette::kNames[color_of(action)];
  check_source_has(state.source(source_of(action)), source_of(action), color_of(action));
  if (window == kBreak) illegal("a strip in reach has a space for ", color, ", and must be used");
  if (board.faces[window] == kNoFace) illegal("window ", window + 1, " has no strip left");
  if (window < board.glazier) {
    illegal("window ", window + 1, " is left of the glazier, who stands at ", board.glazier + 1);
  }
  illegal("the strip over window ", window + 1, " has no space for ", color);
}

void check_due(const State& state, Phase phase) {
  check_needs_deal(state);
  if (state.phase() == phase) return;
  if (state.phase() == Phase::kStrips) {
    illegal("the strips of seat ", state.seats_with_strips() + 1,
            " are due, as in 'strips red ...'");
  }
  illegal(state.phase() == Phase::kBonus ? "the bonus colors are due, as in 'bonus OWYBOP'"
                                         : "the factories are due");
}

Deal read_strips(const State& state, const std::vector<std::string>& words) {
  const std::optional<int> set = words.size() > 1 ? index_of(words[1], kSets) : std::nullopt;
  if (!set) unreadable("deal: after 'strips' comes red, yellow, gray or blue");
  for (std::size_t index = 2; index < words.size(); ++index) {
    if (words[index].find_first_not_of(kSpaceLetters) == std::string::npos) continue;
    unreadable("deal: unknown color in ", quote(words[index]), "; ", Palette::kHint);
  }
  check_due(state, Phase::kStrips);
  if (words.size() != kWindows + 2) illegal("the deal has ", words.size() - 2, " strips, not 8");
  Deal deal = {.set = static_cast<u8>(*set)};
  for (int seat = 0; seat < state.players(); ++seat) {
    if (state.board(seat).set == *set)
      illegal("seat ", seat + 1, " has the ", kSets[*set], " strips");
  }
  for (int window = 0; window < kWindows; ++window) {
    const int face = face_named(words[window + 2]);
    if (face == kNoFace) illegal("no strip has the face ", quote(words[window + 2]));
    if (face >= kFirstJokerFace) illegal("the joker face must start hidden");
    deal.faces[window] = static_cast<u8>(face);
  }
  if (const std::string fault = strips_fault(*set, deal.faces); !fault.empty()) illegal(fault);
  return deal;
}

Deal read_bonus(const State& state, const std::vector<std::string>& words) {
  const std::string letters = std::accumulate(words.begin() + 1, words.end(), std::string());
  for (const char letter : letters) color_in<Tiles>(letters, letter, "deal");
  check_due(state, Phase::kBonus);
  if (const std::string_view fault = bonus_fault(letters); !fault.empty()) illegal(fault);
  Deal deal;
  for (int round = 0; round < kLastRound; ++round) {
    deal.bonus[round] = static_cast<u8>(Palette::kLetters.find(letters[round]));
  }
  return deal;
}

}  // namespace

int face_named(std::string_view letters) {
  if (letters.size() != kStripSpaces) return kNoFace;
  const auto found = std::ranges::find(kSpacesOf, counts_of(letters));
  return std::min(static_cast<int>(found - kSpacesOf.begin()), kNoFace);
}

std::string strips_fault(int set, const std::array<u8, kWindows>& faces) {
  u32 seen = 0;
  for (const int face : faces) {
    if (face == kNoFace) continue;
    if (kReverse[set][face] == kNoFace)
      return concat("no ", kSets[set], " strip has ", kFaces[face]);
    if (((seen >> face) & 1) != 0)
      return concat("the strip with ", kFaces[face], " is there twice");
    seen |= 1U << face | 1U << kReverse[set][face];
  }
  return "";
}

std::string_view bonus_fault(std::string_view letters) {
  const bool fits = letters.size() == kLastRound &&
                    std::ranges::is_permutation(letters.substr(1), Palette::kLetters);
  return fits ? "" : "there are six bonus colors, and the last five all differ";
}

std::string format_action(const State& /*state*/, Action action) { return text_of(action); }

Action parse_action(const State& state, std::string_view text) {
  static const Phrasebook moves(kActions, text_of, kSynonyms,
                                "a move such as 3B2, CO8, 3BF, joker-1, keep-Y or back");
  return existing_action(state, moves.read(text));
}

Action existing_action(const State& state, i64 number) {
  const Action action = plainly::existing_action(state, number);
  if (is_draft(action) && source_of(action) != kCenter) {
    check_factory_exists(state, source_of(action));
  }
  return action;
}

void check_legal(const State& state, Action action) {
  if (state.allows(action)) return;
  check_has_mover(state);
  if (state.phase() == Phase::kJoker) {
    const int held = state.held().size();
    illegal("say how many panes go on joker spaces: joker-", held - 1, " or joker-", held);
  }
  if (state.phase() == Phase::kKeep) {
    illegal("keep one of the finished strip's panes for its window, by its color");
  }
  if (is_draft(action)) refuse_draft(state, action);
  if (action != kBack) illegal("it is time to take panes or to send the glazier back");
  illegal(state.mover().strips() == 0 ? "no strip is left to go back to"
                                      : "the glazier is at the leftmost strip already");
}

std::string format_deal(const State& state, const Deal& deal) {
  if (state.phase() == Phase::kStrips) {
    return concat("strips ", kSets[deal.set], ' ',
                  join(kWindows, '/', [&](int at) { return std::string(kFaces[deal.faces[at]]); }));
  }
  if (state.phase() == Phase::kBonus) {
    std::string text = "bonus ";
    for (const int color : deal.bonus) text += Palette::kLetters[color];
    return text;
  }
  return join(state.factories(), '/',
              [&](int index) { return format_tiles(deal.factories[index]); });
}

Deal parse_deal(const State& state, std::string_view text) {
  const std::vector<std::string> words = deal_words(text);
  if (words[0] == "STRIPS") return read_strips(state, words);
  if (words[0] == "BONUS") return read_bonus(state, words);
  const auto factories = heaps_of_deal<Tiles>(words);
  check_due(state, Phase::kDeal);
  return {.factories = drawable_factories(state, factories, Tiles())};
}

}  // namespace azul::sintra
