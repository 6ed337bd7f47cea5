#include "reports/json.h"

#include <nlohmann/json.hpp>

#include "reports/lint/formats.h"
#include "reports/lint/wording.h"

namespace drydraw {

std::string lint_json(const LintResult& result) {
  Json findings = Json::array();
  for (const LintFinding& finding : result.findings) {
    Json object = json_of(static_cast<const Finding&>(finding));
    object["amount"] = finding.amount;
    object["fingerprint"] = finding.fingerprint;
    if (!finding.device.empty()) object["device"] = finding.device;
    if (!finding.change.empty()) object["cause"] = finding.change;
    if (!finding.suggestion.empty()) object["suggestion"] = finding.suggestion;
    findings.push_back(std::move(object));
  }
  Json object{{"schema", kJsonSchema},
              {"blocks", result.blocks()},
              {"findings", findings},
              {"suppressed", result.suppressed},
              {"accepted", result.accepted},
              {"stale_baseline_entries", result.stale_entries},
              {"problems", json_of(result.problems)}};
  if (!result.compared) return json_text(object);
  Json& screens = object["screens"] = Json::array();
  for (const LintedScreen& screen : result.screens) {
    screens.push_back({{"file", screen.file},
                       {"before", screen.before ? json_of(*screen.before) : Json()},
                       {"after", screen.after ? json_of(*screen.after) : Json()}});
    if (!screen.device.empty()) screens.back()["device"] = screen.device;
  }
  return json_text(object);
}

std::string lint_gitlab(const LintResult& result) {
  Json issues = Json::array();
  for (const LintFinding& finding : result.findings) {
    const HostPlace place = host_place(result, finding);
    issues.push_back({{"description", full_message(finding)},
                      {"check_name", finding.rule},
                      {"fingerprint", finding.fingerprint},
                      {"severity", finding.level == Level::Error     ? "major"
                                   : finding.level == Level::Warning ? "minor"
                                                                     : "info"},
                      {"location", {{"path", place.path}, {"lines", {{"begin", place.line}}}}}});
  }
  return json_text(issues);
}

}  // namespace drydraw
