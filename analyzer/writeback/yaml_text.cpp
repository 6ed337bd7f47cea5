#include "analyzer/writeback/yaml_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/unity/yaml.h"
#include "models/base/error.h"
#include "models/text/unicode.h"

namespace drydraw::writeback {

namespace {

/// Neither a scalar nor in brackets.
bool is_block(unity::YamlNode node) { return !node.is_scalar() && node.raw().empty(); }

const char* last_byte(unity::YamlNode node) {
  unity::YamlNode last;
  for (const unity::YamlNode child : node) last = child;
  return is_block(node) && last ? last_byte(last) : node.raw().data() + node.raw().size();
}

unity::YamlNode node_at(unity::YamlNode root, std::string_view path) {
  constexpr std::string_view kItem = ".Array.data[";
  const std::size_t item = path.find(kItem);
  if (item == std::string_view::npos) return root.at(path);
  std::int64_t index = unity::to_integer(path.substr(item + kItem.size()));
  const std::size_t rest = path.find("].", item);
  for (const unity::YamlNode child : root.at(path.substr(0, item))) {
    if (index-- == 0) return rest == std::string_view::npos ? child : node_at(child, path.substr(rest + 2));
  }
  return {};
}

}  // namespace

std::string_view newline_of(std::string_view text, std::string_view fallback) {
  const std::size_t end = text.find('\n');
  if (end == std::string_view::npos) return fallback;
  return end > 0 && text[end - 1] == '\r' ? "\r\n" : "\n";
}

std::string with_newline(std::string_view text, std::string_view newline) {
  std::string result;
  for (const char letter : text) letter == '\n' ? result.append(newline) : result.append(1, letter);
  return result;
}

std::string to_scalar(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return letter < 0x80 && (std::isalnum(letter) != 0 || letter == ' ' || letter == '_' || letter == '.');
  };
  if (std::ranges::all_of(text, is_plain) && !text.starts_with(' ') && !text.ends_with(' ')) return std::string(text);
  std::string quoted = "\"";
  for (const char32_t letter : text::to_code_points(text)) {
    const auto code = static_cast<std::uint32_t>(letter);
    if (code == '"' || code == '\\') quoted += '\\';
    quoted += code >= ' ' && code < 0x7F ? std::string(1, static_cast<char>(code))
              : code <= 0xFFFF           ? fmt::format("\\u{:04X}", code)
                                         : fmt::format("\\U{:08X}", code);
  }
  return quoted + '"';
}

YamlText::YamlText(std::string text, std::string_view newline)
    : text_(std::move(text)), newline_(newline_of(text_, newline)) {}

std::size_t YamlText::line_start(const char* at) const {
  return at == text_.data() ? 0 : text_.rfind('\n', at - text_.data() - 1) + 1;
}
std::size_t YamlText::line_end(const char* at) const {
  return std::min(text_.find_first_of("\r\n", at - text_.data()), text_.size());
}

std::optional<std::string> YamlText::get(std::string_view path) const {
  unity::YamlTree tree;
  const unity::YamlNode node = node_at(tree.parse(text_), path);
  return node ? std::optional<std::string>(node.raw()) : std::nullopt;
}

void YamlText::set(std::string_view path, std::string_view value) {
  unity::YamlTree tree;
  const unity::YamlNode node = node_at(tree.parse(text_), path);
  if (!node) return add(path, value, false);
  if (is_block(node)) throw InputError(fmt::format("has a block where the value of {} was expected", path));
  const std::size_t at = node.raw().data() - text_.data();
  text_.replace(at, node.raw().size(), (text_[at - 1] == ':' ? " " : "") + std::string(value));
}

void YamlText::prepend(std::string_view path, std::string_view value) { add(path, value, true); }

void YamlText::add(std::string_view path, std::string_view value, bool first) {
  unity::YamlTree tree;
  const unity::YamlNode root = tree.parse(text_);
  const std::size_t dot = path.rfind('.');
  const unity::YamlNode parent = dot == std::string_view::npos ? root : root.at(path.substr(0, dot));
  if (!parent || !is_block(parent) || parent.is_list() || !parent.first())
    throw InputError(fmt::format("has no place for {}", path));
  const char* key = parent.first().key().data();
  const std::size_t indent = key - text_.data() - line_start(key);
  text_.insert(line_end(first ? parent.key().data() : last_byte(parent)),
               fmt::format("{}{:{}}{}: {}", newline_, "", indent, path.substr(dot + 1), value));
}

std::vector<YamlText> YamlText::items(std::string_view path) const {
  unity::YamlTree tree;
  const unity::YamlNode list = tree.parse(text_).at(path);
  if (!list.first()) return {};
  if (!list.is_list() || !is_block(list)) throw InputError(fmt::format("does not list {} as Unity does", path));
  std::vector<YamlText> found;
  std::size_t begin = line_end(list.key().data());
  for (const unity::YamlNode item : list) {
    const std::size_t dash = text_.find('-', begin);
    begin = line_start(&text_[dash]);
    const std::size_t end = line_end(last_byte(item));
    std::string lines = text_.substr(begin, end - begin);
    lines[dash - begin] = ' ';
    found.emplace_back(std::move(lines), newline_);
    begin = end;
  }
  return found;
}

void YamlText::set_items(std::string_view path, const std::vector<YamlText>& items) {
  if (!get(path)) set(path, "[]");
  unity::YamlTree tree;
  const unity::YamlNode list = tree.parse(text_).at(path);
  const char* key = list.key().data();
  const std::size_t begin = key - text_.data() + list.key().size() + 1;
  const std::size_t first_dash = is_block(list) ? text_.find('-', begin) : key - text_.data();
  const std::string indent(first_dash - line_start(&text_[first_dash]) + 2, ' ');
  std::string lines = items.empty() ? " []" : "";
  for (const YamlText& item : items) {
    std::string item_lines =
        item.text_.starts_with(' ') ? item.text_ : indent + with_newline(item.text_, newline_ + indent);
    item_lines[indent.size() - 2] = '-';
    lines += newline_ + item_lines;
  }
  text_.replace(begin, line_end(last_byte(list)) - begin, lines);
}

}  // namespace drydraw::writeback
