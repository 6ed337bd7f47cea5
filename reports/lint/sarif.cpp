#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/rules/rule.h"
#include "reports/common/json.h"
#include "reports/lint/formats.h"
#include "reports/lint/wording.h"

namespace drydraw::lint {

namespace {

std::string_view sarif_level(rules::Level level) {
  return level == rules::Level::Error ? "error" : level == rules::Level::Warning ? "warning" : "note";
}

/// A relative reference, as RFC 3986 has it.
std::string uri_of(std::string_view path) {
  std::string uri;
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain =
        (byte < 0x80 && std::isalnum(byte) != 0) || std::string_view("-._~/").find(letter) != std::string_view::npos;
    uri += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return uri;
}

/// In a message, braces are placeholders and `[a](b)` is a link (SARIF 3.11.5 and 3.11.6).
Json sarif_message(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '{' || letter == '}') escaped += letter;
    if (letter == '(' && escaped.ends_with(']')) escaped += ' ';
    escaped += letter;
  }
  return {{"text", escaped}};
}

Json sarif_locations(const HostPlace& place) {
  return Json::array({{{"physicalLocation",
                        {{"artifactLocation", {{"uri", uri_of(place.path)}, {"uriBaseId", "%SRCROOT%"}}},
                         {"region", {{"startLine", place.line}}}}}}});
}

Json sarif_rules() {
  Json list = Json::array();
  for (const rules::Rule& rule : rules::rules()) {
    list.push_back(
        {{"id", rule.id},
         {"shortDescription", sarif_message(rule.summary)},
         {"fullDescription", sarif_message(rule.why)},
         {"help", sarif_message(rule.remedy)},
         {"defaultConfiguration", {{"enabled", rule.level != rules::Level::Off}, {"level", sarif_level(rule.level)}}}});
  }
  return list;
}

}  // namespace

std::string lint_sarif(const LintResult& result, std::string_view tool_version) {
  Json results = Json::array();
  for (const LintFinding& finding : result.findings) {
    results.push_back(
        {{"ruleId", finding.rule},
         {"level", sarif_level(finding.level)},
         {"message", sarif_message(full_message(finding))},
         {"locations", sarif_locations(host_place(result, finding))},
         // GitHub reads only the second name.
         {"partialFingerprints",
          {{"drydrawFinding/v1", finding.fingerprint}, {"primaryLocationLineHash", finding.fingerprint}}}});
  }
  Json notifications = Json::array();
  for (const Problem& problem : result.problems) {
    notifications.push_back(
        {{"level", "warning"},
         {"message", sarif_message(problem.file + ": " + problem.message)},
         {"locations", sarif_locations({result.prefix + problem.file, std::max(problem.line, 1)})}});
  }
  Json run{
      {"tool", {{"driver", {{"name", "drydraw"}, {"version", tool_version}, {"rules", sarif_rules()}}}}},
      {"invocations", Json::array({{{"executionSuccessful", true}, {"toolExecutionNotifications", notifications}}})},
      {"results", std::move(results)}};
  return json_text(
      {{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
       {"version", "2.1.0"},
       {"runs", Json::array({std::move(run)})}});
}

}  // namespace drydraw::lint
