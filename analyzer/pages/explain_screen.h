#pragma once

#include "analyzer/survey/survey.h"
#include "models/explain/explanation.h"

namespace drydraw {

/// What an explanation needs of a survey, without and with the rules' suggestions.
inline Wants explanation_wants() { return {.overdraw = true}; }
inline Wants advice_wants() { return {.rules = {screen_rules}, .overdraw = true}; }

/// Takes the state's cost and findings. The state must outlive the result.
Explanation explanation_of(State& state, const Workspace& workspace);
/// Combines the suggestions.
void add_plan(Explanation& explanation, const Workspace& workspace);

}  // namespace drydraw
