// What training asks of the core: samples from self-play, and the sparse half of a gradient step.
#include "batch/lanes/lanes.hpp"
#include "bind/arrays.hpp"
#include "eval/features.hpp"
#include "search/self_play.hpp"

namespace azul::bind {
namespace {

using namespace classic;
using namespace py::literals;

// Samples as the evaluation sees them, with seats in turn order.
struct Encoded {
  std::vector<Feature> seats;
  std::vector<Feature> table;
  std::vector<i16> leads;
  std::vector<u8> stages;
  std::vector<float> wins;
  std::vector<float> margins;
  std::vector<i16> totals;
  std::vector<float> edges;

  static int board_width(const State& state) {
    return state.variant().colored ? kColoredBoardFeatures : std::tuple_size_v<BoardFeatures>;
  }

  void add(const Sample<State>& sample, int width) {
    const State& state = sample.state;
    const int players = state.players();
    std::array<BoardFeatures, kMaxPlayers> boards{};
    std::array<Projection, kMaxPlayers> projections{};
    std::array<const Projection*, kMaxPlayers> pointers{};
    for (int turn = 0; turn < players; ++turn) {
      projections[turn] = project(state, (state.to_move() + turn) % players, boards[turn]);
      pointers[turn] = &projections[turn];
    }
    Situation situation{};
    describe(state, pointers, situation);

    table.insert(table.end(), situation.table.begin(), situation.table.end());
    stages.push_back(static_cast<u8>(situation.stage));
    for (int turn = 0; turn < players; ++turn) {
      seats.insert(seats.end(), boards[turn].begin(), boards[turn].begin() + width);
      seats.insert(seats.end(), situation.seats[turn].begin(), situation.seats[turn].end());
      leads.push_back(static_cast<i16>(azul::leads(situation.totals, players)[turn]));
      wins.push_back(sample.target.win[(state.to_move() + turn) % players]);
      margins.push_back(sample.target.margin[(state.to_move() + turn) % players]);
      if (players == 2) continue;
      seats.insert(seats.end(), situation.extras[turn].begin(), situation.extras[turn].end());
      totals.push_back(static_cast<i16>(situation.totals[turn]));
      edges.push_back(sample.target.edge[(state.to_move() + turn) % players]);
    }
  }
};

py::dict as_arrays(const std::vector<Encoded>& parts, py::ssize_t players, py::ssize_t width) {
  py::ssize_t count = 0;
  for (const Encoded& part : parts) count += std::ssize(part.stages);
  const auto join = [&parts]<class Number>(std::vector<Number> Encoded::* field,
                                           const std::vector<py::ssize_t>& shape) {
    Array<Number> array(shape);
    Number* out = array.mutable_data();
    for (const Encoded& part : parts) out = std::ranges::copy(part.*field, out).out;
    return array;
  };
  width += std::ssize(SeatFeatures{}) + (players == 2 ? 0 : std::ssize(ExtraFeatures{}));
  py::dict arrays("seats"_a = join(&Encoded::seats, {count, players, width}),
                  "table"_a = join(&Encoded::table, {count, std::tuple_size_v<TableFeatures>}),
                  "leads"_a = join(&Encoded::leads, {count, players}),
                  "stages"_a = join(&Encoded::stages, {count}),
                  "wins"_a = join(&Encoded::wins, {count, players}),
                  "margins"_a = join(&Encoded::margins, {count, players}));
  if (players > 2) {
    arrays["totals"] = join(&Encoded::totals, {count, players});
    arrays["edges"] = join(&Encoded::edges, {count, players});
  }
  return arrays;
}

int widest_board(const std::vector<State>& states) {
  if (states.empty()) refuse(Fault::kArgument, "no positions were given");
  int width = 0;
  for (const State& state : states) {
    check_players(states[0].players(), state);
    width = std::max(width, Encoded::board_width(state));
  }
  return width;
}

py::dict self_play(const std::shared_ptr<Evaluation<State>>& evaluation,
                   const std::vector<State>& starts, i64 games, i64 nodes, u64 seed, u64 first_game,
                   int threads) {
  const int width = widest_board(starts);
  check_players(evaluation->players(), starts[0]);
  std::vector<Encoded> parts(games);
  without_gil(threads, [&](Team& team) {
    std::atomic<i64> next = 0;
    team.run([&](int member) {
      SelfPlay<State> player(evaluation, nodes);
      // Each search has a team of its own, whose poll passes on this one's.
      Team alone(1, [&] {
        if (!team.keep_going(member)) alone.stop();
      });
      for (i64 index = next++; index < games && team.keep_going(member); index = next++) {
        const u64 game = first_game + static_cast<u64>(index);
        for (const auto& sample : player.play(starts[game % starts.size()], seed, game, alone)) {
          parts[index].add(sample, width);
        }
      }
    });
  });
  return as_arrays(parts, evaluation->players(), width);
}

py::dict encode(const std::vector<State>& states) {
  const int width = widest_board(states);
  std::vector<Encoded> parts(1);
  for (const State& state : states) parts[0].add({.state = state, .target = {}}, width);
  return as_arrays(parts, states[0].players(), width);
}

// The gradient of sums of feature rows. PyTorch's own sorts the features first, which takes longer
// than all the rest of a training step.
Array<float> scatter_rows(const Array<Feature>& features, const Array<float>& gradients,
                          Feature count) {
  if (features.ndim() != 2 || gradients.ndim() != 2 || gradients.shape(0) != features.shape(0)) {
    refuse(Fault::kArgument, "the gradients do not fit the features");
  }
  const py::ssize_t width = gradients.shape(1);
  Array<float> table({py::ssize_t{count}, width});
  float* rows = table.mutable_data();
  std::fill_n(rows, table.size(), 0.0F);
  for (py::ssize_t sum = 0; sum < features.shape(0); ++sum) {
    const float* gradient = gradients.data(sum);
    for (const Feature feature : std::span(features.data(sum), features.shape(1))) {
      if (feature >= count) refuse(Fault::kArgument, "there is no feature ", feature);
      if (feature == feature::kNone) continue;
      float* __restrict row = rows + feature * width;
      for (py::ssize_t column = 0; column < width; ++column) row[column] += gradient[column];
    }
  }
  return table;
}

}  // namespace

void bind_training(py::module_& module) {
  module.def("self_play", &self_play, "evaluation"_a.none(false), "starts"_a, "games"_a, "nodes"_a,
             "seed"_a, "first_game"_a, "threads"_a);
  module.def("encode", &encode, "states"_a);
  module.def("scatter_rows", &scatter_rows, "features"_a, "gradients"_a, "count"_a);
}

}  // namespace azul::bind
