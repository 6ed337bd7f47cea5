#pragma once

#include "models/fix/outcome.h"
#include "reports/common/terminal.h"

namespace drydraw {

/// What was fixed, what was left and why, and the totals. Long lists are cut unless `all`.
std::string fix_text(const FixOutcome& outcome, const Terminal& terminal, bool written, bool all);
std::string fix_json(const FixOutcome& outcome, bool written);
/// The end of `fix_text`: the files, the screens that got worse, and the totals.
std::string written_text(const FixOutcome& outcome, const Terminal& terminal, bool written);

}  // namespace drydraw
