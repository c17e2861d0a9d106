// Reading the format azul-fast-packed/1, which docs/embedding.md lays out.
#pragma once

#include "any/catalog.hpp"

namespace azul::api {

// What the two lines of text at the start say.
struct Packed {
  std::string kind;
  std::vector<std::string> variants;
  int players = 0;
  u32 checksum = 0;
  std::size_t second_line = 0;  // Offsets.
  std::size_t numbers = 0;
  std::size_t size = 0;
};

// More bytes may follow those of the weights.
Packed read_packed(std::string_view bytes);
std::shared_ptr<const AnyEvaluation> unpack(const Packed& packed, std::string_view bytes);

}  // namespace azul::api
