#pragma once

#include <string>
#include <vector>

#include "reports/common/json.h"
#include "reports/common/terminal.h"

// What the reports of fixes and of atlas plans share.

namespace drydraw {

/// How many rows of a list are printed, and the line that stands for the others.
std::size_t shown_count(std::size_t count, bool all);
std::string rest_line(std::size_t count, bool all);

std::string screen_changes_text(const std::vector<ScreenChange>& screens, const Terminal& terminal, bool all);
Json screen_changes_json(const std::vector<ScreenChange>& screens);

}  // namespace drydraw
