#include "reports/common/figures_text.h"

#include <fmt/core.h>

namespace drydraw {

std::string amount_text(Metric metric, const Figures& figures) {
  const Amount& amount = figures[metric];
  if (!amount.measured()) return "unknown";
  return (amount.complete() ? "" : "≥ ") + row_of(metric).number(amount.guess) +
         (amount.min == amount.max ? "" : fmt::format(" ({}-{})", amount.min, amount.max));
}

std::string short_amount_text(Metric metric, const Figures& figures) {
  const Amount& amount = figures[metric];
  if (!amount.complete() && amount.guess == 0) return "unknown";
  const bool estimated = row_of(metric).unit == Unit::Bytes && figures.details.textures_estimated;
  return (estimated ? "~" : "") + row_of(metric).number(amount.guess) + (amount.complete() ? "" : " + ?");
}

std::string difference_words(Metric metric, std::int64_t difference) {
  return difference == 0 ? "" : (difference > 0 ? "+" : "−") + row_of(metric).number(std::abs(difference));
}

std::string held_words(Bytes known, bool complete) { return (complete ? "" : "≥ ") + to_text(known); }

std::string percent_words(double part, double whole) {
  const double percent = whole > 0 ? 100 * part / whole : 0;
  if (percent > 0 && percent < 1) return "<1%";
  return percent > 99 && percent < 100 ? ">99%" : fmt::format("{:.0f}%", percent);
}

Ink ink_of(Verdict::Standing standing) {
  constexpr std::array kInks{Ink::Plain, Ink::Yellow, Ink::Red};
  return kInks[static_cast<std::size_t>(standing)];
}

std::string problem_text(const Problem& problem) {
  return problem.file + (problem.line > 0 ? ':' + std::to_string(problem.line) : "") + ": " + problem.message;
}

}  // namespace drydraw
