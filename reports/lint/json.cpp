#include "reports/common/json.h"

#include <nlohmann/json.hpp>

#include "reports/lint/formats.h"
#include "reports/lint/wording.h"

namespace drydraw::lint {

namespace {

Json lint_finding_json(const LintFinding& finding) {
  Json object = json_of(static_cast<const rules::Finding&>(finding));
  object["amount"] = finding.amount;
  object["fingerprint"] = finding.fingerprint;
  if (!finding.device.empty()) object["device"] = finding.device;
  if (!finding.change.empty()) object["cause"] = finding.change;
  if (!finding.suggestion.empty()) object["suggestion"] = finding.suggestion;
  return object;
}

Json linted_screen_json(const LintedScreen& screen) {
  Json object{{"file", screen.file},
              {"before", screen.before ? json_of(*screen.before) : Json()},
              {"after", screen.after ? json_of(*screen.after) : Json()}};
  if (!screen.device.empty()) object["device"] = screen.device;
  return object;
}

}  // namespace

std::string lint_json(const LintResult& result) {
  const auto finding = [&](std::size_t index) { return lint_finding_json(result.findings[index]); };
  std::map<bool, std::vector<const LintedScreen*>> by_ui;
  for (const LintedScreen& screen : result.screens) by_ui[screen.has_ui()].push_back(&screen);
  const auto array_of = [](const char* key, const std::vector<const LintedScreen*>& screens) {
    return JsonArray{key, screens.size(),
                     [&screens](std::size_t index) { return linted_screen_json(*screens[index]); }};
  };
  std::vector<JsonArray> arrays{{"findings", result.findings.size(), finding}};
  if (result.compared) arrays.push_back(array_of("screens", by_ui[true]));
  if (result.compared && by_ui.contains(false)) arrays.push_back(array_of("scenes_without_ui", by_ui[false]));
  return json_text({{"schema", kJsonSchema},
                    {"blocks", result.blocks()},
                    {"suppressed", result.suppressed},
                    {"accepted", result.accepted},
                    {"stale_baseline_entries", result.stale_entries},
                    {"problems", json_of(result.problems)}},
                   arrays, in_turn);
}

std::string lint_gitlab(const LintResult& result) {
  Json issues = Json::array();
  for (const LintFinding& finding : result.findings) {
    const HostPlace place = host_place(result, finding);
    issues.push_back({{"description", full_message(finding)},
                      {"check_name", finding.rule},
                      {"fingerprint", finding.fingerprint},
                      {"severity", finding.level == rules::Level::Error     ? "major"
                                   : finding.level == rules::Level::Warning ? "minor"
                                                                            : "info"},
                      {"location", {{"path", place.path}, {"lines", {{"begin", place.line}}}}}});
  }
  return json_text(issues);
}

}  // namespace drydraw::lint
