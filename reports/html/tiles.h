#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace drydraw {

using Wording = std::function<std::string(std::int64_t)>;

std::string bytes_words(std::int64_t bytes);
/// Overdraw is shown, and compared, to two decimals.
std::int64_t to_hundredths(double value);
std::string hundredths_words(std::int64_t hundredths);
/// "+3" or "−1.5 MiB"; empty for no difference.
std::string difference_words(std::int64_t difference, const Wording& words);

/// One large figure at the top of a page. Less is better.
struct Tile {
  std::string label;
  std::int64_t value = 0;
  std::optional<std::int64_t> before;
  Wording words;
  std::string note;
};

std::string tiles_html(const std::vector<Tile>& tiles);

}  // namespace drydraw
