#include "api/weights.hpp"

#include <map>
#include <mutex>

#include "api/call.hpp"
#include "base/text.hpp"

// The build names a file of packed weights, one after another.
#ifdef AZUL_BUILT_IN
#ifdef __APPLE__
#define AZUL_CONSTANTS ".const_data\n"
#else
#define AZUL_CONSTANTS ".section .rodata\n"
#endif
// NOLINTBEGIN(modernize-avoid-c-arrays,portability-no-assembler,readability-identifier-naming)
asm(AZUL_CONSTANTS "azul_built_in: .incbin \"" AZUL_BUILT_IN "\"\nazul_built_in_end:\n.text");
[[gnu::visibility("hidden")]] extern const char built_in_start[] asm("azul_built_in");
[[gnu::visibility("hidden")]] extern const char built_in_end[] asm("azul_built_in_end");
// NOLINTEND(modernize-avoid-c-arrays,portability-no-assembler,readability-identifier-naming)
#endif

namespace azul::api {
namespace {

std::string_view built_in() {
#ifdef AZUL_BUILT_IN
  return {built_in_start, built_in_end};
#else
  return {};
#endif
}

bool serves(const Packed& packed, const AnyState& state) {
  return packed.players == state.players() && (is_one_of(state.variant(), packed.variants) ||
                                               is_one_of(weights_name(state), packed.variants));
}

std::shared_ptr<const AnyEvaluation> shipped(const AnyState& state) {
  for (std::string_view rest = built_in(); !rest.empty();) {
    const Packed packed = read_packed(rest);
    if (serves(packed, state)) return unpack(packed, rest);
    rest.remove_prefix(packed.size);
  }
  refuse(Fault::kArgument, "this library was built without the weights ", weights_name(state), '-',
         state.players(), ", so they must be loaded");
}

}  // namespace

std::string_view weights_name(const AnyState& state) {
  const auto& variants = state.edition().info().variants;
  return std::ranges::find(variants, state.variant(), &VariantInfo::name)->weights;
}

std::shared_ptr<const AnyEvaluation> evaluation_for(const AnyState& state,
                                                    const azul_weights* given) {
  if (given != nullptr) {
    if (serves(given->packed, state)) return given->evaluation;
    refuse(Fault::kArgument, "these weights are for ", given->packed.variants[0], " with ",
           given->packed.players, " players, not ", state.variant(), " with ", state.players());
  }
  static std::mutex mutex;
  static std::map<std::pair<std::string_view, int>, std::shared_ptr<const AnyEvaluation>> known;
  const std::scoped_lock lock(mutex);
  auto& evaluation = known[{weights_name(state), state.players()}];
  if (!evaluation) evaluation = shipped(state);
  return evaluation;
}

}  // namespace azul::api

using namespace azul::api;

azul_status azul_weights_load(const void* data, size_t size, azul_weights** weights,
                              azul_error* error) {
  return guarded(error, [&] {
    azul_weights*& made = pointed_at(weights, "weights") = nullptr;
    const std::string_view bytes(&pointed_at(static_cast<const char*>(data), "data"), size);
    const Packed packed = read_packed(bytes);
    made = std::make_unique<azul_weights>(azul_weights{packed, unpack(packed, bytes)}).release();
  });
}

// NOLINTNEXTLINE(misc-const-correctness): it ends what it points at.
void azul_weights_free(azul_weights* weights) { delete weights; }
