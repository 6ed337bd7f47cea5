#pragma once

#include "models/rules/check.h"
#include "reports/common/terminal.h"

namespace drydraw {

/// "saves 3 draw calls and 1.5 MiB; costs 12 vertices". Empty when no figure changes.
std::string saving_text(const Saving& saving);
/// Where the cause is and what it saves, then the sentence.
std::string finding_text(const rules::Finding& finding, const Terminal& terminal);
/// "2 errors, 14 warnings and 3 notes of advice", or "No findings".
std::string tally_text(const std::vector<rules::Finding>& findings);
/// The first findings in full, as many as fit one terminal screen unless `all`, then `summary` and a count of the rest.
std::string findings_text(const std::vector<rules::Finding>& findings, const Terminal& terminal, bool all,
                          const std::string& summary);

}  // namespace drydraw
