// The headers that kernel.inc needs. It cannot include them under an instruction set of its own.
#pragma once

#include <cstring>

#include "base/noisy_best.hpp"
#include "editions/classic/format.hpp"
#include "editions/classic/greedy_weights.hpp"
#include "editions/classic/lanes/lanes.hpp"
