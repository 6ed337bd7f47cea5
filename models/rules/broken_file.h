#pragma once

#include <optional>

#include "models/rules/check.h"

namespace drydraw {

/// The finding for a problem met while reading files, where a rule covers it. `asset` may be null.
std::optional<Finding> finding_of(const Problem& problem, Guid asset, const RuleSettings& settings);

}  // namespace drydraw
