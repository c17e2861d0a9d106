// Plain data as JSON text.
#pragma once

#include "base/data.hpp"

namespace azul {

std::string json_of(const Data& data);

}  // namespace azul
