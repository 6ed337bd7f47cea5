#include "models/text/unicode.h"

#include <utf8/checked.h>

#include <algorithm>
#include <array>

namespace drydraw::text {

namespace {

struct CodeRange {
  char32_t first;
  char32_t last;

  bool has(char32_t code) const { return first <= code && code <= last; }
};

/// Capitals whose small letters are 32 further on.
constexpr std::array<CodeRange, 5> kCapitals{{{'A', 'Z'}, {0xC0, 0xD6}, {0xD8, 0xDE}, {0x391, 0x3A9}, {0x410, 0x42F}}};
constexpr std::array<CodeRange, 9> kWide{{{0x1100, 0x11FF},
                                          {0x2E80, 0x9FFF},
                                          {0xA960, 0xA97F},
                                          {0xAC00, 0xD7FF},
                                          {0xF900, 0xFAFF},
                                          {0xFE30, 0xFE4F},
                                          {0xFF00, 0xFF60},
                                          {0x1F300, 0x1FAFF},
                                          {0x20000, 0x3FFFF}}};

bool is_capital(char32_t code) {
  return std::ranges::any_of(kCapitals, [&](CodeRange range) { return range.has(code); });
}

}  // namespace

std::string valid_utf8(std::string_view text) {
  if (utf8::is_valid(text.begin(), text.end())) return std::string(text);
  // The trailing space lets the library finish a sequence that the text cuts short.
  const std::string padded = std::string(text) + "    ";
  std::string result;
  utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(result));
  result.resize(result.size() - 4);
  return result;
}

std::u32string to_code_points(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return {text.begin(), text.end()};
  const std::string valid = valid_utf8(text);
  std::u32string result;
  result.reserve(valid.size());
  utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(result));
  return result;
}

void append_utf8(std::string& text, char32_t code) {
  const bool valid = code <= 0x10FFFF && !CodeRange{0xD800, 0xDFFF}.has(code);
  utf8::append(valid ? code : U'\uFFFD', std::back_inserter(text));
}

char32_t to_upper(char32_t code) { return code >= 32 && is_capital(code - 32) ? code - 32 : code; }

char32_t to_lower(char32_t code) { return is_capital(code) ? code + 32 : code; }

bool is_control(char32_t code) {
  return code < ' ' || CodeRange{0x7F, 0x9F}.has(code) || CodeRange{0x202A, 0x202E}.has(code) ||
         CodeRange{0x2066, 0x2069}.has(code) || CodeRange{0xFFFE, 0xFFFF}.has(code);
}

bool is_space(char32_t code) {
  return code == ' ' || code == '\t' || code == 0xA0 || code == 0x3000 || CodeRange{0x2000, 0x200A}.has(code);
}

bool is_invisible(char32_t code) {
  if (code < 0xAD) return code < ' ' && code != '\t';
  return code == 0xAD || CodeRange{0x200B, 0x200F}.has(code) || CodeRange{0x2028, 0x202E}.has(code) || code == 0x2060 ||
         CodeRange{0xFE00, 0xFE0F}.has(code) || code == 0xFEFF;
}

bool is_wide(char32_t code) {
  return code >= kWide.front().first && std::ranges::any_of(kWide, [&](CodeRange range) { return range.has(code); });
}

}  // namespace drydraw::text
