// Moves and deals: their text, and why one is refused.
#include "editions/duel/text.hpp"
#include "table/phrasebook.hpp"

namespace azul::duel {
namespace {

constexpr std::array<Synonym, 21> kSynonyms = {{
    {"blue", "b"},  {"yellow", "y"}, {"red", "r"},    {"black", "k"}, {"turquoise", "t"},
    {"large", "l"}, {"moon", "m"},   {"moons", "m"},  {"floor", "f"}, {"tile", "t"},
    {"take", ""},   {"from", ""},    {"factory", ""}, {"sun", ""},    {"to", ""},
    {"on", ""},     {"at", ""},      {"line", ""},    {"row", ""},    {"column", ""},
    {"the", ""},
}};

std::string space_text(int space) { return {digit(space / kLines), digit(space % kLines)}; }

std::string text_of(Action action) {
  const auto [kind, which] = move_of(action);
  const std::string_view name = kKindNames[static_cast<int>(kind)];
  switch (kind) {
    case Kind::kDraft:
      return {"L1234M"[source_of(action)], Palette::kLetters[color_of(action)],
              "123456F"[target_of(action)]};
    case Kind::kStack:
      return concat(name, '-', Palette::kLetters[which]);
    case Kind::kChip:
    case Kind::kSpend:
      return concat(name, '-', kChips[which]);
    case Kind::kPlate:
    case Kind::kUnder:
      return concat(name, '-', kPlates[which]);
    case Kind::kSet:
      return concat(name, '-', space_text(which));
    case Kind::kTile:
      return 'T' + space_text(which);
    default:
      return std::string(name);
  }
}

[[noreturn]] void refuse_draft(const State& state, Action action) {
  const int source = source_of(action);
  const int row = target_of(action);
  const std::string_view color = Palette::kNames[color_of(action)];
  if (state.offer(source)[color_of(action)] == 0) {
    if (source == kMoons) illegal("no moon shows ", color);
    illegal(source == kLarge ? "the large sun" : concat("sun ", source), " has no ", color);
  }
  if (state.mover().gaps(row) == 0) illegal("line ", row + 1, " is full");
  illegal("line ", row + 1, " holds ", Palette::kNames[state.mover().colors[row]], ", not ", color);
}

[[noreturn]] void refuse_turn(const State& state, Action action) {
  const auto [kind, which] = move_of(action);
  if (state.is_setting_up() && kind != Kind::kPlate)
    illegal("the first plate comes from the display");
  if (kind == Kind::kDraft) refuse_draft(state, action);
  if (kind == Kind::kChip) {
    if (state.mover().chips_taken == kChipsARound)
      illegal("this seat has its two chips of the round");
    illegal("no chip ", kChips[which], " lies face up");
  }
  if (kind != Kind::kPlate && kind != Kind::kDraw)
    illegal("it is time to take tiles, a plate or a chip");
  if (state.plates_owed(state.to_move()) == 0)
    illegal("this seat takes no more plates in this round");
  illegal(kind == Kind::kDraw ? "the stack is empty"
                              : concat("the display has no ", kPlates[which]));
}

[[noreturn]] void refuse_tiling(const State& state, Action action) {
  const auto [kind, which] = move_of(action);
  const Board& board = state.mover();
  const int row = state.at();
  if (kind < Kind::kTile || (kind == Kind::kTile && which / kLines != row)) {
    illegal("line ", row + 1, " is being tiled");
  }
  if (kind == Kind::kTile) {
    if (!board.pays(row, state.spent())) {
      illegal("line ", row + 1, " lacks ", board.gaps(row),
              ": each tile takes 2 chips of its color, or any 3");
    }
    illegal("that is no free space for ", Palette::kNames[board.colors[row]]);
  }
  if (board.gaps(row) == 0) illegal("line ", row + 1, " is full, and must be tiled");
  if (kind == Kind::kSkip) illegal("chips are spent on this line, so it must be finished");
  illegal(board.chips[which] == 0 ? concat("this seat has no chip ", kChips[which])
                                  : "the line is paid for");
}

void check_due(const State& state, Due due) {
  check_needs_deal(state);
  if (state.due() != due) illegal("the deal that is due is of ", due_words(state));
}

int named(const std::string& word, std::span<const std::string_view> names, std::string_view what) {
  if (const std::optional<int> index = index_of(word, names)) return *index;
  unreadable("deal: ", quote(word), " is no ", what, "; they are ",
             list_text({names.begin(), names.end()}));
}

// A word such as `plate`, and then one name.
int read_single(const State& state, const std::vector<std::string>& words,
                std::span<const std::string_view> names, Due due) {
  const std::string what = lower(words[0]);
  if (words.size() != 2) unreadable("deal: after '", what, "' comes one name, such as ", names[0]);
  const int which = named(words[1], names, what);
  check_due(state, due);
  return which;
}

Deal read_tablets(const State& state, const std::vector<std::string>& words) {
  std::vector<int> faces;
  for (std::size_t at = 1; at < words.size(); ++at)
    faces.push_back(named(words[at], kTablets, "tablet"));
  check_due(state, Due::kTablets);
  if (const std::string_view fault = tablets_fault(faces); !fault.empty()) illegal(fault);
  Deal deal;
  for (const int face : faces) deal.which |= 1 << face;
  return deal;
}

void check_plate(const State& state, int face) {
  const Plate plate = state.awaited_plate();
  const int back = Plate{.dealt = static_cast<u8>(face)}.back();
  if (((state.undealt() >> face) & 1) == 0) illegal(kPlates[face], " has been dealt already");
  if (!plate.is_untouched() && plate.back() != back)
    illegal("this plate's back is ", kBacks[plate.back()]);
  if (plate.is_untouched() && state.untouched(back) == 0) {
    illegal("every other plate with the back ", kBacks[back], " lies elsewhere");
  }
}

// A stand-in for the state, for check_drawable().
struct Stock {
  Tiles in_bag;
  Tiles in_tower;
  Tiles bag() const { return in_bag; }
  Tiles lid() const { return in_tower; }
};

Deal read_suns(const State& state, const std::vector<Tiles::Counts>& suns) {
  if (suns.size() != kSuns)
    illegal("the deal has ", suns.size(), " factories, but there are ", kSuns);
  Deal deal;
  int partly_filled = 0;
  for (int index = 0; index < kSuns; ++index) {
    const int size = size_of(suns[index]);
    const int most = index == kLarge ? kLargeSun : kTilesPerFactory;
    if (size > most) illegal("a factory has ", size, " tiles, but holds at most ", most);
    partly_filled += static_cast<int>(index != kLarge && size % most != 0);
    deal.suns[index] = Tiles(suns[index]);
  }
  const Tiles large = deal.suns[kLarge];
  Stock stock = {state.bag(), state.lid()};
  // A first fill of one color, which pours the tower in, leaves it all in the bag.
  const Tiles all = stock.in_bag + stock.in_tower;
  const u32 fills = all.colors(std::max(std::min(all.size(), kLargeSun), 1));
  const u32 own = stock.in_bag.colors();
  if (stock.in_bag.size() < kLargeSun && std::has_single_bit(own) && (own & fills) != 0) {
    stock = {all, {}};
  }
  check_drawable(stock, large, kLargeSun);
  if (stock.in_bag.size() < kLargeSun) stock = {all, {}};
  if (std::has_single_bit(large.colors()) && stock.in_bag.colors() != large.colors()) {
    illegal("a large factory of one color is drawn again");
  }
  stock.in_bag -= large;
  check_drawable(stock, std::accumulate(deal.suns.begin() + 1, deal.suns.end(), Tiles()),
                 kTilesARound - kLargeSun);
  if (partly_filled > 1) illegal("at most one factory may be partly filled, not ", partly_filled);
  return deal;
}

}  // namespace

std::string_view due_words(const State& state) {
  constexpr std::array<std::string_view, 6> kWords = {"the tablets",          "a plate's face",
                                                      "the factories' tiles", "a chip",
                                                      "the stack's top back", ""};
  return kWords[static_cast<int>(state.due())];
}

std::string_view tablets_fault(const std::vector<int>& faces) {
  u32 tablets = 0;
  for (const int face : faces) tablets |= 1U << (face / 2);
  const bool fits = faces.size() >= 3 && count_bits(tablets) == std::ssize(faces);
  return fits ? "" : "a game has one face each of 3 or 4 tablets";
}

std::string format_action(const State& /*state*/, Action action) { return text_of(action); }

Action parse_action(const State& /*state*/, std::string_view text) {
  static const Phrasebook moves(kActions, text_of, kSynonyms,
                                "a move such as 3B2, LRF, MT6, stack-R, chip-BR, plate-STYK, draw, "
                                "stop, set-34, under-WBKT, T34, spend-BR or skip");
  return moves.read(text);
}

void check_legal(const State& state, Action action) {
  if (state.allows(action)) return;
  if (state.needs_deal()) illegal("a deal comes first: ", due_words(state));
  check_has_mover(state);
  switch (state.phase()) {
    case Phase::kDraft:
      refuse_turn(state, action);
    case Phase::kTile:
      refuse_tiling(state, action);
    case Phase::kStack:
      illegal("name the next tile of the stack, among ", format_tiles(state.sun(state.at())));
    case Phase::kDraw:
      illegal(state.stack().empty() ? "the stack is empty: stop" : "draw another plate, or stop");
    case Phase::kSet:
      illegal("set the plate with its W or S on a space of an empty slot, as in set-34");
    default:
      illegal(state.phase() == Phase::kKeep ? "keep one of the plates drawn, with plate-"
                                            : "return one of the plates drawn, with under-");
  }
}

std::string format_deal(const State& state, const Deal& deal) {
  if (state.due() == Due::kPlate) return concat("plate ", kPlates[deal.which]);
  if (state.due() == Due::kChip) return concat("chip ", kChips[deal.which]);
  if (state.due() == Due::kBack) return concat("back ", kBacks[deal.which]);
  if (state.due() == Due::kTiles) {
    return join(kSuns, '/', [&](int index) { return format_tiles(deal.suns[index]); });
  }
  std::string text = "tablets";
  for (char mark = ' '; const int face : Bits(static_cast<u32>(deal.which))) {
    text += concat(std::exchange(mark, '/'), kTablets[face]);
  }
  return text;
}

Deal parse_deal(const State& state, std::string_view text) {
  const std::vector<std::string> words = deal_words(text);
  if (words[0] == "TABLETS") return read_tablets(state, words);
  Deal deal;
  if (words[0] == "PLATE") {
    deal.which = read_single(state, words, kPlates, Due::kPlate);
    check_plate(state, deal.which);
  } else if (words[0] == "CHIP") {
    deal.which = read_single(state, words, kChips, Due::kChip);
    if (state.unturned()[deal.which] == 0)
      illegal("both chips ", kChips[deal.which], " have been turned up");
  } else if (words[0] == "BACK") {
    deal.which = read_single(state, words, kBacks, Due::kBack);
    if (state.untouched(deal.which) == 0) illegal("no plate with that back is left to come");
  } else {
    const auto suns = heaps_of_deal<Tiles>(words);
    check_due(state, Due::kTiles);
    deal = read_suns(state, suns);
  }
  return deal;
}

}  // namespace azul::duel
