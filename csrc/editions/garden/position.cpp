// Position text, and the checks that keep every position that reads playable to its end.
#include "editions/garden/text.hpp"

namespace azul::garden {
namespace {

std::string slot_text(const Board& board, int slot) {
  if (slot > 0 && ((board.slots >> slot) & 1) == 0) return "";
  std::string text;
  for (const int space : Bits(slot_spaces(slot))) {
    if ((board.filled & bit(space)) != 0) {
      text += item_text(2 * board.hexagons[space] +
                        static_cast<int>((board.printed & bit(space)) != 0));
    } else {
      text += (board.free & bit(space)) != 0 ? '.' : '*';
    }
  }
  return text;
}

std::string format_board(const Board& board) {
  std::string storage;
  board.for_each_item(kEveryHexagon, [&](int item) {
    for (int copy = is_expansion(item) ? 1 : board.tiles[hexagon_of(item)]; copy > 0; --copy)
      storage += item_text(item);
  });
  return concat(board.score, ':', board.jokers, ':', or_dash(storage), ':',
                join(kSlots, '/', [&](int slot) { return slot_text(board, slot); }), ':',
                board.passed ? "passed" : "-");
}

std::string place_text(const Expansion& place) {
  const std::string tiles = tiles_text(place.offered);
  if (place.lie == Expansion::kStacked) return '^' + tiles;
  if (place.lie == Expansion::kFaceUp) return tiles + 'X';
  return place.lie == Expansion::kBeside && tiles.empty() ? "*" : tiles;
}

}  // namespace

class PositionReader {
 public:
  explicit PositionReader(const DataField& dict)
      : dict_(dict), boards_(dict["boards"].items()), state_(0, checked_players(boards_.size())) {}

  State read() {
    const Turn turn = turn_in(dict_["turn"], state_.players());
    state_.round_ = static_cast<u8>(number_within(dict_["round"], 1, kLastRound));
    state_.next_starter_ = static_cast<u8>(seat_in(dict_["next_starter"], state_.players()));
    state_.to_move_ = static_cast<u8>(turn.seat.value_or(state_.next_starter_));
    read_faces();
    read_display();
    for (int seat = 0; seat < state_.players(); ++seat)
      read_board(boards_[seat], state_.boards_[seat]);
    read_bag();
    check_expansions();
    read_turn(turn);
    read_steps();
    return state_;
  }

 private:
  // Each is counted as it is named, so that nothing holds more than the game has.
  int item_in(const DataField& field, std::string_view& text) {
    const std::optional<int> item = take_item(text);
    if (!item) invalid(field.name(), ": expected an item such as B3 or B3X at ", quote(text));
    const int hexagon = hexagon_of(*item);
    if (is_expansion(*item)) {
      require((faces_ & bit(hexagon)) != 0, field, item_text(*item),
              " must be among the faces dealt, and be there once");
      faces_ &= ~bit(hexagon);
    } else {
      require(tiles_[hexagon] > 0, field, "the game has only three tiles ", item_text(*item));
      tiles_.remove(hexagon);
    }
    return *item;
  }

  void read_faces() {
    const std::string letters = upper(dict_["faces"].text());
    for (std::string_view text = letters; !text.empty();) {
      const std::optional<int> item = take_item(text);
      if (!item || (faces_ & bit(hexagon_of(*item))) != 0)
        invalid("faces: they are hexagons, each once");
      faces_ |= bit(hexagon_of(*item));
    }
    state_.undealt_ = kEveryHexagon & ~faces_;
  }

  Expansion place_in(const DataField& field) {
    const std::string letters = upper(field.text());
    if (letters.empty() || letters == "*")
      return {.offered = {}, .lie = letters.empty() ? Expansion::kGone : Expansion::kBeside};
    std::string_view text = letters;
    Expansion place = {.offered = {},
                       .lie = text.starts_with('^') ? Expansion::kStacked : Expansion::kBeside};
    if (place.lie == Expansion::kStacked) text.remove_prefix(1);
    while (!text.empty()) {
      const int item = item_in(field, text);
      require(place.offered.count < kTilesADeal && (!is_expansion(item) || letters.size() == 3),
              field, "a place has up to four tiles, or else its face");
      place.offered.add(hexagon_of(item));
      if (is_expansion(item)) place.lie = Expansion::kFaceUp;
    }
    return place;
  }

  void read_display() {
    bool stacked = false;
    for (int index = 0;
         const DataField& field : exactly(dict_["display"], places_for(state_.players()))) {
      const Expansion place = state_.places_[index++] = place_in(field);
      require(!stacked || (place.lie == Expansion::kStacked && place.offered.count == 0), field,
              "the places after the stack's top are in the stack, and have no tiles");
      stacked = place.lie == Expansion::kStacked;
    }
  }

  void read_slot(const DataField& field, int slot, Board& board) {
    const std::string letters = upper(field.text());
    if (letters.empty() && slot > 0) return;
    std::string_view text = letters;
    const bool has_feature = text.starts_with('*');
    if (slot > 0) board.cover(slot, has_feature);
    if (has_feature) text.remove_prefix(1);
    for (const int space : Bits(has_feature ? ring_of(slot) : slot_spaces(slot))) {
      require(!text.empty(), field, "a slot has a center and six spaces around it");
      if (text.starts_with('.')) {
        text.remove_prefix(1);
      } else {
        board.put(item_in(field, text), space);
      }
    }
    require(text.empty(), field, "a slot has a center and six spaces around it");
    require(slot > 0 || has_feature, field, "the fountain is a *");
    require(
        count_bits(board.printed & slot_spaces(slot)) == static_cast<int>(slot > 0 && has_feature),
        field, "an expansion with a pavilion has one printed hexagon, and nothing else has any");
  }

