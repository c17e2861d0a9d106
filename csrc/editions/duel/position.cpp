// Position text, and the checks that keep every position that reads playable to its end.
#include "editions/duel/text.hpp"

namespace azul::duel {
namespace {

constexpr std::array<std::string_view, 15> kSteps = {
    "",        "draw",   "keep",   "set",    "under",  "stack-1", "stack-2", "stack-3",
    "stack-4", "tile-1", "tile-2", "tile-3", "tile-4", "tile-5",  "tile-6"};
constexpr int kFirstStackStep = 5;
constexpr int kFirstTileStep = kFirstStackStep + kSmallFactories;
constexpr std::array<std::string_view, 4> kSeers = {"", "1", "2", "12"};

std::string names_text(u32 bits, std::span<const std::string_view> names) {
  std::vector<std::string> items;
  for (const int index : Bits(bits)) items.emplace_back(names[index]);
  return list_text(items);
}

std::string chips_text(Chips chips) {
  std::vector<std::string> items;
  for (int kind = 0; kind < kChipKinds; ++kind) {
    items.insert(items.end(), chips[kind], std::string(kChips[kind]));
  }
  return list_text(items);
}

std::string pile_text(const Pile& pile) {
  std::vector<std::string> items;
  for (const Plate plate : pile) {
    if (plate.has_face()) {
      items.push_back(concat(kPlates[plate.dealt], kSeers[plate.seers]));
    } else {
      items.emplace_back(plate.is_untouched() ? "X" : kBacks[plate.back()]);
    }
  }
  return list_text(items);
}

std::string row_text(const Dome& dome, int row) {
  std::string text(kLines, '.');
  for (const int space : Bits(dome.filled & row_spaces(row))) {
    text[space % kLines] =
        (dome.specials & bit(space)) != 0 ? 'S' : Palette::kLetters[dome.color_at(space)];
  }
  return text;
}

std::string format_board(const Board& board) {
  const Dome& dome = board.dome;
  const auto plate = [&](int slot) {
    if (dome.plates[slot] == Dome::kNoPlate) return std::string();
    return concat(kPlates[dome.plates[slot]], digit(corner_of(dome.first_space_of(slot))));
  };
  const auto line = [&](int row) {
    return std::string(board.counts[row], Palette::kLetters[board.colors[row]]);
  };
  return concat(board.score, ':', join(kSlots, '/', plate), ':',
                join(kLines, '/', [&](int row) { return row_text(dome, row); }), ':',
                join(kLines, '/', line), ':', board.floor, ':', chips_text(board.chips), ':',
                board.chips_taken);
}

std::string step_text(const State& state) {
  const std::string_view name = kPhaseNames[static_cast<int>(state.phase())];
  if (state.phase() == Phase::kStack) return concat(name, '-', state.at());
  if (state.phase() == Phase::kTile) return concat(name, '-', state.at() + 1);
  return std::string(is_one_of(name, kSteps) ? name : "-");
}

void read_tiles(Dome& dome, const DataField& field) {
  const std::vector<DataField> rows = exactly(field, kLines);
  for (int row = 0; row < kLines; ++row) {
    const std::string text = upper(rows[row].text());
    require(text.size() == kLines, rows[row], "a row has six spaces");
    for (int column = 0; column < kLines; ++column) {
      const auto color = static_cast<int>(Palette::kLetters.find(text[column]));
      if (color < 0) continue;
      require((dome.open(row, color) & bit(row * kLines + column)) != 0, rows[row], "column ",
              column + 1, " has no space for ", Palette::kNames[color]);
      dome.put(row * kLines + column, color);
    }
  }
  for (int row = 0; row < kLines; ++row) {
    require(upper(rows[row].text()) == row_text(dome, row), rows[row],
            "an S lies on each special space whose plate is otherwise full, and nowhere else");
  }
}

}  // namespace

class PositionReader {
 public:
  explicit PositionReader(const DataField& dict)
      : dict_(dict), boards_(exactly(dict["boards"], kSeats)) {}

  State read() {
    state_.round_ = static_cast<u8>(number_within(dict_["round"], 1, kLastRound));
    for (int seat = 0; seat < kSeats; ++seat) read_board(boards_[seat], state_.boards_[seat]);
    read_turn();
    read_factories();
    read_chips();
    read_plates();
    read_tablets();
    TableDescription<Tiles> table;
    table.bag = counts_or_none<Tiles>(dict_["bag"]);
    state_.bag_ = table.checked_bag(state_.shown());
    check_rounds();
    check_step();
    state_.due_ = state_.find_due();
    return state_;
  }

