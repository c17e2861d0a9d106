// Evaluations, made from arrays of weights.
#include "bind/arrays.hpp"
#include "editions/classic/bind/learning.hpp"
#include "editions/classic/eval/linear.hpp"
#include "editions/classic/eval/network.hpp"
#include "editions/classic/eval/seat_network.hpp"

namespace azul::bind {
namespace {

using namespace classic;
using namespace py::literals;
using SharedEvaluation = std::shared_ptr<AnyEvaluation>;

template <class Number>
std::span<const Number> checked(const py::dict& arrays, const char* name, Shape shape) {
  if (!arrays.contains(name) || !Array<Number>::check_(arrays[name])) {
    refuse(Fault::kArgument, "the array '", name, "' is missing, or is not of ", 8 * sizeof(Number),
           "-bit integers");
  }
  const auto array = py::reinterpret_borrow<Array<Number>>(arrays[name]);
  if (!std::ranges::equal(shape, std::span(array.shape(), array.ndim()))) {
    refuse(Fault::kArgument, "the array '", name, "' has the wrong shape");
  }
  return {array.data(), static_cast<std::size_t>(array.size())};
}

SharedEvaluation make_linear(const py::dict& arrays) {
  return std::make_shared<Linear>(checked<i16>(arrays, "features", {feature::kEnd, kStages}),
                                  checked<i16>(arrays, "slopes", {kStages}));
}

SharedEvaluation make_network(int players, const py::dict& arrays,
                              std::optional<std::string_view> cpu) {
  if (players < kMinPlayers || players > kMaxPlayers)
    refuse(Fault::kArgument, "no such number of players");
  const Cpu level = cpu ? cpu_up_to(*cpu) : chosen_cpu();
  if (players > 2) {
    SeatNetwork::Arrays spans;
    spans.for_each([&]<class Number>(std::span<const Number>& span, const char* name, Shape shape) {
      span = checked<Number>(arrays, name, shape);
    });
    return std::make_shared<SeatNetwork>(players, spans, level);
  }
  const Network::Arrays spans = {
      .features = checked<i16>(arrays, "features", {feature::kEnd, kTower}),
      .lead = checked<i16>(arrays, "lead", {kTower}),
      .hidden = checked<i16>(arrays, "hidden", {py::ssize_t{2} * kTower, kHidden}),
      .hidden_bias = checked<int>(arrays, "hidden_bias", {kHidden}),
      .output = checked<i16>(arrays, "output", {kStages, kHidden, kOutputs}),
      .output_bias = checked<int>(arrays, "output_bias", {kStages, kOutputs})};
  return std::make_shared<Network>(spans, level);
}

}  // namespace

void bind_evaluation(py::module_& module) {
  module.def("linear_evaluation", &make_linear, "arrays"_a);
  module.def("network_evaluation", &make_network, "players"_a, "arrays"_a, "cpu"_a = py::none());
  module.attr("FEATURES") = feature::kEnd;
  module.attr("STAGES") = kStages;
  module.attr("FIRST_DEAL_STAGE") = kFirstDealStage;
  module.attr("ROUND_FEATURE") = feature::kRound;
  module.attr("TOWER") = kTower;
  module.attr("HIDDEN") = kHidden;
  module.attr("OUTPUTS") = kOutputs;
  module.attr("MAX_LEAD") = kMaxLead;
  module.attr("MARGIN_SCALE") = kMarginScale;
}

}  // namespace azul::bind
