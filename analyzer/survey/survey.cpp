#include "analyzer/survey/survey.h"

#include <fmt/core.h>

#include "analyzer/source/guid_scan.h"
#include "analyzer/survey/findings.h"
#include "models/base/file_names.h"
#include "models/raster/overdraw.h"
#include "models/simulation/simulate.h"

namespace drydraw {

namespace {

/// Says whether the rules about files look at a file.
std::function<bool(std::string_view)> cover_of(const SurveyScope& scope) {
  if (!scope.files) return [](std::string_view /*file*/) { return true; };
  return [&files = *scope.files,
          names = std::set<std::string_view>(scope.names.begin(), scope.names.end())](std::string_view file) {
    for (std::string_view path = asset_of(file); !path.empty(); path = folder_of(path)) {
      if (files.contains(path)) return true;
    }
    return names.contains(file);
  };
}

}  // namespace

SurveyScope SurveyScope::of_paths(const Workspace& workspace, const std::vector<std::string>& paths) {
  SurveyScope scope{workspace.screen_names(paths)};
  if (!paths.empty()) scope.files.emplace(paths.begin(), paths.end());
  return scope;
}

Survey survey(const Workspace& workspace, const SurveyScope& scope, const Device& device,
              const std::function<RuleSettings(const std::string&)>& settings) {
  Survey found;
  std::mutex mutex;
  const auto keep_figures = [&](std::size_t index, const LoadedScreen& loaded, const Cost& cost) {
    const std::string& name = scope.names[index];
    const bool has_ui = loaded.screen->holds_ui();
    Figures figures = summarize(*loaded.screen, cost);
    if (has_ui && settings(name).budgets.overdraw)
      figures.overdraw = measure_overdraw(simulate(*loaded.screen, *loaded.assets, loaded.device, {.keep_quads = true}))
                             .known_screens();
    const std::lock_guard lock(mutex);
    found.figures[name] = std::move(figures);
    if (has_ui || loaded.screen->kind == Screen::Kind::Scene) found.screens.insert(name);
  };
  FindingOptions options{.settings = settings, .device = &device, .merge = false, .visit = keep_figures};
  options.covers = cover_of(scope);
  found.findings = find_findings(workspace, scope.names, options);
  return found;
}

void add_findings(LintResult& result, const std::vector<LintFinding>& findings) {
  std::map<std::pair<FindingKey, std::string>, const LintFinding*> details;
  for (const LintFinding& finding : findings) details.try_emplace({FindingKey(finding), finding.file}, &finding);
  std::map<FindingKey, int> repeats;
  for (Finding& merged : merge_findings({findings.begin(), findings.end()})) {
    const FindingKey key(merged);
    LintFinding finding = *details.at({key, merged.file});
    static_cast<Finding&>(finding) = std::move(merged);
    finding.fingerprint =
        Guid::from_name(fmt::format("{} {} {} {} {}", key.rule, key.asset.text(), static_cast<std::int64_t>(key.object),
                                    finding.device, repeats[key]++))
            .text();
    result.findings.push_back(std::move(finding));
  }
  std::ranges::stable_sort(result.findings, std::greater{}, &Finding::level);
}

std::string device_key(const Workspace& workspace, const Device& device) {
  return workspace.options().resolutions.size() > 1
             ? fmt::format("{} at {}x{}", device.name, device.resolution.width, device.resolution.height)
             : device.name;
}

std::string device_label(const Workspace& workspace, const Device& device) {
  return workspace.devices().size() > 1 ? device_key(workspace, device) : "";
}

}  // namespace drydraw