 private:
  // Each plate has one place.
  int plate_in(const DataField& field, std::string_view name) {
    const std::optional<int> face = index_of(name, kPlates);
    if (!face) invalid(field.name(), ": there is no plate ", quote(name));
    require(((state_.undealt_ >> *face) & 1) != 0, field, kPlates[*face], " is there twice");
    state_.undealt_ &= ~(1U << *face);
    return *face;
  }

  Chips chips_in(const DataField& list) {
    Chips chips;
    for (const DataField& item : list.items()) chips += Chips::of(chip_in(item));
    return chips;
  }

  int chip_in(const DataField& field) {
    const int kind = name_in(field, kChips);
    require(chips_[kind] < kCopiesOfAChip, field, "the game has only two chips ", kChips[kind]);
    chips_ += Chips::of(kind);
    return kind;
  }

  void read_board(const DataField& dict, Board& board) {
    board.score = static_cast<i16>(number_within(dict["score"], 0, kMaxScore));
    board.floor = static_cast<u8>(number_within(dict["floor"], 0, kFloorSpaces));
    board.chips = chips_in(dict["chips"]);
    board.chips_taken = static_cast<u8>(number_within(dict["chips_taken"], 0, kChipsARound));
    for (int slot = 0; const DataField& plate : exactly(dict["plates"], kSlots)) {
      if (const std::string_view text = plate.text(); !text.empty()) {
        const int corner = text.back() - '1';
        require(corner >= 0 && corner < 4, plate, "a plate is followed by its corner, 1 to 4");
        board.dome.set(plate_in(plate, text.substr(0, text.size() - 1)),
                       first_space(slot) + kCornerOffsets[corner]);
      }
      ++slot;
    }
    read_tiles(board.dome, dict["dome"]);
    for (int row = 0; const DataField& line : exactly(dict["lines"], kLines)) {
      const auto tiles = heap_within<Tiles>(line, row + 1);
      require(count_bits(tiles.colors()) <= 1, line, "a line holds one color");
      board.receive(row++, tiles.empty() ? 0 : tiles.outcome_at(0), tiles.size());
    }
  }

  void read_turn() {
    const Turn turn = turn_in(dict_["turn"], kSeats);
    const int step = name_in(dict_["step"], kSteps);
    state_.next_starter_ = static_cast<u8>(seat_in(dict_["next_starter"], kSeats));
    state_.marker_in_center_ = dict_["marker_in_center"].flag();
    require(turn.seat || step == 0, dict_["step"], "there is one only in a seat's turn");
    state_.to_move_ =
        static_cast<u8>(turn.seat.value_or(state_.is_setting_up() ? 1 : state_.next_starter_));
    if (!turn.seat) {
      state_.phase_ = turn.end ? Phase::kOver : Phase::kDeal;
    } else if (step >= kFirstStackStep) {
      state_.phase_ = step < kFirstTileStep ? Phase::kStack : Phase::kTile;
      state_.at_ =
          static_cast<u8>(step - (step < kFirstTileStep ? kFirstStackStep - 1 : kFirstTileStep));
    } else {
      state_.phase_ = step == 0 ? Phase::kDraft : static_cast<Phase>(step + 1);
    }
  }

  void read_factories() {
    const std::vector<DataField> suns = exactly(dict_["factories"], kSuns);
    const std::vector<DataField> moons = exactly(dict_["moons"], kSmallFactories);
    state_.suns_[kLarge] = heap_within<Tiles>(suns[kLarge], kLargeSun);
    state_.large_moon_ =
        heap_within<Tiles>(dict_["center"], state_.suns_[kLarge].empty() ? kLargeSun - 1 : 0);
    for (int factory = 1; factory < kSuns; ++factory) {
      const Tiles sun = state_.suns_[factory] = heap_within<Tiles>(suns[factory], kTilesPerFactory);
      const DataField& moon = moons[factory - 1];
      const bool stacking = state_.phase_ == Phase::kStack && state_.at_ == factory;
      require(!stacking || (count_bits(sun.colors()) > 1 && sun.size() < kTilesPerFactory),
              suns[factory], "at a stack step it holds the 2 or 3 tiles left, of several colors");
      heap_within<Tiles>(moon, stacking || sun.empty() ? kTilesPerFactory - 1 - sun.size() : 0);
      for (int shift = 0; const char letter : upper(moon.text())) {
        state_.moons_[factory - 1] |=
            static_cast<u16>((Palette::kLetters.find(letter) + 1) << shift);
        shift += 3;
      }
    }
  }

