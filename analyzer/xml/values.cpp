#include "analyzer/xml/values.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <charconv>

#include "models/base/limits.h"
#include "models/base/strings.h"
#include "models/base/words.h"
#include "models/memory/formats.h"
#include "models/text/unicode.h"
#include "models/ui/builtins.h"

namespace drydraw::xml {

namespace {

constexpr std::size_t kEscapeLength = 7;

template <class Integer>
std::optional<Integer> whole_number(std::string_view text, int base = 10) {
  Integer value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<std::uint16_t> escape_at(std::string_view text) {
  if (text.size() < kEscapeLength || !text.starts_with("_x") || text[kEscapeLength - 1] != '_') return std::nullopt;
  return whole_number<std::uint16_t>(text.substr(2, 4), 16);
}

std::vector<float> parse_numbers(std::string_view text, std::size_t count) {
  std::vector<float> numbers;
  for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n"));
    const char* end = word.data() + word.size();
    float number = 0;
    const auto result = fast_float::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, number);
    if (result.ec != std::errc{} || result.ptr != end || !(std::abs(number) <= limits::kCoordinate)) break;
    numbers.push_back(number);
    text.remove_prefix(word.size());
  }
  if (text.empty() && numbers.size() == count) return numbers;
  throw InputError(
      count == 1
          ? "must be a number, such as 0.5, of at most a billion"
          : fmt::format("must be {} numbers, such as 0.5, of at most a billion, with spaces between them", count));
}

struct ValueWriter {
  const NameWriter& names;

  std::string operator()(const bool* value) const { return *value ? "true" : "false"; }
  std::string operator()(const int* value) const { return std::to_string(*value); }
  std::string operator()(const float* value) const { return fmt::format("{}", *value); }
  std::string operator()(const std::string* value) const { return escape_controls(*value); }
  std::string operator()(const Link* link) const {
    return *link ? escape_controls(names.link(**link)) : std::string(kXmlNone);
  }
  std::string operator()(const BoundedInt& bounded) const {
    return std::to_string(std::clamp(*bounded.value, bounded.min, bounded.max));
  }
  std::string operator()(const std::optional<Vec2>* size) const {
    return *size ? fmt::format("{} {}", (*size)->x, (*size)->y) : "";
  }
  std::string operator()(const std::optional<PixelSize>* size) const {
    return *size ? fmt::format("{} {}", (*size)->width, (*size)->height) : "";
  }
  std::string operator()(const EditorVersion* version) const {
    return fmt::format("{}.{}{}", version->major, version->minor,
                       version->patch > 0 ? fmt::format(".{}", version->patch) : "");
  }

  std::string operator()(const TextureFormat* format) const {
    return memory::find_format(*format) != nullptr || *format == TextureFormat::Automatic
               ? memory::format_name(*format)
               : std::to_string(static_cast<int>(*format));
  }

  std::string operator()(const schema::Floats& floats) const {
    std::string text;
    for (int index = 0; index < floats.count; ++index) text += (index > 0 ? " " : "") + (*this)(floats.parts[index]);
    return text;
  }

  std::string operator()(const schema::Choice& choice) const {
    return std::string(choice.names[static_cast<std::size_t>(choice.get(choice.value))]);
  }

  std::string operator()(const AssetSlot& slot) const {
    if (!*slot.ref) return std::string(kXmlNone);
    return *slot.ref == kDefaultFont ? std::string(kXmlDefaultFont) : escape_controls(names.asset(*slot.ref));
  }
};

struct ValueReader {
  std::string_view raw;
  std::string_view word;
  const NameReader& names;

  void operator()(float* value) const { *value = parse_numbers(word, 1).front(); }
  void operator()(int* value) const {
    (*this)(BoundedInt{value, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()});
  }
  void operator()(Link* link) const {
    *link = word.empty() || word == kXmlNone ? Link{} : Link{names.link(unescape_controls(raw))};
  }
  void operator()(std::optional<Vec2>* size) const { (*this)(schema::floats(size->emplace())); }

  void operator()(std::string* value) const {
    *value = unescape_controls(raw);
    if (value->size() > limits::kTextBytes)
      throw InputError(Fault::PastLimit, fmt::format("is longer than {} bytes, the limit", limits::kTextBytes));
  }

  void operator()(bool* value) const {
    *value = equal_ignoring_case(word, "true") || word == "1";
    if (!*value && !equal_ignoring_case(word, "false") && word != "0") throw InputError("must be true or false");
  }

