#include "api/packed.hpp"

#include <charconv>

#include "base/text.hpp"

namespace azul::api {
namespace {

constexpr std::string_view kFamily = "azul-fast-packed/";
constexpr std::size_t kMostBytes = 32 << 20;
constexpr std::size_t kLongestHeader = 256;

[[noreturn]] void damaged() { refuse(Fault::kArgument, "the weights are truncated or damaged"); }

u32 decimal(std::string_view text) {
  u32 number = 0;
  const char* first = text.data();
  const auto [end, fault] = std::from_chars(first, first + text.size(), number);
  if (fault != std::errc() || end != first + text.size()) damaged();
  return number;
}

u32 adler32(std::string_view bytes) {
  constexpr u64 kModulus = 65521;
  u64 sum = 1;  // Neither overflows within kMostBytes.
  u64 sums = 0;
  for (const char byte : bytes) sums += sum += static_cast<u8>(byte);
  return static_cast<u32>((sums % kModulus) << 16 | sum % kModulus);
}

// Takes seven bits a byte, lowest first, for as long as the top bit is set. The lowest is the sign.
i64 take_number(std::string_view& bytes) {
  i64 bits = 0;
  for (int shift = 0; shift < 35 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<u8>(bytes.front());
    bytes.remove_prefix(1);
    bits |= i64{byte & 127} << shift;
    if (byte < 128) return (bits >> 1) ^ -(bits & 1);
  }
  damaged();
}

std::vector<int> take_array(std::string_view& bytes, const ArraySpec& spec) {
  // What a weights file can hold: two 16-bit parts, or 32 bits for an array of large units.
  const i64 largest = i64{1} << (spec.unit < 1 << 15 ? 16 : 31);
  const i64 step = take_number(bytes);
  if (step < 1 || step > 1 << 16) damaged();
  std::vector<i64> common(spec.size() / spec.copies);
  if (spec.copies > 1) std::ranges::generate(common, [&] { return take_number(bytes); });
  std::vector<int> weights;
  weights.reserve(spec.size());
  for (int copy = 0; copy < spec.copies; ++copy) {
    for (const i64 base : common) {
      const i64 weight = (base + take_number(bytes)) * step;
      if (weight < -largest || weight >= largest) damaged();
      weights.push_back(static_cast<int>(weight));
    }
  }
  return weights;
}

}  // namespace

Packed read_packed(std::string_view bytes) {
  if (!bytes.starts_with(kFamily)) {
    refuse(Fault::kArgument,
           "these are not packed weights; `azul-fast pack` makes them from a weights file");
  }
  const std::vector<std::string_view> lines = split(bytes.substr(0, kLongestHeader), '\n');
  const std::vector<std::string_view> first = words(lines[0]);
  if (first[0].substr(kFamily.size()) != "1") {
    refuse(Fault::kArgument, "the weights' format is ", quote(first[0]),
           ", and this version reads up to ", kFamily, 1);
  }
  if (lines.size() < 3 || first.size() != 3) damaged();
  const std::vector<std::string_view> second = words(lines[1]);
  if (second.size() < 3) damaged();
  const std::size_t length = decimal(first[1]);
  if (length > kMostBytes) {
    refuse(Fault::kArgument, "the weights are too large: the limit is ", kMostBytes >> 20, " MB");
  }
  const std::size_t start = lines[0].size() + 1;
  if (length > bytes.size() - start || length <= lines[1].size()) damaged();
  return {.kind = std::string(second[0]),
          .variants = {second.begin() + 2, second.end()},
          .players = static_cast<int>(decimal(second[1])),
          .checksum = decimal(first[2]),
          .second_line = start,
          .numbers = start + lines[1].size() + 1,
          .size = start + length};
}

std::shared_ptr<const AnyEvaluation> unpack(const Packed& packed, std::string_view bytes) {
  bytes = bytes.substr(0, packed.size);
  if (adler32(bytes.substr(packed.second_line)) != packed.checksum) damaged();
  const auto like = initial_state(packed.variants[0], packed.players);
  if (packed.kind != "network") refuse(Fault::kArgument, "the weights are not of a network");
  const AnyModel& model = like->edition().model(packed.kind);
  bytes.remove_prefix(packed.numbers);
  std::vector<std::vector<int>> arrays;
  for (const ArraySpec& spec : model.specs()) arrays.push_back(take_array(bytes, spec));
  if (!bytes.empty()) damaged();
  return model.make(packed.players, {arrays.begin(), arrays.end()}, chosen_cpu());
}

}  // namespace azul::api
