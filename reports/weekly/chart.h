#pragma once

#include "models/weekly/overview.h"

namespace drydraw::weekly {

/// Lines over time, from zero, with one date for each value.
struct Chart {
  struct Date {
    std::string text;
    /// Why the step to this date is not only the team's work.
    std::string mark;
  };

  std::string title;
  std::vector<Date> dates;
  std::vector<Series> lines;
  Metric metric;
  /// Where a dashed line is drawn.
  std::optional<std::int64_t> limit;
};

std::string chart_svg(const Chart& chart);

}  // namespace drydraw::weekly
