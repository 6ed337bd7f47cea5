#include "reports/common/figures_text.h"

#include <fmt/core.h>

namespace drydraw {

std::string range_text(const Range& range) {
  return range.min == range.max ? std::to_string(range.guess)
                                : fmt::format("{} ({}-{})", range.guess, range.min, range.max);
}

std::string texture_text(const Figures& screen) {
  if (!screen.textures_complete && screen.known_texture_bytes == Bytes{}) return "unknown";
  return (screen.textures_estimated ? "~" : "") + to_text(screen.known_texture_bytes) +
         (screen.textures_complete ? "" : " + ?");
}

std::string held_words(Bytes known, bool complete) { return (complete ? "" : "≥ ") + to_text(known); }

std::string percent_words(double part, double whole) {
  const double percent = whole > 0 ? 100 * part / whole : 0;
  if (percent > 0 && percent < 1) return "<1%";
  return percent > 99 && percent < 100 ? ">99%" : fmt::format("{:.0f}%", percent);
}

std::string problem_text(const Problem& problem) {
  return problem.file + (problem.line > 0 ? ':' + std::to_string(problem.line) : "") + ": " + problem.message;
}

}  // namespace drydraw
