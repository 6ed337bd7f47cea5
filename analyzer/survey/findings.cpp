#include "analyzer/survey/findings.h"

#include "analyzer/survey/asset_checks.h"
#include "analyzer/unity/packages.h"
#include "analyzer/unity/project.h"
#include "analyzer/workspace/lint_settings.h"
#include "models/rules/broken_file.h"
#include "models/simulation/simulate.h"

namespace drydraw {

namespace {

RuleSettings settings_for(const Workspace& workspace, const FindingOptions& options, const std::string& name) {
  if (options.settings) return options.settings(name);
  return rule_settings(workspace.config(), name, options.device == nullptr ? workspace.device() : *options.device);
}

void add_broken_files(const Workspace& workspace, const FindingOptions& options, std::vector<Finding>& findings) {
  for (const Problem& problem : workspace.problems()) {
    if (workspace.is_excluded(problem.file) || (options.covers && !options.covers(problem.file))) continue;
    const Guid asset = workspace.project().index().guid_of(problem.file);
    if (std::optional<Finding> finding = finding_of(problem, asset, settings_for(workspace, options, problem.file)))
      findings.push_back(std::move(*finding));
  }
}

void add_asset_findings(const Workspace& workspace, const FindingOptions& options, std::vector<Finding>& findings) {
  if (!options.covers) return;
  const Device& device = options.device == nullptr ? workspace.device() : *options.device;
  const SettingsOfFile settings = [&](const std::string& file) { return settings_for(workspace, options, file); };
  std::ranges::move(check_import_policy(workspace, device, options.covers, settings), std::back_inserter(findings));
  // The empty path is the project itself.
  if (options.covers("")) std::ranges::move(check_bundles(workspace, device, settings), std::back_inserter(findings));
}

}  // namespace

std::vector<Finding> find_findings(const Workspace& workspace, const std::vector<std::string>& names,
                                   const FindingOptions& options) {
  const bool packages_absent = lacks_third_party_packages(workspace.project());
  std::vector<Review> reviews(names.size());
  workspace.for_each_screen(
      names, options.device == nullptr ? workspace.device() : *options.device,
      [&](std::size_t index, const LoadedScreen& loaded) {
        const Cost cost = loaded.screen->holds_ui() ? simulate(*loaded.screen, *loaded.assets, loaded.device) : Cost{};
        if (options.visit) options.visit(index, loaded, cost);
        RuleSettings settings = settings_for(workspace, options, names[index]);
        settings.packages_absent = packages_absent;
        reviews[index] = review_screen(loaded.subject(), cost, settings);
      });
  Review all;
  for (Review& review : reviews) {
    std::ranges::move(review.findings, std::back_inserter(all.findings));
    std::ranges::move(review.objections, std::back_inserter(all.objections));
  }
  drop_objected(all.findings, all.objections);
  add_asset_findings(workspace, options, all.findings);
  add_broken_files(workspace, options, all.findings);
  if (!options.settings) drop_suppressed(all.findings, workspace.config());
  if (options.merge) return merge_findings(std::move(all.findings));
  rank_findings(all.findings);
  return std::move(all.findings);
}

}  // namespace drydraw
