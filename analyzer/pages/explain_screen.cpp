#include "analyzer/pages/explain_screen.h"

#include "analyzer/unity/packages.h"
#include "analyzer/workspace/lint_settings.h"

namespace drydraw {

void add_advice(Explanation& explanation, const Workspace& workspace) {
  RuleSettings settings = rule_settings(workspace.config(), explanation.figures.file, explanation.subject.device);
  settings.packages_absent = lacks_third_party_packages(workspace.project());
  explanation.suggestions = check_screen(explanation.subject, explanation.cost, settings);
  drop_suppressed(explanation.suggestions, workspace.config());
  explanation.plan = plan_screen(explanation.subject, explanation.cost, explanation.suggestions);
  explanation.microseconds_per_vertex = workspace.config().microseconds_per_vertex;
}

}  // namespace drydraw
