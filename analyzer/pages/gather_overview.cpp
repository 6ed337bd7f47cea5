#include "analyzer/pages/gather_overview.h"

#include "analyzer/history/recorder.h"
#include "analyzer/pages/other_devices.h"
#include "analyzer/survey/analyze_screens.h"
#include "analyzer/survey/findings.h"
#include "analyzer/workspace/lint_settings.h"
#include "models/weekly/week.h"

namespace drydraw {

Overview start_overview(const Workspace& workspace, const DatedCommit& commit, History history) {
  Overview overview{.now = std::move(Recorder(workspace).take_working_tree().front()),
                    .budgets = rule_settings(workspace.config(), "", workspace.device()).budgets};
  overview.now.commit = commit.id;
  overview.now.date = utc_date(commit.time);
  for (Snapshot& snapshot : history.snapshots) {
    // A record of this very state is not a point of its own. One that differs shows what is not yet committed.
    const bool is_now =
        !commit.id.empty() && snapshot.commit == commit.id && changes_between(snapshot, overview.now).empty();
    if (snapshot.device == overview.now.device && snapshot.date <= overview.now.date && !is_now)
      overview.earlier.push_back(std::move(snapshot));
  }
  return overview;
}

std::map<std::string, std::vector<Finding>> add_savings(Overview& overview, const Workspace& workspace,
                                                        const std::vector<std::string>& names) {
  std::vector<Finding> findings = find_findings(workspace, names, {.merge = false});
  std::map<std::string, std::vector<Finding>> by_screen;
  for (const Finding& finding : findings) by_screen[finding.file].push_back(finding);
  std::erase_if(findings, [](const Finding& finding) { return worth(finding.saving) <= 0; });
  overview.savings = merge_findings(std::move(findings));
  std::ranges::stable_sort(overview.savings, std::greater{},
                           [](const Finding& finding) { return worth(finding.saving); });
  return by_screen;
}

void add_other_devices(Overview& overview, const Workspace& workspace) {
  std::vector<Device> devices(workspace.devices().begin() + 1, workspace.devices().end());
  if (devices.empty()) {
    std::ranges::copy_if(other_devices(workspace), std::back_inserter(devices),
                         [&](const Device& device) { return device.platform == workspace.device().platform; });
  }
  for (const Device& device : devices) {
    const bool repeats = std::ranges::count(overview.devices, device.name, &DeviceFigures::device) > 0;
    const std::string size =
        " at " + std::to_string(device.resolution.width) + 'x' + std::to_string(device.resolution.height);
    overview.devices.push_back({device.name + (repeats ? size : ""), analyze_screens(workspace, {}, device).screens});
  }
}

}  // namespace drydraw
