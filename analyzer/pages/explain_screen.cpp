#include "analyzer/pages/explain_screen.h"

#include "analyzer/unity/packages.h"

namespace drydraw {

void add_advice(Explanation& explanation, const Workspace& workspace) {
  RuleSettings settings;
  settings.packages_absent = lacks_third_party_packages(workspace.project());
  explanation.suggestions = check_screen(explanation.subject, explanation.cost, settings);
  explanation.plan = plan_screen(explanation.subject, explanation.cost, explanation.suggestions);
  explanation.microseconds_per_vertex = workspace.config().microseconds_per_vertex;
}

}  // namespace drydraw
