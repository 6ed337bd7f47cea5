#pragma once

#include <string>
#include <vector>

#include "reports/analyze/analysis.h"

namespace drydraw {

/// The same screens on several devices or resolutions, with a column for each. `format` is text, json, csv or
/// markdown; text shows the worst `rows` on the first device.
std::string device_columns(const std::vector<Analysis>& analyses, std::string_view format, const Terminal& terminal,
                           std::size_t rows);

}  // namespace drydraw
