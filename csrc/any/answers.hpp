// Results as plain data, with the keys of the engine protocol.
#pragma once

#include "any/edition.hpp"

namespace azul {

Data data_of(const AnyState& state, std::span<const Action> moves);  // As text.
Data data_of(std::span<const AnyEdition* const> editions);
Data data_of(const std::vector<Entry>& entries);
Data data_of(const AnyState& state, const Analysis& analysis, int top, double seconds);
Data data_of(const AnyState& state, const Proof& proof);
Data data_of(const AnyState& state, const DealOdds& odds, double seconds);

}  // namespace azul
