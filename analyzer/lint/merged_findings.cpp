#include <fmt/format.h>

#include "analyzer/lint/lint.h"

namespace drydraw::lint {

void add_findings(LintResult& result, const std::vector<LintFinding>& findings) {
  std::map<std::pair<rules::FindingKey, std::string>, const LintFinding*> details;
  for (const LintFinding& finding : findings) details.try_emplace({rules::FindingKey(finding), finding.file}, &finding);
  std::map<rules::FindingKey, int> repeats;
  for (rules::Finding& merged : rules::merge_findings({findings.begin(), findings.end()})) {
    const rules::FindingKey key(merged);
    LintFinding finding = *details.at({key, merged.file});
    static_cast<rules::Finding&>(finding) = std::move(merged);
    finding.fingerprint =
        Guid::from_name(fmt::format("{} {} {} {} {}", key.rule, key.asset.text(), static_cast<std::int64_t>(key.object),
                                    finding.device, repeats[key]++))
            .text();
    result.findings.push_back(std::move(finding));
  }
  std::ranges::stable_sort(result.findings, std::greater{}, &rules::Finding::level);
}

std::string device_key(const Workspace& workspace, const Device& device) {
  return workspace.options().resolutions.size() > 1
             ? fmt::format("{} at {}x{}", device.name, device.resolution.width, device.resolution.height)
             : device.name;
}

std::string device_label(const Workspace& workspace, const Device& device) {
  return workspace.devices().size() > 1 ? device_key(workspace, device) : "";
}

}  // namespace drydraw::lint
