#pragma once

#include <string>

#include "models/rules/rule.h"
#include "reports/common/terminal.h"

// The rules as documentation, for the terminal and for docs/rules.md.

namespace drydraw {

/// One line a rule.
std::string rules_text(const Terminal& terminal);
std::string rule_text(const Rule& rule, const Terminal& terminal);
std::string rule_markdown(const Rule& rule);
std::string rules_json(const std::vector<const Rule*>& chosen);
/// The whole of docs/rules.md.
std::string rules_markdown();

}  // namespace drydraw
