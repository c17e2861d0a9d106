// What the browser board asks, whether of `azul-fast serve` or of WebAssembly. Routes keep nothing
// between requests, check all that they are given, and are private to the page.
#pragma once

#include "any/catalog.hpp"

namespace azul::page {

constexpr int kMaxRequestBytes = 2 << 20;  // A transport refuses more.

// These answer at once, in JSON.
std::string answer(std::string_view route, const Data& request);

struct Searching {
  std::shared_ptr<const AnyEvaluation> evaluation;  // For the request's `position`.
  Poll poll;                                        // Either may throw to interrupt.
  std::function<void(const Data&)> report;
};

// These take a while, and report as they go. Their last answer is `done`.
std::string search(std::string_view route, const Data& request, const Searching& searching);

}  // namespace azul::page