  void read_chips() {
    int turned = 0;
    int taken = 0;
    for (int factory = 1; const DataField& chip : exactly(dict_["chips"], kSmallFactories)) {
      if (upper(chip.text()) != "X") {
        require(state_.suns_[factory].empty() && state_.moon(factory) == 0, chip,
                "it lies face down while its factory has tiles");
        state_.chips_[factory - 1] = static_cast<u8>(chip.text().empty() ? kTaken : chip_in(chip));
        ++turned;
        taken += static_cast<int>(chip.text().empty());
      }
      ++factory;
    }
    state_.unturned_ = chips_in(dict_["unturned"]);
    state_.spent_ = chips_in(dict_["spent"]);
    const int left = kSmallFactories * (kLastRound + 1 - state_.round_) - turned;
    require(state_.unturned_.size() == left, dict_["unturned"], "there must be ", left);
    require(state_.boards_[0].chips_taken + state_.boards_[1].chips_taken == taken, dict_["chips"],
            "as many are gone as the seats have taken in this round");
    require(state_.phase_ != Phase::kDeal || turned == 0, dict_["chips"],
            "they lie face down before the deal");
  }

  Pile pile_in(const DataField& list) {
    Pile pile;
    for (const DataField& item : list.items()) {
      require(++plates_ <= kPlateCount, list, "the game has only ", kPlateCount, " plates");
      const std::string text = upper(item.text());
      if (const std::optional<int> back = index_of(text, kBacks); back || text == "X") {
        pile.put_under({static_cast<u8>(back ? Plate::kFirstBack + *back : Plate::kUntouched)});
        continue;
      }
      const int face = plate_in(item, text.substr(0, 4));
      const int seers = index_of(text.substr(4), kSeers).value_or(0);
      require(seers != 0, item, "a face is followed by the seats that know it: 1, 2 or 12");
      pile.put_under({static_cast<u8>(face), static_cast<u8>(seers)});
    }
    return pile;
  }

  void read_plates() {
    for (const DataField& item : dict_["display"].items())
      state_.display_ |= 1U << plate_in(item, item.text());
    require(count_bits(state_.display_) <= kDisplayed, dict_["display"],
            "it holds at most 3 plates");
    plates_ = kPlateCount - count_bits(state_.undealt_);
    state_.stack_ = pile_in(dict_["stack"]);
    state_.hand_ = pile_in(dict_["hand"]);
    require(plates_ == kPlateCount, dict_["stack"], "the game has ", kPlateCount, " plates, not ",
            plates_);
    for (int back = 0; back < 2; ++back) {
      const Plate dealt = {.dealt = static_cast<u8>(Plate::kFirstBack + back)};
      const auto left = count_bits(state_.undealt_ & kPlatesWithBack[back]) -
                        std::ranges::count(state_.stack_, dealt) -
                        std::ranges::count(state_.hand_, dealt);
      require(left >= 0, dict_["stack"], "only nine plates have each back");
      state_.untouched_[back] = static_cast<u8>(left);
    }
    require(!state_.tops_up() || !state_.stack_.top().has_face(), dict_["stack"],
            "its top plate belongs in the display");
  }

  void read_tablets() {
    std::vector<int> faces;
    for (const DataField& item : dict_["tablets"].items()) {
      state_.tablets_ |= static_cast<u8>(1 << faces.emplace_back(name_in(item, kTablets)));
    }
    const bool first = state_.round_ == 1 && state_.phase_ == Phase::kDeal;
    require((faces.empty() && first) || tablets_fault(faces).empty(), dict_["tablets"],
            tablets_fault(faces));
  }

