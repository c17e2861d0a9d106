// Position text, and the checks that keep every position that reads playable to its end.
#include "editions/sintra/text.hpp"

namespace azul::sintra {
namespace {

std::string letters_in(Nibbles panes) {
  std::string text;
  for (int color = 0; color < kColors; ++color) {
    text.append(count_of(panes, color), Palette::kLetters[color]);
  }
  return text;
}

std::string format_board(const Board& board) {
  const auto face = [&](int window) {
    return std::string(board.faces[window] == kNoFace ? "" : kFaces[board.faces[window]]);
  };
  const auto panes = [&](int window) {
    const Nibbles wild = board.panes(window) - board.matched(window);
    return concat(letters_in(board.matched(window)), wild == 0 ? "" : "+", letters_in(wild));
  };
  const auto frames = [&](int window) {
    std::string text;
    for (int colors = board.frames[window]; colors != 0; colors >>= 3) {
      text += Palette::kLetters[(colors & 7) - 1];
    }
    return text;
  };
  return concat(board.score, ':', board.glass, ':', board.glazier + 1, ':',
                board.set == kNoSet ? "-" : kSets[board.set], ':', join(kWindows, '/', face), ':',
                join(kWindows, '/', panes), ':', join(kWindows, '/', frames));
}

int color_of_letter(char letter) { return static_cast<int>(Palette::kLetters.find(letter)); }

void read_window(Board& board, int window, const DataField& strip, const DataField& frames) {
  require(frames.text().size() <= 2, frames, "a window holds at most 2 panes");
  for (const char letter : upper(frames.text())) board.glaze(window, color_of_letter(letter));
  const int filled = board.filled_frames(window);
  if (board.set == kNoSet || filled == 2) {
    require(strip.text().empty() && (board.set != kNoSet || filled == 0), strip,
            "a full window has no strip, and a board without a set has no strips or panes");
    return;
  }
  const int face = face_named(upper(strip.text()));
  require(face != kNoFace, strip, "no strip has the face ", quote(strip.text()));
  require(face < kFirstJokerFace || filled == 1, strip, "the joker face starts hidden");
  board.lay(window, face);
}

void read_panes(Board& board, int window, const DataField& panes) {
  bool wild = false;
  for (const char letter : upper(panes.text())) {
    if (letter == '+') {
      require(!std::exchange(wild, true), panes, "it has two + signs");
      continue;
    }
    const int color = color_of_letter(letter);
    require(count_of(board.free[window], wild ? kJoker : color) > 0, panes, "the strip has no ",
            wild ? "joker" : Palette::kNames[color], " space left for one of these");
    board.put(window, color, static_cast<int>(!wild), static_cast<int>(wild));
  }
}

Board read_board(const DataField& dict) {
  Board board;
  board.score = static_cast<i16>(number_within(dict["score"], -kScoreLimit, kScoreLimit));
  board.glass = static_cast<u8>(number_within(dict["glass"], 0, 255));
  board.glazier = static_cast<u8>(number_within(dict["glazier"], 1, kWindows) - 1);
  if (!dict["set"].text().empty()) board.set = static_cast<u8>(name_in(dict["set"], kSets));
  const auto strips = exactly(dict["strips"], kWindows);
  const auto panes = exactly(dict["panes"], kWindows);
  const auto windows = exactly(dict["windows"], kWindows);
  for (int window = 0; window < kWindows; ++window) {
    read_window(board, window, strips[window], windows[window]);
  }
  const std::string fault = strips_fault(board.set, board.faces);
  require(fault.empty(), dict["strips"], fault);
  for (int window = 0; window < kWindows; ++window) read_panes(board, window, panes[window]);
  return board;
}

}  // namespace

class PositionReader {
 public:
  PositionReader(int variant, const DataField& dict)
      : dict_(dict),
        boards_(dict["boards"].items()),
        state_(variant, checked_players(boards_.size())) {}

  State read() {
    const int players = state_.players();
    const Turn turn = turn_in(dict_["turn"], players);
    const auto table = table_in<Tiles>(dict_, players);
    state_.round_ = static_cast<u8>(number_within(dict_["round"], 1, kLastRound));
    state_.next_starter_ = static_cast<u8>(table.next_starter);
    state_.to_move_ = static_cast<u8>(turn.seat.value_or(table.next_starter));
    state_.marker_in_center_ = table.marker_in_center;
    const auto sources = table.checked_sources(players);
    for (int source = 0; source <= state_.factories(); ++source) {
      state_.set_source(source, sources[source]);
    }
    read_boards();
    read_phase(turn);
    read_step();
    state_.bag_ = table.checked_bag(state_.shown());
    check_supply();
    return state_;
  }

