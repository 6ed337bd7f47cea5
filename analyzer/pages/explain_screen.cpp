#include "analyzer/pages/explain_screen.h"

#include "analyzer/workspace/lint_settings.h"

namespace drydraw {

Explanation explanation_of(State& state, const Workspace& workspace) {
  Explanation explanation(state.loaded.subject(), std::move(state.cost), state.figures);
  explanation.suggestions = std::move(state.findings);
  explanation.microseconds_per_vertex = workspace.config().microseconds_per_vertex;
  return explanation;
}

void add_plan(Explanation& explanation, const Workspace& workspace) {
  explanation.plan =
      plan_screen(explanation.subject, explanation.cost, explanation.suggestions,
                  rule_settings(workspace.config(), explanation.figures.file, explanation.subject.device).budgets);
}

}  // namespace drydraw
