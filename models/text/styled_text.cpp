#include "models/text/styled_text.h"

#include <charconv>

#include "models/text/unicode.h"

namespace drydraw::text {

std::optional<Color> parse_hex_color(std::string_view digits) {
  const std::size_t width = digits.size() == 3 || digits.size() == 4 ? 1 : 2;
  if (width == 2 && digits.size() != 6 && digits.size() != 8) return std::nullopt;
  std::array<float, 4> channels{1, 1, 1, 1};
  for (std::size_t at = 0; at < digits.size(); at += width) {
    unsigned value = 0;
    const char* end = digits.data() + at + width;
    if (std::from_chars(digits.data() + at, end, value, 16).ptr != end) return std::nullopt;
    channels[at / width] = static_cast<float>(value) / (width == 1 ? 15.0F : 255.0F);
  }
  return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::optional<std::u32string_view> tag_at(std::u32string_view text, std::size_t start, char32_t closer) {
  constexpr std::size_t kLongestTag = 128;  // TextMeshPro's own limit.
  const std::u32string_view rest = text.substr(start + 1, kLongestTag);
  const std::size_t end = rest.find(closer);
  if (end == std::u32string_view::npos || rest.substr(0, end).find(text[start]) != std::u32string_view::npos)
    return std::nullopt;
  return rest.substr(0, end);
}

std::string tag_text(std::u32string_view tag) {
  std::string result;
  for (const char32_t code : tag) append_utf8(result, code);
  return result;
}

}  // namespace drydraw::text
