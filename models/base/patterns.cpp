#include "models/base/patterns.h"

#include <functional>

#include "models/base/strings.h"

namespace drydraw {

namespace {

/// Wildcard matching over any sequence, backtracking to the last wildcard only.
template <class Pattern, class Text, class IsWild, class Same>
bool matches_sequence(const Pattern& pattern, const Text& text, IsWild is_wild, Same same) {
  std::size_t at = 0;
  std::size_t wild = pattern.size();
  std::size_t resume = 0;
  for (std::size_t index = 0; index < text.size();) {
    if (at < pattern.size() && is_wild(at)) {
      wild = at++;
      resume = index;
    } else if (at < pattern.size() && same(pattern[at], text[index])) {
      ++at;
      ++index;
    } else if (wild < pattern.size()) {
      at = wild + 1;
      index = ++resume;
    } else {
      return false;
    }
  }
  while (at < pattern.size() && is_wild(at)) ++at;
  return at == pattern.size();
}

bool is_escaped(std::string_view text, std::size_t at) {
  std::size_t backslashes = 0;
  while (backslashes < at && text[at - backslashes - 1] == '\\') ++backslashes;
  return backslashes % 2 == 1;
}

}  // namespace

std::vector<std::string_view> split_path(std::string_view path) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= path.size(); ++at) {
    if (at == path.size() || (path[at] == '/' && !is_escaped(path, at))) {
      parts.push_back(path.substr(start, at - start));
      start = at + 1;
    }
  }
  return parts;
}

bool matches_name(std::string_view pattern, std::string_view name) {
  return matches_sequence(
      pattern, name, [&](std::size_t at) { return pattern[at] == '*' && !is_escaped(pattern, at); }, std::equal_to{});
}

bool matches_file(std::string_view pattern, std::string_view path) {
  const std::string lower_pattern = lower_case(pattern);
  const std::string lower_path = lower_case(path);
  std::vector<std::string_view> parts = split_path(lower_pattern);
  if (parts.size() == 1) parts.insert(parts.begin(), "**");
  std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
  parts.emplace_back("**");
  return matches_sequence(
      parts, split_path(lower_path), [&](std::size_t at) { return parts[at] == "**"; }, matches_name);
}

}  // namespace drydraw
