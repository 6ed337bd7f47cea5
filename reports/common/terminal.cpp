#include "reports/common/terminal.h"

#include <algorithm>
#include <array>

#include "models/text/unicode.h"

namespace drydraw {

namespace {

std::string without_controls(std::string_view text, bool keep_lines) {
  if (std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; })) return std::string(text);
  const std::u32string codes = text::to_code_points(text);
  std::string result;
  for (std::size_t at = 0; at < codes.size(); ++at) {
    const char32_t code = codes[at];
    const bool kept = keep_lines && (code == '\n' || code == '\t' || (code == '\r' && codes[at + 1] == '\n'));
    text::append_utf8(result, text::is_control(code) && !kept ? U'\uFFFD' : code);
  }
  return result;
}

}  // namespace

std::string Terminal::paint(Ink ink, std::string_view text) const {
  constexpr std::array kCodes{"", "1", "2", "31", "33", "32", "36"};
  if (!color || ink == Ink::Plain) return printable(text);
  return std::string("\x1b[") + kCodes[static_cast<std::size_t>(ink)] + 'm' + printable(text) + "\x1b[0m";
}

std::string printable(std::string_view text) { return without_controls(text, false); }

std::string printable_lines(std::string_view text) { return without_controls(text, true); }

int display_width(std::string_view text) {
  int width = 0;
  for (const char32_t code : text::to_code_points(text)) width += text::is_wide(code) ? 2 : 1;
  return width;
}

}  // namespace drydraw
