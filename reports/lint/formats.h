#pragma once

#include "models/lint/result.h"
#include "reports/common/terminal.h"

// One file a format. All but the text and the Markdown summary carry every finding.

namespace drydraw::lint {

/// One line when clean, and otherwise the first findings unless `all`.
std::string lint_text(const LintResult& result, const Terminal& terminal, bool all);
std::string lint_json(const LintResult& result);
/// A summary for a pull request.
std::string lint_markdown(const LintResult& result);
/// SARIF 2.1.0.
std::string lint_sarif(const LintResult& result, std::string_view tool_version);
/// GitHub Actions workflow commands.
std::string lint_github(const LintResult& result);
/// A GitLab Code Quality report.
std::string lint_gitlab(const LintResult& result);
std::string lint_junit(const LintResult& result);

}  // namespace drydraw::lint