  void operator()(const BoundedInt& bounded) const {
    const std::optional<int> value = whole_number<int>(word.substr(word.starts_with('+') ? 1 : 0));
    if (!value) throw InputError("must be a whole number");
    if (*value < bounded.min || *value > bounded.max)
      throw InputError(fmt::format("must be from {} to {}", bounded.min, bounded.max));
    *bounded.value = *value;
  }

  void operator()(const schema::Floats& floats) const {
    const std::vector<float> numbers = parse_numbers(word, static_cast<std::size_t>(floats.count));
    for (std::size_t index = 0; index < numbers.size(); ++index) *floats.parts[index] = numbers[index];
  }

  void operator()(std::optional<PixelSize>* size) const {
    const std::vector<float> sides = parse_numbers(word, 2);
    if (std::ranges::any_of(
            sides, [](float side) { return side < 0 || side > limits::kImageSide || side != std::floor(side); })) {
      throw InputError(fmt::format("must be whole pixels, up to {} a side", limits::kImageSide));
    }
    *size = PixelSize{to_int(sides[0]), to_int(sides[1])};
  }

  void operator()(const schema::Choice& choice) const {
    const auto found = std::ranges::find_if(
        choice.names, [&](std::string_view name) { return !name.empty() && equal_ignoring_case(name, word); });
    if (found == choice.names.end())
      throw InputError("has an " + unknown_word("value", word, {choice.names.begin(), choice.names.end()}));
    choice.set(choice.value, static_cast<int>(found - choice.names.begin()));
  }

  void operator()(TextureFormat* format) const {
    const std::optional<int> id = whole_number<int>(word);
    const std::optional<TextureFormat> known = id ? TextureFormat{*id} : memory::parse_format(word);
    if (!known) throw InputError("has an " + unknown_word("format", word, memory::format_names()));
    *format = *known;
  }

  void operator()(EditorVersion* version) const {
    const std::size_t dot = word.find('.');
    const std::string_view rest = dot == std::string_view::npos ? "0" : word.substr(dot + 1);
    const std::optional<int> major = whole_number<int>(word.substr(0, dot));
    const std::optional<int> minor = whole_number<int>(rest.substr(0, rest.find('.')));
    if (!major || !minor) throw InputError("must be a Unity version, such as 2022.3");
    const std::string_view patch = rest.substr(std::min(rest.find('.'), rest.size() - 1) + 1);
    *version = {*major, *minor, whole_number<int>(patch.substr(0, patch.find_first_not_of("0123456789"))).value_or(0)};
  }

  void operator()(const AssetSlot& slot) const {
    if (word.empty() || word == kXmlNone) {
      *slot.ref = {};
    } else {
      *slot.ref = word == kXmlDefaultFont ? kDefaultFont : names.asset(unescape_controls(word));
    }
  }
};

}  // namespace

std::string value_text(const XmlSlot& slot, const NameWriter& names) { return std::visit(ValueWriter{names}, slot); }

void parse_value(const XmlSlot& slot, std::string_view text, const NameReader& names) {
  std::visit(ValueReader{text, trimmed(text), names}, slot);
}

std::string literal_text(AssetRef ref) {
  return fmt::format("{}:{}", ref.guid.text(), static_cast<std::int64_t>(ref.id));
}

std::optional<AssetRef> parse_literal(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::optional<Guid> guid = Guid::parse(text.substr(0, colon));
  const std::optional<std::int64_t> id = whole_number<std::int64_t>(text.substr(colon + 1));
  return guid && id ? std::optional(AssetRef{*guid, FileId{*id}}) : std::nullopt;
}

std::string escape_controls(std::string_view text) {
  std::string result;
  for (const char32_t code : text::to_code_points(text)) {
    // What is already written ends in an escape's first six characters: break it up.
    if (const std::size_t start = result.size() - (kEscapeLength - 1); result.size() >= kEscapeLength - 1 &&
                                                                       (code == '_' || text::is_control(code)) &&
                                                                       escape_at(result.substr(start) + '_')) {
      result.replace(start, 1, "_x005F_");
    }
    if (!text::is_control(code) || code == '\t' || code == '\n' || code == '\r') {
      text::append_utf8(result, code);
    } else {
      result += fmt::format("_x{:04X}_", static_cast<unsigned>(code));
    }
  }
  return result;
}

std::string unescape_controls(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::optional<std::uint16_t> code = escape_at(text);
    if (code) {
      text::append_utf8(result, *code);
    } else {
      result += text.front();
    }
    text.remove_prefix(code ? kEscapeLength : 1);
  }
  return result;
}

}  // namespace drydraw::xml
