#include "analyzer/pages/explain_screen.h"

#include "analyzer/workspace/lint_settings.h"

namespace drydraw::pages {

explain::Explanation explanation_of(survey::State& state, const Workspace& workspace) {
  explain::Explanation explanation(state.loaded.subject(), std::move(state.cost), state.figures);
  explanation.suggestions = std::move(state.findings);
  explanation.microseconds_per_vertex = workspace.config().microseconds_per_vertex;
  return explanation;
}

void add_plan(explain::Explanation& explanation, const Workspace& workspace) {
  explanation.plan = rules::plan_screen(
      explanation.subject, explanation.cost, explanation.suggestions,
      rule_settings(workspace.config(), explanation.figures.file, explanation.subject.device).budgets);
}

}  // namespace drydraw::pages
