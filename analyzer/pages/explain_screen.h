#pragma once

#include "analyzer/survey/survey.h"
#include "models/explain/explanation.h"

namespace drydraw::pages {

/// What an explanation needs of a survey, without and with the rules' suggestions.
inline survey::Wants explanation_wants() { return {.overdraw = true}; }
inline survey::Wants advice_wants() { return {.rules = {rules::screen_rules}, .overdraw = true}; }

/// Takes the state's cost and findings. The state must outlive the result.
explain::Explanation explanation_of(survey::State& state, const Workspace& workspace);
/// Combines the suggestions.
void add_plan(explain::Explanation& explanation, const Workspace& workspace);

}  // namespace drydraw::pages