  // Whether the plates and the table fit the round and how far it is.
  void check_rounds() const {
    const State& state = state_;
    const bool before = state.phase_ == Phase::kDeal;
    const int owed = state.round_ == kLastRound ? 0 : 2;
    if (state.is_setting_up()) {
      const int second = state.board(1).dome.plate_count;
      require(
          state.round_ == 1 && second <= static_cast<int>(!before) &&
              state.to_move_ == 1 - second && state.next_starter_ == 0 && state.marker_in_center_ &&
              (before || state.phase_ == Phase::kDraft || state.phase_ == Phase::kSet) &&
              state.hand_.size() <= 1,
          dict_["turn"], "after the first deal seat 2 sets a plate, and then seat 1, which starts");
    }
    for (int seat = 0; seat < kSeats && !state.is_setting_up(); ++seat) {
      require(state.plates_owed(seat) >= (before ? owed : 0) && state.plates_owed(seat) <= owed &&
                  (state.round_ > 1 || !before),
              boards_[seat]["plates"],
              "a seat sets one plate, and then two in each of rounds 1 to 4");
    }
    const bool idle = state.table().empty() && state.marker_in_center_ &&
                      state.board(0).floor == 0 && state.board(1).floor == 0;
    require(idle || (!before && !state.is_over()), dict_["turn"],
            "between rounds the table and the floors hold only the marker");
  }

  void check_step() const {
    const State& state = state_;
    const Phase phase = state.phase_;
    const bool drafting = state.can_act(0) || state.can_act(1);
    const bool has_plates = phase >= Phase::kDraw && phase <= Phase::kUnder;
    require(phase != Phase::kDraft || state.can_act(state.to_move_), dict_["turn"],
            "this seat has nothing to take");
    require((phase != Phase::kTile && phase != Phase::kOver) || !drafting, dict_["turn"],
            "tiles, chips or plates are still to be taken");
    require(phase != Phase::kOver || state.round_ == kLastRound, dict_["turn"],
            "the game ends after round 5");
    require(has_plates ? state.hand_.size() > static_cast<int>(phase == Phase::kUnder)
                       : state.hand_.empty(),
            dict_["hand"],
            "it holds plates at the steps draw, keep and set, and two or more at under");
    require(!has_plates || phase == Phase::kUnder || state.plates_owed(state.to_move_) > 0,
            dict_["hand"], "this seat takes no more plates in this round");
    for (const Plate plate : state.hand_) {
      require(phase == Phase::kDraw || plate.seen_by(state.to_move_) == plate, dict_["hand"],
              "the mover has looked at these plates");
    }
    require(phase != Phase::kSet || state.hand_.top().seers == 3, dict_["hand"],
            "both seats know the plate to be set");

    const Board& board = state.mover();
    const int most = phase == Phase::kTile ? kChipsATile * board.gaps(state.at_) : 0;
    require(state.spent_.size() <= most, dict_["spent"], "at most ", most, " can be spent here");
    require(phase != Phase::kTile ||
                (board.open(state.at_) != 0 && board.pays(state.at_, board.chips + state.spent_)),
            dict_["step"], "that line has no space, or cannot be finished");
  }

  const DataField& dict_;
  std::vector<DataField> boards_;
  State state_ = State(0, kSeats);
  Chips chips_;     // All that are named so far,
  int plates_ = 0;  // and likewise.
};

State build_state(int /*variant*/, const DataField& dict) { return PositionReader(dict).read(); }

std::string format_position(const State& state) {
  const auto moon = [&](int index) {
    std::string text;
    for (u32 stack = state.moon(index + 1); stack != 0; stack >>= 3)
      text += Palette::kLetters[(stack & 7) - 1];
    return text;
  };
  const auto chip = [&](int index) {
    const int kind = state.chip(index + 1);
    return kind < kChipKinds ? std::string(kChips[kind])
                             : std::string(kind == kFaceDown ? 1 : 0, 'X');
  };
  return concat(State::variant().name, ' ', state.round(), ' ',
                turn_text(state.is_over(), state.phase() == Phase::kDeal, state.to_move()), ' ',
                step_text(state), ' ', format_table(state), ' ', join(kSmallFactories, '/', moon),
                ' ', join(kSmallFactories, '/', chip), ' ', format_bag(state.bag()), ' ',
                chips_text(state.unturned()), ' ', names_text(state.tablets(), kTablets), ' ',
                names_text(state.display(), kPlates), ' ', pile_text(state.stack()), ' ',
                pile_text(state.hand()), ' ', chips_text(state.spent()), ' ',
                format_board(state.board(0)), ' ', format_board(state.board(1)));
}

}  // namespace azul::duel
