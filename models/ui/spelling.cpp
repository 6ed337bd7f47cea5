#include "models/ui/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

namespace drydraw {

namespace {

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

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

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlank = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlank);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlank) - first + 1);
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

bool equal_ignoring_case(std::string_view a, std::string_view b) { return std::ranges::equal(a, b, {}, lower, lower); }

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

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view file_stem(std::string_view path) {
  const std::string_view name = file_name(path);
  return name.substr(0, name.rfind('.'));
}

std::string_view folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string extension_of(std::string_view path) { return lower_case(file_name(path).substr(file_stem(path).size())); }

int edit_distance(std::string_view a, std::string_view b) {
  constexpr std::size_t kLongest = 200;
  a = a.substr(0, kLongest);
  b = b.substr(0, kLongest);
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    int diagonal = row[0]++;
    for (std::size_t at = 1; at <= b.size(); ++at) {
      const int replaced = diagonal + (lower(letter) == lower(b[at - 1]) ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

std::string unknown_word(std::string_view what, std::string_view word, const std::vector<std::string_view>& choices) {
  std::string message = fmt::format("unknown {} '{}'", what, word);
  if (choices.empty()) return message;
  const std::string_view best =
      *std::ranges::min_element(choices, {}, [&](std::string_view choice) { return edit_distance(word, choice); });
  if (edit_distance(word, best) <= std::max(2, static_cast<int>(word.size()) / 2)) {
    return fmt::format("{}; did you mean '{}'?", message, best);
  }
  return fmt::format("{}; use one of {}", message, listed({choices.begin(), choices.end()}, 30));
}

std::string with_commas(std::int64_t count) {
  std::string digits = std::to_string(count);
  const std::size_t first = count < 0 ? 1 : 0;
  for (std::size_t at = digits.size(); at > first + 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& names, std::size_t most) {
  if (names.size() <= 1) return names.empty() ? "" : names.front();
  if (names.size() <= most + 1) {
    return fmt::format("{} and {}", fmt::join(std::span(names).first(names.size() - 1), ", "), names.back());
  }
  return fmt::format("{} and {} more", fmt::join(std::span(names).first(most), ", "), names.size() - most);
}

}  // namespace drydraw