  void read_board(const DataField& dict, Board& board) {
    board.score = static_cast<i16>(number_within(dict["score"], 0, kMaxScore));
    board.jokers = static_cast<u8>(number_within(dict["jokers"], 0, kStoredTiles));
    board.passed = dict["passed"].flag();
    const std::string storage = upper(dict["storage"].text());
    for (std::string_view text = storage; !text.empty();)
      board.store(item_in(dict["storage"], text));
    require(board.tile_room() >= 0 && board.expansion_room() >= 0, dict["storage"],
            "it holds 12 tiles and jokers, and 2 expansions");
    for (int slot = 0; const DataField& field : exactly(dict["garden"], kSlots))
      read_slot(field, slot++, board);
    for (int trait = 0; trait < kTraits; ++trait) {
      board.for_each_group(trait, [&](Spaces group) {
        require(board.all_differ(group), dict["garden"], "a group of ", trait_name(trait),
                " holds two like hexagons");
      });
    }
  }

  void read_bag() {
    state_.bag_ = tiles_;
    if (dict_["bag"].is(Data::Kind::kNull)) return;
    for (int hexagon = 0; const DataField& count : dict_["bag"].items()) {
      for (int extra = tiles_[hexagon] - number_within(count, 0, tiles_[hexagon]); extra > 0;
           --extra) {
        state_.bag_.remove(hexagon);
      }
      ++hexagon;
    }
  }

  void check_expansions() const {
    int face_down = (kLastRound - state_.round_) * places_for(state_.players());
    for (const Expansion& place : state_.places()) {
      face_down +=
          static_cast<int>(place.lie == Expansion::kStacked || place.lie == Expansion::kBeside);
    }
    require(count_bits(state_.undealt_) >= face_down, dict_["faces"], "too few are left for the ",
            face_down, " expansions that may still be turned up");
    require(state_.supply() >= 0, dict_["boards"],
            "with the stacks, they hold more than the game's 36 expansions");
  }

  void read_turn(Turn turn) {
    const auto before = state_.places_;
    state_.await_turn();
    require(state_.places_ == before, dict_["display"],
            "with no tile left to deal, the stack is turned up");
    require(turn.deal == state_.awaits_round(), dict_["turn"],
            "it is deal just before a round's first tiles");
    require(turn.seat || state_.marker_in_center(), dict_["turn"],
            "between rounds nobody has passed");
    if (!turn.end) return;
    require(state_.round_ == kLastRound && before == decltype(before){}, dict_["turn"],
            "the game ends after round 4, with an empty display");
    state_.phase_ = Phase::kOver;
  }

  // They are played, since they change nothing else. Those of a pass have had their effect.
  void read_steps() {
    const std::vector<DataField> steps = dict_["steps"].items();
    if (state_.mover().passed) {
      const Action last = steps.size() == 1 ? action_in(steps[0]) : 0;
      const Kind kind = move_of(last).kind;
      require(
          (kind == Kind::kPass || kind == Kind::kDiscard) && state_.has_mover() &&
              state_.mover().stored() != 0,
          dict_["steps"],
          "a seat that has passed moves only to discard, after one step: pass or its last discard");
      state_.steps_[state_.step_count_++] = last;
      state_.phase_ = Phase::kDiscard;
      return;
    }
    for (const DataField& step : steps) {
      const Action action = action_in(step);
      require(move_of(action).kind < Kind::kJokers && state_.allows(action), step,
              "it cannot be played here");
      state_.play(action);
      require(state_.is_mid_turn(), step, "it would finish the turn");
    }
  }

  static Action action_in(const DataField& field) {
    const std::string text = lower(field.text());
    for (int action = 0; action < kActions; ++action) {
      if (lower(text_of(static_cast<Action>(action))) == text) return static_cast<Action>(action);
    }
    invalid(field.name(), ": ", quote(field.text()), " is no move");
  }

  const DataField& dict_;
  std::vector<DataField> boards_;
  State state_;
  Tiles tiles_ = Tiles::all();  // Those not named so far,
  Hexagons faces_ = 0;          // and the dealt faces that are not.
};

State build_state(int /*variant*/, const DataField& dict) { return PositionReader(dict).read(); }

std::string format_position(const State& state) {
  std::vector<std::string> steps;
  for (const Action action : state.steps()) steps.push_back(text_of(action));
  std::string faces;
  for (const int face : Bits(kEveryHexagon & ~state.undealt())) faces += kHexagonNames[face];
  return concat(
      State::variant().name, ' ', state.round(), ' ',
      turn_text(state.is_over(), state.awaits_round(), state.to_move()), " p",
      state.next_starter() + 1, ' ', list_text(steps), ' ',
      join(places_for(state.players()), '/',
           [&](int index) { return place_text(state.places()[index]); }),
      ' ', join(kHexagons, ',', [&](int hexagon) { return concat(state.bag()[hexagon]); }), ' ',
      or_dash(faces), ' ',
      join(state.players(), ' ', [&](int seat) { return format_board(state.board(seat)); }));
}

}  // namespace azul::garden
