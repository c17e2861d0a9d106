// What players lose across many reviewed games.
#pragma once

#include "base/data.hpp"

namespace azul::coach {

// Each game has `position`, `events`, `players` and `faults`. `players` gives each seat a number
// that stands for who sat there, or null to leave it out. A fault is a review's move that is not
// the best: `event`, `best`, `loss`, `chance` given up, `verdict` and `decided`.
//
// The result lists those players by number, with the keys of docs/leaks.md.
Data summary_of(const DataField& games);

}  // namespace azul::coach
