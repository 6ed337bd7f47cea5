#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace drydraw::writeback {

/// One mapping in Unity's YAML dialect, changed in place so that every other byte stays. Paths are spelled as in
/// prefab overrides: `a.b.Array.data[2]`. Everything throws InputError when the text is not as expected.
class YamlText {
 public:
  /// New lines end as the first one of `text` does, or else with `newline`.
  explicit YamlText(std::string text, std::string_view newline = "\n");

  const std::string& text() const { return text_; }
  /// As written; empty for a block, and nothing when there is no such field.
  std::optional<std::string> get(std::string_view path) const;
  /// A missing field is added at the end of its parent.
  void set(std::string_view path, std::string_view value);
  /// Adds a field at the start of its parent.
  void prepend(std::string_view path, std::string_view value);

  /// The items of a list, each with a space in place of its dash. A missing list is empty.
  std::vector<YamlText> items(std::string_view path) const;
  /// Takes items that `items` gave, and new ones, which are not indented and whose lines end with LF.
  void set_items(std::string_view path, const std::vector<YamlText>& items);

 private:
  void add(std::string_view path, std::string_view value, bool first);
  std::size_t line_start(const char* at) const;
  std::size_t line_end(const char* at) const;

  std::string text_;
  std::string newline_;
};

/// The line end that `text` uses.
std::string_view newline_of(std::string_view text, std::string_view fallback = "\n");
/// `text`, whose lines end with LF, with `newline` in place of each.
std::string with_newline(std::string_view text, std::string_view newline);
/// A string as Unity writes it: bare when that is unambiguous, and otherwise quoted, in ASCII.
std::string to_scalar(std::string_view text);

}  // namespace drydraw::writeback
