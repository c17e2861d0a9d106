// Training samples as NumPy arrays: each with a row for each sample, and seats in turn order.
#pragma once

#include "bind/arrays.hpp"
#include "editions/classic/eval/seat_features.hpp"
#include "search/self_play.hpp"

namespace azul::bind {

class Samples {
 public:
  // Samples that are joined must be of one width, which is the most board features that they have.
  Samples(int players, int board_width) : players_(players), board_width_(board_width) {}

  static int board_width(const classic::State& state) {
    return state.variant().colored ? classic::kColoredBoardFeatures
                                   : std::tuple_size_v<classic::BoardFeatures>;
  }

  void add(const Sample<classic::State>& sample) {
    if (players_ == 2) {
      add_pair(sample.state);
    } else {
      add_seats(sample.state);
    }
    for (int turn = 0; turn < players_; ++turn) {
      const int seat = (sample.state.to_move() + turn) % players_;
      wins_.push_back(sample.target.win[seat]);
      margins_.push_back(sample.target.margin[seat]);
      edges_.push_back(sample.target.edge[seat]);
    }
  }

  // `parts` must not be empty.
  static py::dict joined(const std::vector<Samples>& parts) {
    using namespace classic;
    const py::ssize_t players = parts[0].players_;
    const py::ssize_t width = parts[0].board_width_;
    py::ssize_t count = 0;
    for (const Samples& part : parts) count += std::ssize(part.stages_);
    py::dict arrays;
    const auto join = [&]<class Number>(const char* name, std::vector<Number> Samples::* field,
                                        std::vector<py::ssize_t> shape) {
      shape.insert(shape.begin(), count);
      Array<Number> array(shape);
      Number* out = array.mutable_data();
      for (const Samples& part : parts) out = std::ranges::copy(part.*field, out).out;
      arrays[name] = array;
    };
    if (players == 2) {
      join("seats", &Samples::seats_, {players, width + std::ssize(PairInputs::SeatFeatures{})});
      join("table", &Samples::table_, {std::ssize(PairInputs::Situation{}.table)});
      join("leads", &Samples::points_, {players});
    } else {
      join("boards", &Samples::boards_, {players, width});
      join("cells", &Samples::cells_, {players, kColors, std::ssize(SeatInputs::CellFeatures{})});
      join("seats", &Samples::seats_, {players, std::ssize(SeatInputs::SeatFeatures{})});
      join("colors", &Samples::table_, {kColors, std::ssize(SeatInputs::ColorFeatures{})});
      join("picks", &Samples::picks_, {players});
      join("totals", &Samples::points_, {players});
      join("edges", &Samples::edges_, {players});
    }
    join("stages", &Samples::stages_, {});
    join("wins", &Samples::wins_, {players});
    join("margins", &Samples::margins_, {players});
    return arrays;
  }

 private:
  using Features = std::vector<classic::Feature>;

  static void append(Features& features, std::span<const classic::Feature> more) {
    features.insert(features.end(), more.begin(), more.end());
  }

  template <class Inputs>
  typename Inputs::Situation describe(const classic::State& state,
                                      std::array<typename Inputs::Features, kMaxPlayers>& boards) {
    std::array<typename Inputs::View, kMaxPlayers> views{};
    std::array<const typename Inputs::View*, kMaxPlayers> pointers{};
    for (int turn = 0; turn < players_; ++turn) {
      views[turn] = Inputs::view(state, (state.to_move() + turn) % players_, boards[turn]);
      pointers[turn] = &views[turn];
    }
    typename Inputs::Situation situation{};
    Inputs::describe(state, pointers, situation);
    stages_.push_back(static_cast<u8>(situation.stage));
    return situation;
  }

  void add_pair(const classic::State& state) {
    std::array<classic::BoardFeatures, kMaxPlayers> boards{};
    const auto situation = describe<classic::PairInputs>(state, boards);
    append(table_, situation.table);
    for (int turn = 0; turn < 2; ++turn) {
      append(seats_, std::span(boards[turn]).first(board_width_));
      append(seats_, situation.seats[turn]);
      points_.push_back(static_cast<i16>(leads(situation.totals, 2)[turn]));
    }
  }

  void add_seats(const classic::State& state) {
    std::array<classic::SeatInputs::Features, kMaxPlayers> boards{};
    const auto situation = describe<classic::SeatInputs>(state, boards);
    for (const auto& color : situation.colors) append(table_, color);
    for (int turn = 0; turn < players_; ++turn) {
      append(boards_, std::span(boards[turn].board).first(board_width_));
      for (const auto& color : boards[turn].cells) append(cells_, color);
      append(seats_, situation.seats[turn]);
      picks_.push_back(situation.picks[turn]);
      points_.push_back(static_cast<i16>(situation.totals[turn]));
    }
  }

  int players_;
  int board_width_;
  Features boards_;
  Features cells_;
  Features seats_;
  Features table_;
  Features picks_;
  std::vector<i16> points_;  // Leads for two players, and totals for more.
  std::vector<u8> stages_;
  std::vector<float> wins_;
  std::vector<float> margins_;
  std::vector<float> edges_;
};

}  // namespace azul::bind
