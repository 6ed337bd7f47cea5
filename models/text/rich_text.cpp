#include <fast_float/fast_float.h>

#include <map>

#include "models/base/strings.h"
#include "models/text/styled_text.h"

namespace drydraw::text {

namespace {

struct Tag {
  bool closing = false;
  std::string name;
  std::string_view value;
  std::string_view attributes;
};

/// Takes one value, quoted or not, off the front of `rest`.
std::string_view take_value(std::string_view& rest) {
  const bool quoted = rest.starts_with('"') || rest.starts_with('\'');
  const char closer = quoted ? rest.front() : ' ';
  rest.remove_prefix(quoted ? 1 : 0);
  const std::string_view value = rest.substr(0, rest.find(closer));
  rest.remove_prefix(std::min(rest.size(), value.size() + 1));
  return value;
}

Tag split_tag(std::string_view text) {
  Tag tag;
  tag.closing = text.starts_with('/');
  text.remove_prefix(tag.closing ? 1 : 0);
  if (text.starts_with('#')) return {false, "color", text, {}};
  tag.name = lower_case(text.substr(0, text.find_first_of("= ")));
  text.remove_prefix(tag.name.size());
  if (text.starts_with('=') || text.starts_with(" #")) {
    text.remove_prefix(1);
    tag.value = take_value(text);
  }
  tag.attributes = text;
  return tag;
}

std::string_view attribute(const Tag& tag, std::string_view name_and_sign) {
  const std::size_t at = tag.attributes.find(name_and_sign);
  if (at == std::string_view::npos) return {};
  std::string_view rest = tag.attributes.substr(at + name_and_sign.size());
  return take_value(rest);
}

std::optional<float> leading_number(std::string_view text) {
  text.remove_prefix(text.starts_with('+') ? 1 : 0);
  float value = 0;
  const bool parsed = fast_float::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc{};
  return parsed && std::abs(value) < 32768 ? std::optional(value) : std::nullopt;
}

TextLength to_length(std::string_view text) {
  const float number = leading_number(text).value_or(0);
  if (text.ends_with("em")) return {0, number};
  return text.ends_with('%') ? TextLength{0, number / 100} : TextLength{number, 0};
}

TextLength to_distance(std::string_view text) {
  const TextLength length = to_length(text);
  return text.ends_with('%') ? TextLength{0, 0, length.ems} : length;
}

std::optional<Color> to_color(std::string_view text) {
  static const std::map<std::string_view, std::string_view> kNamed{
      {"black", "000"},  {"blue", "00f"}, {"green", "0f0"}, {"grey", "888"},  {"orange", "f80"},
      {"purple", "a2f"}, {"red", "f00"},  {"white", "fff"}, {"yellow", "ff0"}};
  const auto named = kNamed.find(text);
  return parse_hex_color(named != kNamed.end() ? named->second : text.substr(text.starts_with('#') ? 1 : 0));
}

bool is_one_of(std::string_view name, std::string_view words) { return contains(words, ' ' + std::string(name) + ' '); }

constexpr std::string_view kLegacyTags = " b i size color material quad ";
/// Recognised, so that they do not print. The first change no measure taken here, and the others do.
constexpr std::string_view kSilentTags = " a action alpha class gradient liga link pos ";
constexpr std::string_view kUnmodelledTags = " mark page quad rotate scale style ";

bool apply_paragraph_tag(const Tag& tag, Paragraph& paragraph) {
  const TextLength distance = to_distance(tag.value);
  if (tag.name == "align") paragraph.align = tag.value == "right" ? 1 : (tag.value == "center" ? 0.5F : 0);
  if (tag.name == "margin" || tag.name == "margin-left") paragraph.margin_left = distance;
  if (tag.name == "margin" || tag.name == "margin-right") paragraph.margin_right = distance;
  if (tag.name == "indent") paragraph.indent = distance;
  if (tag.name == "line-indent") paragraph.line_indent = distance;
  if (tag.name == "width") paragraph.width = distance;
  if (tag.name == "line-height") paragraph.line_height = distance;
  return is_one_of(tag.name, " align margin margin-left margin-right indent line-indent width line-height ");
}

/// Returns false for a tag that is not one.
bool apply_tag(const Tag& tag, TextStyle& style) {
  using Case = TextStyle::Case;
  const std::string& name = tag.name;
  if (name == "b")
    style.bold = true;
  else if (name == "i")
    style.italic = true;
  else if (name == "u")
    style.underline = true;
  else if (name == "s")
    style.strike = true;
  else if (name == "nobr")
    style.no_break = true;
  else if (name == "sub" || name == "sup")
    style.scale /= 2;
  else if (name == "uppercase" || name == "allcaps")
    style.letter_case = Case::Upper;
  else if (name == "lowercase")
    style.letter_case = Case::Lower;
  else if (name == "smallcaps")
    style.letter_case = Case::SmallCaps;
  else if (name == "color")
    style.color = to_color(tag.value);
  else if (name == "font-weight")
    style.weight = to_int(leading_number(tag.value).value_or(0));
  else if (name == "cspace")
    style.spacing = to_length(tag.value);
  else if (name == "voffset")
    style.rise = to_length(tag.value);
  else if (name == "mspace")
    style.fixed_advance = to_length(tag.value);
  else if (name == "material")
    style.material = tag.value;
  else if (name == "font") {
    style.font = tag.value;
    style.material = attribute(tag, "material=");
  } else if (name == "size") {
    style.size = to_length(tag.value);
    if (tag.value.starts_with('+') || tag.value.starts_with('-')) style.size.ems += 1;
  } else {
    return apply_paragraph_tag(tag, style.paragraph) || is_one_of(name, kSilentTags) ||
           is_one_of(name, kUnmodelledTags);
  }
  return true;
}

class RichTextParser {
 public:
  RichTextParser(Markup markup, const TextStyle& base) : markup_(markup) { result_.styles.push_back(base); }

