#pragma once

#include "reports/common/json.h"

// The history and the baseline hold one JSON object a line, so that git can merge them and damage stays local.

namespace drydraw {

/// Calls `use` for each line that is not blank. A line that is damaged, or that `use` refuses with an
/// InputError or a JSON error, becomes a problem, and the rest are still read.
std::vector<Problem> read_json_lines(const std::string& file, std::string_view text,
                                     const std::function<void(const Json&)>& use);
/// Throws InputError for a line whose `version` is another.
void require_version(const Json& line, int version);
/// Throws InputError.
Guid read_stored_guid(const Json& value);
std::string json_line(const Json& value);

}  // namespace drydraw
