#include "models/base/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "models/base/strings.h"

namespace drydraw {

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
