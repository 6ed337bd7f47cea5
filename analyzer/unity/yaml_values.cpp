#include <fast_float/fast_float.h>

#include <bit>
#include <charconv>
#include <cstring>

#include "analyzer/unity/yaml.h"
#include "models/base/geometry.h"
#include "models/base/limits.h"
#include "models/text/unicode.h"

namespace drydraw::unity {

namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Adds neighbouring digits in pairs, the pairs in fours, and those two, all within one word.
std::optional<std::uint64_t> eight_digits(const char* text) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  word ^= 0x3030303030303030U;
  if (((word | (word + 0x0606060606060606U)) & 0xF0F0F0F0F0F0F0F0U) != 0) return std::nullopt;
  word = (10 * word + (word >> 8U)) & 0x00FF00FF00FF00FFU;
  word = (100 * word + (word >> 16U)) & 0x0000FFFF0000FFFFU;
  return (10'000 * word + (word >> 32U)) & 0xFFFFFFFFU;
}

bool is_white(char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; }

/// A single line break becomes a space, and each further one a line feed. Returns the end of the blanks.
std::size_t fold(std::string_view raw, std::size_t start, std::string& text) {
  std::size_t end = start;
  while (end < raw.size() && is_white(raw[end])) ++end;
  const std::string_view blanks = raw.substr(start, end - start);
  const auto breaks = static_cast<std::size_t>(std::ranges::count(blanks, '\n'));
  if (breaks == 0)
    text += blanks;
  else if (breaks == 1)
    text += ' ';
  else
    text.append(breaks - 1, '\n');
  return end;
}

char32_t hex_code(std::string_view digits) {
  std::uint32_t code = 0xFFFD;
  std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
  return code;
}

/// `at` is on the character after a backslash. Returns the end of the escape.
std::size_t unescape(std::string_view raw, std::size_t at, std::string& text) {
  constexpr std::string_view kLetters = "0abtnvfreN_LP";
  constexpr std::array<char32_t, 13> kCodes{0,    '\a', '\b', '\t', '\n',   '\v',  '\f',
                                            '\r', 0x1B, 0x85, 0xA0, 0x2028, 0x2029};
  const char letter = raw[at++];
  if (letter == '\r' || letter == '\n') return std::min(raw.find_first_not_of("\n \t", at), raw.size());
  if (const std::size_t kind = std::string_view("xuU").find(letter); kind != std::string_view::npos) {
    const std::string_view digits = raw.substr(at, std::size_t{2} << kind);
    char32_t code = hex_code(digits);
    at += digits.size();
    if (code >= 0xD800 && code < 0xDC00 && raw.substr(at).starts_with("\\u") && at + 6 <= raw.size()) {
      code = 0x10000 + ((code - 0xD800) << 10U) + (hex_code(raw.substr(at + 2, 4)) & 0x3FFU);
      at += 6;
    }
    text::append_utf8(text, code);
  } else if (const std::size_t index = kLetters.find(letter); index != std::string_view::npos) {
    text::append_utf8(text, kCodes[index]);
  } else {
    text += letter;
  }
  return at;
}

}  // namespace

std::string decode_scalar(std::string_view raw) {
  const char quote = raw.size() >= 2 && (raw.front() == '\'' || raw.front() == '"') ? raw.front() : '\0';
  if (quote == '\0' && raw.find('\n') == std::string_view::npos) return std::string(raw);
  if (quote != '\0') raw = raw.substr(1, raw.size() - 2);
  std::string text;
  for (std::size_t at = 0; at < raw.size();) {
    if (is_white(raw[at])) {
      at = fold(raw, at, text);
    } else if (quote == '"' && raw[at] == '\\' && at + 1 < raw.size()) {
      at = unescape(raw, at + 1, text);
    } else {
      text += raw[at];
      at += quote == '\'' && raw[at] == '\'' ? 2 : 1;
    }
  }
  return text;
}

std::int64_t to_integer(std::string_view raw, std::int64_t fallback) {
  const bool negative = raw.starts_with('-');
  const std::string_view digits = raw.substr(negative ? 1 : 0);
  // Nineteen digits cannot overflow this, so unlike std::from_chars the loop need not check. File ids are that long.
  std::uint64_t value = 0;
  std::size_t count = 0;
  for (; count + 8 <= digits.size(); count += 8) {
    const std::optional<std::uint64_t> eight = eight_digits(&digits[count]);
    if (!eight) break;
    value = 100'000'000 * value + *eight;
  }
  for (; count < digits.size() && is_digit(digits[count]); ++count)
    value = 10 * value + static_cast<unsigned>(digits[count] - '0');
  if (count > 0 && count <= 19 && value <= std::uint64_t{INT64_MAX} + (negative ? 1 : 0))
    return static_cast<std::int64_t>(negative ? 0 - value : value);
  if (raw == "true" || raw == "True") return 1;
  return raw == "false" || raw == "False" ? 0 : fallback;
}

float to_number(std::string_view raw, float fallback) {
  if (raw.size() == 1 && is_digit(raw.front())) return static_cast<float>(raw.front() - '0');
  float value = 0;
  if (fast_float::from_chars(raw.data(), raw.data() + raw.size(), value).ec == std::errc::invalid_argument)
    return fallback;
  return std::isnan(value) ? 0 : std::clamp(value, -limits::kCoordinate, limits::kCoordinate);
}

YamlNode YamlNode::at(std::string_view path) const {
  const std::size_t dot = path.find('.');
  return dot == std::string_view::npos ? (*this)[path] : (*this)[path.substr(0, dot)].at(path.substr(dot + 1));
}

std::string YamlNode::text() const { return is_scalar() ? decode_scalar(raw()) : std::string(); }

std::int64_t YamlNode::integer(std::int64_t fallback) const { return to_integer(raw(), fallback); }

int YamlNode::whole(int fallback) const { return to_int(static_cast<double>(integer(fallback))); }

float YamlNode::number(float fallback) const { return to_number(raw(), fallback); }

AssetRef YamlNode::reference(Guid own) const {
  const FileId id = file_id();
  return id == FileId::None ? AssetRef{} : AssetRef{Guid::parse((*this)["guid"].raw()).value_or(own), id};
}

std::vector<AssetRef> YamlNode::references(Guid own) const {
  std::vector<AssetRef> result;
  for (const YamlNode item : *this) {
    if (const AssetRef ref = item.reference(own)) result.push_back(ref);
  }
  return result;
}

}  // namespace drydraw::unity
