// What training asks of the core: samples from self-play, and gradients.
#include "editions/classic/eval/training.hpp"
#include "bind/edition_type.hpp"
#include "editions/classic/bind/learning.hpp"
#include "editions/classic/bind/samples.hpp"
#include "editions/classic/eval/seat_gradient.hpp"

namespace azul::bind {
namespace {

using namespace classic;
using namespace py::literals;

std::vector<State> own_states(const py::sequence& objects) {
  const py::tuple held(objects);
  std::vector<State> states;
  for (const AnyState* state : states_in(held)) states.push_back(own<Edition>(*state));
  return states;
}

int widest_board(const std::vector<State>& states) {
  int width = 0;
  for (const State& state : states) {
    check_players(states[0].players(), state);
    width = std::max(width, Samples::board_width(state));
  }
  return width;
}

py::dict self_play(const std::shared_ptr<AnyEvaluation>& any, const py::sequence& objects,
                   i64 games, i64 nodes, u64 seed, u64 first_game, int threads) {
  const auto evaluation = std::dynamic_pointer_cast<const Evaluation<State>>(any);
  if (!evaluation) refuse(Fault::kArgument, "this evaluation is not for ", Edition::kTitle);
  const std::vector<State> starts = own_states(objects);
  const int width = widest_board(starts);
  check_players(evaluation->players(), starts[0]);
  std::vector<Samples> parts(std::max<i64>(games, 1), Samples(evaluation->players(), width));
  without_gil(threads, [&](Team& team) {
    self_play_games(evaluation, starts,
                    {.games = games, .nodes = nodes, .seed = seed, .first = first_game}, team,
                    [&parts](i64 index, const Sample<State>& sample) { parts[index].add(sample); });
  });
  return Samples::joined(parts);
}

py::dict encode(const py::sequence& objects) {
  const std::vector<State> states = own_states(objects);
  const int width = widest_board(states);
  std::vector<Samples> parts(1, Samples(states[0].players(), width));
  for (const State& state : states) parts[0].add({.state = state, .target = {}});
  return Samples::joined(parts);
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
  if (const Feature most = highest(std::span(features.data(), features.size())); most >= count) {
    refuse(Fault::kArgument, "there is no feature ", most);
  }
  for (py::ssize_t sum = 0; sum < features.shape(0); ++sum) {
    add_to_rows(std::span(features.data(sum), features.shape(1)),
                std::span(gradients.data(sum), width), rows);
  }
  return table;
}

// Samples come from files, so every feature is checked against the rows of its table.
const Feature* features_in(const py::dict& batch, const char* name, Shape shape, int rows) {
  const auto* features = readable<Feature>(batch[name], name, shape);
  const Feature most = highest(std::span(features, batch[name].cast<py::array>().size()));
  if (most >= rows) refuse(Fault::kArgument, "there is no feature ", most, " of ", name);
  return features;
}

std::vector<SeatSample> seat_samples(const py::dict& batch, py::handle weights) {
  const auto boards = batch["boards"].cast<py::array>();
  if (boards.ndim() != 3 || boards.shape(1) < 3 || boards.shape(1) > kMaxPlayers) {
    refuse(Fault::kArgument, "the samples are not of three or four players");
  }
  const i64 count = boards.shape(0);
  const i64 players = boards.shape(1);
  const i64 width = boards.shape(2);
  constexpr i64 kCells = std::tuple_size_v<SeatInputs::CellFeatures>;
  constexpr i64 kSeats = std::tuple_size_v<SeatInputs::SeatFeatures>;
  constexpr i64 kOfColor = std::tuple_size_v<SeatInputs::ColorFeatures>;
  const auto* board = features_in(batch, "boards", {count, players, width}, kBoardRows);
  const auto* cells = features_in(batch, "cells", {count, players, kColors, kCells}, kCellRows);
  const auto* seats = features_in(batch, "seats", {count, players, kSeats}, seat_feature::kEnd);
  const auto* colors =
      features_in(batch, "colors", {count, kColors, kOfColor}, color_feature::kEnd);
  const auto* picks = features_in(batch, "picks", {count, players}, color_feature::kEnd);
  const auto* stages = readable<u8>(batch["stages"], "stages", {count});
  const auto* totals = readable<i16>(batch["totals"], "totals", {count, players});
  const auto* wins = readable<float>(batch["wins"], "wins", {count, players});
  const auto* margins = readable<float>(batch["margins"], "margins", {count, players});
  const auto* edges = readable<float>(batch["edges"], "edges", {count, players});
  const auto* weight = readable<float>(weights, "weights", {count});

  std::vector<SeatSample> samples;
  samples.reserve(count);
  for (i64 index = 0; index < count; ++index) {
    if (stages[index] >= kStages)
      refuse(Fault::kArgument, "there is no stage ", int{stages[index]});
    const i64 seat = index * players;
    samples.push_back({.players = static_cast<int>(players),
                       .board_width = static_cast<int>(width),
                       .stage = stages[index],
                       .weight = weight[index],
                       .boards = board + seat * width,
                       .cells = cells + seat * kColors * kCells,
                       .seats = seats + seat * kSeats,
                       .colors = colors + index * kColors * kOfColor,
                       .picks = picks + seat,
                       .totals = totals + seat,
                       .wins = wins + seat,
                       .margins = margins + seat,
                       .edges = edges + seat});
  }
  return samples;
}

double seat_gradient(const py::dict& arrays, const py::dict& batch, py::handle weights,
                     const py::dict& gradients, std::optional<std::string_view> cpu) {
  SeatArrays<const float, const float> from;
  from.for_each([&](auto& span, const char* name, Shape shape) {
    span = {readable<float>(arrays[name], name, shape), size_of(shape)};
  });
  SeatArrays<float, float> to;
  to.for_each([&](auto& span, const char* name, Shape shape) {
    span = {writable<float>(gradients[name], name, shape), size_of(shape)};
  });
  return add_seat_gradient(from, seat_samples(batch, weights), to,
                           cpu ? cpu_up_to(*cpu) : chosen_cpu());
}

py::dict seat_shapes() {
  py::dict shapes;
  SeatNetwork::Arrays().for_each([&](auto&, const char* name, Shape shape) {
    shapes[name] =
        tuple_of(static_cast<int>(shape.size()), [&](int axis) { return shape.begin()[axis]; });
  });
  return shapes;
}

}  // namespace

void bind_training(py::module_& module) {
  module.def("self_play", &self_play, "evaluation"_a.none(false), "starts"_a, "games"_a, "nodes"_a,
             "seed"_a, "first_game"_a, "threads"_a);
  module.def("encode", &encode, "states"_a);
  module.def("scatter_rows", &scatter_rows, "features"_a, "gradients"_a, "count"_a);
  module.def("seat_gradient", &seat_gradient, "arrays"_a, "batch"_a, "weights"_a, "gradients"_a,
             "cpu"_a = py::none());
  module.attr("SEAT_SHAPES") = seat_shapes();
}

}  // namespace azul::bind
