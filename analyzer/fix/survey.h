#pragma once

#include <map>
#include <set>

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/rewrite.h"
#include "models/fix/outcome.h"

namespace drydraw {

/// What a screen costs, and which files that depends on.
struct ScreenState {
  Figures figures;
  bool holds_ui = false;
  std::set<Guid> depends_on;

  bool is_affected_by(const Rewrites& rewrites) const;
};

/// By the screen's name. What cannot be read is not in it.
using ScreenStates = std::map<std::string, ScreenState>;

/// `visit` sees each screen with its index among the names, from any thread.
ScreenStates survey_screens(const Workspace& workspace, const std::vector<std::string>& names,
                            const std::function<void(std::size_t, const LoadedScreen&, const Cost&)>& visit = {});
std::vector<std::string> affected_screens(const ScreenStates& survey, const Rewrites& rewrites);

/// What a change does on purpose that would otherwise be damage.
struct MeantLosses {
  bool objects = false;
  /// It brings in something that cannot be read in full.
  bool knowledge = false;
};

/// How reading a screen went worse; empty when it did not.
std::string find_damage(const ScreenState& before, const ScreenStates& after, MeantLosses meant = {});
/// The objection to a screen's new draw calls.
std::string rise_text(const Figures& before, const Figures& after);
/// Fills in the totals and the changed screens. The totals are over `names` and every screen that changed.
void compare_surveys(const ScreenStates& before, const ScreenStates& after, const std::vector<std::string>& names,
                     FixOutcome& outcome);

}  // namespace drydraw