  StyledText parse(std::u32string_view text) {
    result_.characters.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
      const auto tag = markup_ != Markup::None && text[at] == '<' ? tag_at(text, at, '>') : std::nullopt;
      if (tag && consume(tag_text(*tag))) {
        at += tag->size() + 1;
      } else {
        result_.push(text[at]);
      }
    }
    return std::move(result_);
  }

 private:
  bool consume(const std::string& text) {
    const Tag tag = split_tag(text);
    if (markup_ == Markup::Legacy && !is_one_of(tag.name, kLegacyTags)) return false;
    if (tag.name == "noparse" && tag.closing == literal_) {
      literal_ = !tag.closing;
      return true;
    }
    if (literal_) return false;
    if (!tag.closing && insert(tag)) return true;
    if (TextStyle trial; !apply_tag(tag, trial)) return false;
    if (tag.closing) {
      close(tag.name);
    } else if (open_.size() < kDeepest) {
      open_.push_back(text);
    }
    TextStyle style = result_.styles.front();
    for (const std::string& opened : open_) apply_tag(split_tag(opened), style);
    result_.styles.push_back(std::move(style));
    if (Paragraph trial; apply_paragraph_tag(tag, trial)) result_.has_paragraph_tags = true;
    if (result_.unmodelled_tag.empty() && is_one_of(tag.name, kUnmodelledTags)) result_.unmodelled_tag = tag.name;
    if (!tag.closing && is_one_of(tag.name, " indent line-indent "))
      insert({false, tag.name == "indent" ? "pos" : "space", tag.value, {}});
    return true;
  }

  /// Tags need not nest: closing one leaves the others in force.
  void close(std::string_view name) {
    const auto found = std::find_if(open_.rbegin(), open_.rend(), [&](const std::string& text) {
      return split_tag(text).name == name || (name == "margin" && text.starts_with("margin-"));
    });
    if (found != open_.rend()) open_.erase(std::next(found).base());
  }

  /// Handles the tags that stand for a character.
  bool insert(const Tag& tag) {
    static const std::map<std::string_view, char32_t> kCharacters{
        {"br", '\n'},  {"cr", '\r'},          {"nbsp", 0xA0},      {"zwsp", 0x200B},         {"zwj", 0x200D},
        {"shy", 0xAD}, {"space", kInlineGap}, {"pos", kInlineGap}, {"sprite", kInlineSprite}};
    const auto found = kCharacters.find(tag.name);
    if (found == kCharacters.end()) return false;
    const TextStyle around = result_.styles.back();
    TextStyle& style = result_.styles.emplace_back(around);
    if (tag.name == "space") style.spacing = to_distance(tag.value);
    if (tag.name == "pos") style.position = to_distance(tag.value);
    const std::optional<float> index = leading_number(tag.value);
    style.sprite_asset = index ? "" : tag.value;
    style.sprite_name = attribute(tag, "name=");
    style.sprite_index = to_int(index.value_or(leading_number(attribute(tag, "index=")).value_or(0)));
    result_.push(found->second);
    result_.styles.push_back(around);
    return true;
  }

  static constexpr std::size_t kDeepest = 32;
  Markup markup_;
  StyledText result_;
  std::vector<std::string> open_;
  bool literal_ = false;
};

}  // namespace

StyledText parse_rich_text(std::u32string_view text, Markup markup, const TextStyle& base) {
  return RichTextParser(markup, base).parse(text);
}

}  // namespace drydraw::text
