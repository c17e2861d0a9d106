// A position as plain data, with the same fields as its text.
#pragma once

#include "base/data.hpp"
#include "editions/classic/state.hpp"
#include "table/notation.hpp"

namespace azul::classic {

// From the words of position text, which must read but may break any rule.
Data dict_of_text(int variant, const Words& fields);

State read_dict(int variant, const DataField& dict);

}  // namespace azul::classic
