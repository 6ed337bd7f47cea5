#include "reports/terminal.h"

#include <array>

#include "models/text/unicode.h"

namespace drydraw {

std::string Terminal::paint(Ink ink, std::string_view text) const {
  constexpr std::array kCodes{"", "1", "2", "31", "33", "32", "36"};
  if (!color || ink == Ink::Plain) return printable(text);
  return std::string("\x1b[") + kCodes[static_cast<std::size_t>(ink)] + 'm' + printable(text) + "\x1b[0m";
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char32_t code : to_code_points(text)) {
    const bool control = code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x202A && code <= 0x202E) ||
                         (code >= 0x2066 && code <= 0x2069);
    append_utf8(result, control ? U'\uFFFD' : code);
  }
  return result;
}

int display_width(std::string_view text) {
  int width = 0;
  for (const char32_t code : to_code_points(text)) width += is_wide(code) ? 2 : 1;
  return width;
}

}  // namespace drydraw
