#include "models/base/strings.h"
#include "models/text/styled_text.h"

namespace drydraw::text {

namespace {

bool apply_switch(std::string_view code, TextStyle& style) {
  const bool on = !code.starts_with('/');
  code.remove_prefix(on ? 0 : 1);
  const std::string_view name = code.substr(0, code.find('='));
  if (code == "b")
    style.bold = on;
  else if (code == "i")
    style.italic = on;
  else if (code == "u")
    style.underline = on;
  else if (code == "s")
    style.strike = on;
  else if (name == "sub" || name == "sup")
    style.scale = on ? 0.75F : 1;
  else
    return code == "c" || code == "t" || (name == "url" && (!on || name != code)) ||
           (name == "y" && (!on || name != code));
  return true;
}

bool apply_color(std::string_view code, TextStyle& style, std::vector<std::optional<Color>>& earlier) {
  if (code == "-") {
    if (earlier.empty()) return true;
    style.color = earlier.back();
    earlier.pop_back();
    return true;
  }
  // Two digits set the alpha alone.
  if (code.size() == 2) return parse_hex_color("000000" + std::string(code)).has_value();
  const std::optional<Color> color = code.size() >= 6 ? parse_hex_color(code) : std::nullopt;
  if (color) earlier.push_back(std::exchange(style.color, color));
  return color.has_value();
}

}  // namespace

StyledText parse_bb_code(std::u32string_view text, const TextStyle& base) {
  StyledText result{{base}, {}};
  std::vector<std::optional<Color>> earlier_colors;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (const auto tag = text[at] == '[' ? tag_at(text, at, ']') : std::nullopt) {
      const std::string code = lower_case(tag_text(*tag));
      TextStyle style = result.styles.back();
      if (apply_switch(code, style) || apply_color(code, style, earlier_colors)) {
        result.styles.push_back(std::move(style));
        at += tag->size() + 1;
        continue;
      }
    }
    result.push(text[at]);
  }
  return result;
}

}  // namespace drydraw::text
