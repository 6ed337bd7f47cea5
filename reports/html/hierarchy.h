#pragma once

#include <string>

#include "models/explain/explanation.h"

namespace drydraw {

/// The screen's objects as nested lists. When `editable`, each has a tick box and says how a drag moves it.
std::string hierarchy_html(const Explanation& explanation, bool editable);

}  // namespace drydraw
