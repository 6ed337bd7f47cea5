#pragma once

#include <string>

#include "models/weekly/overview.h"

namespace drydraw {

/// The week in Markdown, short enough to paste into a chat.
std::string weekly_digest(const Overview& overview);

}  // namespace drydraw
