#include "editions/pavilion/parse.hpp"

namespace azul::pavilion {
namespace {

std::optional<int> tile(std::string_view text, int star, int n, const Variant& variant,
                        std::string_view field) {
  if (text[n] == '.') return std::nullopt;
  if (lower(text[n]) != 'x') return color_in<Tiles>(text, text[n], field);
  if (!variant.colored || star == kCenterStar) {
    unreadable(field, ": x stands for a tile on a colored star only; give its color");
  }
  return kStarColors[star];
}

Description::Player player(std::string_view text, const Variant& variant, std::size_t seat) {
  const std::string field = concat("board ", seat + 1);
  const Words fields = parts_of(text, ':', 4, field, "score:stars:hand:corners");
  Description::Player read;
  read.score = number_in(fields[0], field + " score");
  const Words stars = parts_of(fields[1], '/', kStars, field + " stars", "7 stars separated by /");
  for (int star = 0; star < kStars; ++star) {
    read_star(stars[star], variant, star, field + " stars", read);
  }
  read.passed = lower(fields[2]) == "passed";
  if (!read.passed) read.hand = counts_in<Tiles>(fields[2], field + " hand");
  read.corners = counts_in<Tiles>(fields[3], field + " corners");
  return read;
}

void read_turn(std::string_view text, Description& description) {
  constexpr std::string_view kExpected =
      "one like p1, p1:pay:S36B, p1:bonus:2, p1:keep, deal, deal:p1 or end";
  const std::string turn = lower(text);
  const Words parts = split(turn, ':');
  if (turn == "deal" || turn == "end") {
    description.phase = turn == "end" ? Phase::kOver : Phase::kDeal;
    return;
  }
  const bool refill = parts.size() == 2 && parts[0] == "deal";
  description.to_move = seat_in(parts[refill ? 1 : 0], "turn", kExpected);
  if (refill) {
    description.phase = Phase::kRefill;
  } else if (parts.size() == 1) {
    description.phase = Phase::kDraft;
  } else if (parts.size() == 2 && parts[1] == "keep") {
    description.phase = Phase::kKeep;
  } else if (parts.size() == 3 && parts[1] == "bonus") {
    description.phase = Phase::kBonus;
    description.owed = number_in(parts[2], "turn");
  } else if (parts.size() == 3 && parts[1] == "pay") {
    description.phase = Phase::kPay;
    description.pending = read_pending(parts[2], description.variant, "turn");
  } else {
    unreadable("turn: expected ", kExpected, ", not ", quote(text));
  }
}

Tiles supply_tiles(const State& state, const Counts& counts) {
  const int due = std::min(state.supply_room(), (state.bag() + state.lid()).size());
  if (size_of(counts) != due) {
    illegal("the deal has ", size_of(counts), " tiles for the supply, but ", due, " must be dealt");
  }
  return Tiles(counts);
}

Deal top_up(const State& state, const Counts& counts) {
  check_can_top_up(state);
  const Tiles tiles = supply_tiles(state, counts);
  check_drawable(state, tiles, state.supply_room());
  return {.supply = tiles, .factories = {}, .is_top_up = true};
}

}  // namespace

void read_star(std::string_view text, const Variant& variant, int star, std::string_view field,
               Description::Player& player) {
  if (text.size() != kStarSize) {
    unreadable(field, ": a star has 6 spaces, each a color or a dot, not ", quote(text));
  }
  for (int n = 0; n < kStarSize; ++n) {
    player.colors[star * kStarSize + n] = tile(text, star, n, variant, field);
  }
}

Action read_pending(std::string_view text, int variant, std::string_view field) {
  try {
    const Action action = parse_action(State(variant, kMaxPlayers), text);
    if (action >= kFirstPlacement && action < kFirstPayment) return action;
  } catch (const Error& error) {
    unreadable(field, ": ", error.what());
  }
  unreadable(field, ": expected a placement such as S36B after pay, not ", quote(text));
}

Description read_description(int variant, const Words& fields) {
  constexpr std::size_t kFirstBoard = 8;
  if (fields.size() <= kFirstBoard) {
    unreadable("fields are missing: a Summer Pavilion position has a variant, round, turn, next ",
               "starter, factories, center, supply, bag and a board for each seat");
  }
  Description description;
  description.variant = variant;
  description.round = number_in(fields[1], "round");
  read_turn(fields[2], description);
  description.table = TableDescription<Tiles>::read(fields[3], fields[4], fields[5], fields[7]);
  description.supply = counts_in<Tiles>(fields[6], "supply");
  for (std::size_t index = kFirstBoard; index < fields.size(); ++index) {
    description.players.push_back(player(fields[index], kVariants[variant], index - kFirstBoard));
  }
  return description;
}

State read_position(int variant, const Words& fields) {
  return build_state(read_description(variant, fields));
}

Deal parse_deal(const State& state, std::string_view text) {
  const std::string plain = close_up(tidy(text, "deal"), "/");
  Words entries = deal_entries(plain);
  const bool lone_mark = entries.size() > 1 && entries[0] == "+";
  if (lone_mark) entries.erase(entries.begin());
  if (entries.empty())
    unreadable("deal: expected factories such as PGOY/PPBB, or a refill such as +GR");
  const bool marked = entries[0].starts_with('+');
  if (marked) entries[0].remove_prefix(entries[0].starts_with("+ ") ? 2 : 1);
  auto heaps = heaps_in<Tiles>(entries, "deal");

  // Where factories are awaited, only the mark tells a top-up from a deal that was cut short.
  const bool unawaited =
      !state.needs_deal() || ((marked || lone_mark) && state.supply_wanted() == 0);
  if (heaps.size() == 1 && unawaited) return top_up(state, heaps[0]);
  check_needs_deal(state);

  Deal deal{};
  if (state.supply_wanted() > 0) {
    deal.supply = supply_tiles(state, heaps[0]);
    heaps.erase(heaps.begin());
  } else if (marked) {
    illegal("this deal fills the factories, and not the supply",
            state.can_top_up() ? "; enter a top-up before it, as a deal of its own" : "");
  }
  if (state.phase() == Phase::kDeal) {
    deal.factories = drawable_factories(state, heaps, deal.supply);
  } else if (heaps.empty()) {
    check_drawable(state, deal.supply, state.supply_wanted());
  } else {
    illegal("this deal refills the supply, and has no factories");
  }
  return deal;
}

}  // namespace azul::pavilion
