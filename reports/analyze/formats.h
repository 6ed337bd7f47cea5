#pragma once

#include "models/ui/device.h"
#include "reports/common/json.h"
#include "reports/common/terminal.h"

namespace drydraw::analyze {

/// What `analyze` found on one device.
struct Analysis {
  Device device;
  /// By file.
  std::vector<Figures> screens;
  /// Read, and holding no UI.
  int files_without_ui = 0;
  std::vector<Problem> problems;
  bool with_overdraw = false;
  /// Empty when nothing is painted.
  Verdicts verdicts;
};

/// By draw calls, then by texture memory.
std::vector<const Figures*> worst_first(const Analysis& analysis);

/// The worst `rows` screens, the problems, and a last line on coverage.
std::string analysis_text(const Analysis& analysis, const Terminal& terminal, std::size_t rows);
std::string analysis_markdown(const Analysis& analysis);
std::string analysis_csv(const Analysis& analysis);
std::string analysis_json(const Analysis& analysis, const ForEachIndex& for_each);

/// What was read, what was not, and why, in one line.
std::string coverage_text(const Analysis& analysis);

/// The same screens on several devices or resolutions, with a column for each. `format` is text, json, csv or
/// markdown; text shows the worst `rows` on the first device.
std::string device_columns(const std::vector<Analysis>& analyses, std::string_view format, const Terminal& terminal,
                           std::size_t rows);

}  // namespace drydraw::analyze
