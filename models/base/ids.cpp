#include "models/base/ids.h"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

namespace drydraw {

std::optional<Guid> Guid::parse(std::string_view hex) {
  if (hex.size() != 32) return std::nullopt;
  static constexpr std::uint8_t kNotHex = 16;
  static constexpr auto kValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(kNotHex);
    for (std::uint8_t value = 0; value < 16; ++value)
      values["0123456789abcdef"[value]] = values["0123456789ABCDEF"[value]] = value;
    return values;
  }();
  unsigned seen = 0;
  const auto half = [&](std::string_view digits) {
    std::uint64_t value = 0;
    for (const unsigned char digit : digits) {
      seen |= kValues[digit];
      value = value << 4U | kValues[digit];
    }
    return value;
  };
  const Guid guid{half(hex.substr(0, 16)), half(hex.substr(16))};
  return seen < kNotHex ? std::optional(guid) : std::nullopt;
}

Guid Guid::from_name(std::string_view name) {
  Guid guid{1, 2};
  for (const char letter : name) {
    guid.high = scramble(guid.high ^ static_cast<unsigned char>(letter));
    guid.low = scramble(guid.low + guid.high);
  }
  return guid;
}

std::string Guid::text() const { return fmt::format("{:016x}{:016x}", high, low); }

std::string to_text(Bytes bytes) {
  const auto count = static_cast<double>(bytes.count);
  if (std::llabs(bytes.count) >= kMebibyte.count) {
    return fmt::format("{:.1f} MiB", count / static_cast<double>(kMebibyte.count));
  }
  if (std::llabs(bytes.count) >= 1024) return fmt::format("{:.0f} KiB", count / 1024);
  return fmt::format("{} B", bytes.count);
}

}  // namespace drydraw
