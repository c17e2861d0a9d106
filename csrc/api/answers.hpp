// Results as JSON, with the keys of the engine protocol.
#pragma once

#include "any/edition.hpp"

namespace azul::api {

std::string json_of(const Data& data);
std::string json_of(std::span<const AnyEdition* const> editions);
std::string json_of(const std::vector<Entry>& entries);
std::string json_of(const AnyState& state, const Analysis& analysis, int top, double seconds);
std::string json_of(const AnyState& state, const Proof& proof);
std::string json_of(const AnyState& state, const DealOdds& odds, double seconds);

}  // namespace azul::api
