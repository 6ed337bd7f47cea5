#include <nlohmann/json.hpp>

#include "analyzer/cli/commands.h"
#include "analyzer/workspace/findings.h"
#include "reports/findings_text.h"
#include "reports/json.h"

namespace drydraw {

namespace {

int lint(Invocation& invocation, bool all) {
  const Workspace& workspace = invocation.workspace();
  const std::vector<Finding> findings = find_findings(workspace, workspace.screen_names(invocation.paths()));
  if (invocation.format == "json") {
    Json list = Json::array();
    for (const Finding& finding : findings) list.push_back(json_of(finding));
    invocation.emit(
        json_text({{"schema", kJsonSchema}, {"findings", list}, {"problems", json_of(workspace.problems())}}));
  } else {
    invocation.emit(findings_text(findings, invocation.terminal(), all));
  }
  return std::ranges::count(findings, Level::Error, &Finding::level) > 0 ? 1 : 0;
}

}  // namespace

void add_lint(Command& program) {
  const auto all = std::make_shared<bool>(false);
  program
      .add("lint", "Check budgets and rules, and suggest edits with their simulated savings", "drydraw lint Assets/UI")
      .paths()
      .common({"text", "json"})
      .flag("--all", *all, "Print every finding, not only the first screenful")
      .run([all](Invocation& invocation) { return lint(invocation, *all); });
}

}  // namespace drydraw