 private:
  void read_boards() {
    u32 sets = 0;
    for (int seat = 0; seat < state_.players(); ++seat) {
      const Board& board = state_.boards_[seat] = read_board(boards_[seat]);
      if (board.set == kNoSet) continue;
      require(((sets >> board.set) & 1) == 0 && count_bits(sets) == seat, boards_[seat]["set"],
              "the seats get different sets, in their order");
      sets |= 1U << board.set;
    }
  }

  void read_phase(Turn turn) {
    const std::string bonus = upper(dict_["bonus"].text());
    const bool has_strips = state_.seats_with_strips() == state_.players();
    if (bonus.empty()) {
      require(turn.deal && state_.round_ == 1, dict_["bonus"], "only the set-up goes without it");
      state_.phase_ = has_strips ? Phase::kBonus : Phase::kStrips;
    } else {
      require(bonus_fault(bonus).empty(), dict_["bonus"], bonus_fault(bonus));
      require(has_strips, dict_["bonus"], "it is dealt after every seat's strips");
      std::ranges::transform(bonus, state_.bonus_.begin(), color_of_letter);
      state_.phase_ = turn.deal ? Phase::kDeal : Phase::kDraft;
    }
    if (turn.end) state_.phase_ = Phase::kOver;
    require(!turn.end || state_.round_ == kLastRound, dict_["turn"], "the game ends after round 6");
    require(turn.seat || (state_.table().empty() && state_.marker_in_center_), dict_["turn"],
            "between rounds the table holds only the marker");
  }

  // Held panes make a joker step, and a full strip a keep step.
  void read_step() {
    const Board& mover = state_.mover();
    if (const auto held = heap_within<Tiles>(dict_["held"], 2); !held.empty()) {
      const int color = held.outcome_at(0);
      const Nibbles spaces = mover.free[mover.glazier];
      require(state_.has_mover() && held[color] == held.size() && count_of(spaces, color) > 0 &&
                  count_of(spaces, kJoker) >= held.size(),
              dict_["held"], "the strip at the mover's glazier offers no choice of spaces for it");
      state_.held_color_ = static_cast<u8>(color);
      state_.held_count_ = static_cast<u8>(held.size());
      state_.phase_ = Phase::kJoker;
    }
    if (state_.phase_ == Phase::kDraft && is_full(mover, mover.glazier))
      state_.phase_ = Phase::kKeep;
    for (int seat = 0; seat < state_.players(); ++seat) {
      for (int window = 0; window < kWindows; ++window) {
        const bool due =
            state_.phase_ == Phase::kKeep && seat == state_.to_move() && window == mover.glazier;
        require(due || !is_full(state_.board(seat), window), boards_[seat]["panes"],
                "only the strip at the mover's glazier can be full");
      }
    }
    require(state_.phase_ != Phase::kDraft || !state_.table().empty(), dict_["turn"],
            "the table is empty, so it must be deal or end");
  }

  static bool is_full(const Board& board, int window) {
    return board.faces[window] != kNoFace && board.free[window] == 0;
  }

  void check_supply() const {
    require(state_.has_bonus_colors() || state_.bag_ == Tiles::all(), dict_["bag"],
            "it holds every pane until the bonus colors are dealt");
    require(state_.phase_ != Phase::kDeal || state_.shown() != Tiles::all(), dict_["bag"],
            "no pane is left to deal");
    // Each round brings its panes and the marker, and each of those can cost one step.
    const int rounds = state_.round_ - static_cast<int>(state_.needs_deal());
    const int to_come =
        state_.table().size() + static_cast<int>(state_.has_mover() && state_.marker_in_center_);
    const int most = rounds * (state_.factories() * kTilesPerFactory + 1) - to_come;
    for (int seat = 0; seat < state_.players(); ++seat) {
      number_within(boards_[seat]["glass"], 0, most);
    }
  }

  const DataField& dict_;
  std::vector<DataField> boards_;
  State state_;
};

State build_state(int variant, const DataField& dict) {
  return PositionReader(variant, dict).read();
}

std::string format_position(const State& state) {
  std::string bonus;
  for (int round = 1; round <= kLastRound && state.has_bonus_colors(); ++round) {
    bonus += Palette::kLetters[state.bonus_color(round)];
  }
  return concat(
      state.variant().name, ' ', state.round(), ' ',
      turn_text(state.is_over(), state.needs_deal(), state.to_move()), ' ', format_table(state),
      ' ', format_bag(state.bag()), ' ', or_dash(bonus), ' ', or_dash(format_tiles(state.held())),
      ' ', join(state.players(), ' ', [&](int seat) { return format_board(state.board(seat)); }));
}

}  // namespace azul::sintra
