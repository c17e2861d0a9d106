// Moves and deals: their text, and why one is refused.
#include "editions/garden/text.hpp"
#include "table/phrasebook.hpp"

namespace azul::garden {
namespace {

constexpr std::array<Synonym, 18> kSynonyms = {{
    {"blue", "b"},
    {"yellow", "y"},
    {"lime", "l"},
    {"green", "g"},
    {"mauve", "m"},
    {"purple", "p"},
    {"tree", "1"},
    {"bird", "2"},
    {"butterflies", "3"},
    {"flower", "4"},
    {"sprig", "5"},
    {"bells", "6"},
    {"expansion", "x"},
    {"joker", "jokers"},
    {"tile", ""},
    {"slot", ""},
    {"space", ""},
    {"with", ""},
}};

void check_stored(const Board& board, int item) {
  if (!board.has(item)) illegal("the storage has no ", item_text(item));
}

[[noreturn]] void refuse_turn(const State& state, Move move) {
  const Board& board = state.mover();
  if (move.kind == Kind::kTake) {
    const Offer shown = state.offer();
    if (((shown.tiles | shown.faces) & with_trait(move.which)) == 0) {
      illegal("the display has no ", trait_name(move.which));
    }
    illegal("that lot does not fit: the storage has room for ", board.tile_room(), " tiles and ",
            board.expansion_room(), " expansions");
  }
  if (move.kind == Kind::kPlace) {
    const int hexagon = hexagon_of(move.which);
    check_stored(board, move.which);
    if (board.affords(hexagon)) illegal("the garden has no space for ", item_text(move.which));
    illegal(item_text(move.which), " takes ", value_of(hexagon) - 1,
            " more of its color or its pattern, and the storage has ", board.funds(hexagon),
            " with the jokers");
  }
  if (move.kind != Kind::kBuy) illegal("it is time to take, place, buy or pass");
  if (((board.slots >> move.which) & 1) != 0) illegal("slot ", move.which, " has an expansion");
  illegal(board.score < kPrice ? "an expansion costs 6 points, which this seat lacks"
                               : "the supply is empty");
}

[[noreturn]] void refuse_space(const State& state, int space) {
  const Board& board = state.mover();
  const int item = state.step(0);
  if ((board.room_for(item) & bit(space)) == 0) {
    illegal(is_expansion(item) ? "an expansion's hexagon goes on the ring of an empty slot"
                               : "that is no free space");
  }
  if ((board.beside_like(hexagon_of(item)) & bit(space)) == 0) {
    illegal("no neighbor there shares the color or the pattern of ", item_text(item));
  }
  illegal("a group there would hold two like hexagons");
}

[[noreturn]] void refuse_payment(const State& state, Move move) {
  if (move.kind == Kind::kJokers) {
    illegal(state.owed(), " more must be paid, and the storage has ", state.mover().jokers,
            " jokers");
  }
  if (move.kind != Kind::kPay)
    illegal("pay ", state.owed(), " more for ", item_text(state.step(0)));
  check_stored(state.mover(), move.which);
  const int placed = hexagon_of(state.step(0));
  const int paid = hexagon_of(move.which);
  const int count = static_cast<int>(state.steps().size());
  const int last = hexagon_of(state.step(count > 2 ? count - 1 : 0));
  if (paid == placed || paid == last) illegal("a payment cannot hold two like hexagons");
  const auto shared = [&](int trait) {
    return (~with_trait(trait) & (bit(paid) | bit(last))) == 0;
  };
  if (std::ranges::none_of(traits_of(placed), shared)) {
    illegal("all of a payment shares the color, or all of it the pattern, of ",
            item_text(state.step(0)));
  }
  illegal(count > 2 && paid < last
              ? "items are paid in their order: by color, BYLGMP, and then by value"
              : "too few later items are left to finish that payment: begin earlier");
}

void check_drawable(const State& state, const std::vector<int>& hexagons) {
  Tiles left = state.drawable();
  if (const int due = std::min(left.size(), kTilesADeal); std::ssize(hexagons) != due) {
    illegal("the deal has ", hexagons.size(), " tiles, but ", due, " must be dealt");
  }
  for (const int hexagon : hexagons) {
    if (left[hexagon] == 0) illegal("the bag has too few ", kHexagonNames[hexagon]);
    left.remove(hexagon);
  }
}

}  // namespace

std::string text_of(Action action) {
  const auto [kind, which] = move_of(action);
  const std::string_view name = kKindNames[static_cast<int>(kind)];
  switch (kind) {
    case Kind::kTake:
      return concat(name, '-', which < kColors ? kColorLetters[which] : digit(which - kColors));
    case Kind::kFrom:
      return concat(name, '-', which + 1);
    case Kind::kAt:
      return concat(name, '-', which / 7, which % 7);
    case Kind::kJokers:
      return "pay-jokers";
    case Kind::kBuy:
      return concat(name, '-', which);
    case Kind::kPass:
    case Kind::kDone:
      return std::string(name);
    default:
      return concat(name, '-', item_text(which));
  }
}

Action parse_action(const State& /*state*/, std::string_view text) {
  static const Phrasebook moves(
      kActions, text_of, kSynonyms,
      "a move such as take-B, take-3, from-2, place-B3, place-B3X, at-14, "
      "pay-Y3, pay-jokers, buy-4, pass, discard-B3 or done");
  return moves.read(text);
}

void check_legal(const State& state, Action action) {
  if (state.allows(action)) return;
  if (state.needs_deal()) {
    illegal("a deal comes first: ",
            state.phase() == Phase::kFace ? "an expansion's face" : "the stack's tiles");
  }
  check_has_mover(state);
  const Move move = move_of(action);
  if (state.phase() == Phase::kAct) refuse_turn(state, move);
  if (state.phase() == Phase::kPay) refuse_payment(state, move);
  if (state.phase() == Phase::kFrom) {
    illegal("name a place that has ", kHexagonNames[state.asked()],
            ", and lets the lot fit the storage");
  }
  if (state.phase() == Phase::kAt) {
    if (move.kind == Kind::kAt) refuse_space(state, move.which);
    illegal("name a space for ", item_text(state.step(0)), ", as in at-01");
  }
  if (move.kind != Kind::kDiscard) illegal("this seat has passed: discard an item, or say done");
  check_stored(state.mover(), move.which);
  illegal("items are discarded in their order: by color, BYLGMP, and then by value");
}

std::optional<int> take_item(std::string_view& text) {
  const std::optional<int> hexagon = index_of(text.substr(0, 2), kHexagonNames);
  if (!hexagon) return std::nullopt;
  const auto expansion = static_cast<int>(text.substr(2).starts_with('X'));
  text.remove_prefix(2 + expansion);
  return 2 * *hexagon + expansion;
}

std::string tiles_text(const Deal& tiles) {
  std::string text;
  for (const int hexagon : tiles) text += kHexagonNames[hexagon];
  return text;
}

std::string format_deal(const State& state, const Deal& deal) {
  return (state.phase() == Phase::kFace ? "face " : "") + tiles_text(deal);
}

Deal parse_deal(const State& state, std::string_view text) {
  const std::vector<std::string> words = deal_words(text);
  const bool face = words[0] == "FACE";
  const std::string letters =
      std::accumulate(words.begin() + static_cast<int>(face), words.end(), std::string());
  std::vector<int> hexagons;
  for (std::string_view rest = letters; !rest.empty();) {
    const std::optional<int> item = take_item(rest);
    if (!item || is_expansion(*item)) {
      unreadable("deal: expected hexagons such as B1B3Y2P6, or a face such as 'face G4', not ",
                 quote(text));
    }
    hexagons.push_back(hexagon_of(*item));
  }
  check_needs_deal(state);
  if (face != (state.phase() == Phase::kFace)) {
    illegal(face ? "the stack's tiles are due" : "an expansion's face is due, as in 'face G4'");
  }
  if (!face) check_drawable(state, hexagons);
  if (face && hexagons.size() != 1) illegal("an expansion has one face, not ", hexagons.size());
  if (face && (state.undealt() & bit(hexagons[0])) == 0) {
    illegal("the face ", kHexagonNames[hexagons[0]], " has been dealt already");
  }
  Deal deal;
  for (const int hexagon : hexagons) deal.add(hexagon);
  return deal;
}

}  // namespace azul::garden
