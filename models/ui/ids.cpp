#include "models/ui/ids.h"

#include <fmt/core.h>

#include <charconv>
#include <cstdlib>

namespace drydraw {

std::optional<Guid> Guid::parse(std::string_view hex) {
  if (hex.size() != 32) return std::nullopt;
  const auto half = [&](std::size_t start, std::uint64_t& value) {
    const char* end = hex.data() + start + 16;
    return std::from_chars(hex.data() + start, end, value, 16).ptr == end;
  };
  Guid guid;
  return half(0, guid.high) && half(16, guid.low) ? std::optional(guid) : std::nullopt;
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
