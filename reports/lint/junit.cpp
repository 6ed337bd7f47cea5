#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

#include "models/rules/rule.h"
#include "reports/lint/formats.h"
#include "reports/lint/wording.h"

namespace drydraw::lint {

namespace {

pugi::xml_node add_test_case(pugi::xml_node suite, const std::string& group, const std::string& name) {
  pugi::xml_node test = suite.append_child("testcase");
  test.append_attribute("classname") = ("drydraw." + group).c_str();
  test.append_attribute("name") = printable(name).c_str();
  test.append_attribute("time") = 0;
  return test;
}

/// Only what blocks is a failure. The rest pass with their text as output.
void add_finding_case(pugi::xml_node suite, const LintResult& result, const LintFinding& finding) {
  constexpr std::size_t kDistinguishingDigits = 8;
  const HostPlace place = host_place(result, finding);
  pugi::xml_node test = add_test_case(suite, finding.rule,
                                      fmt::format("{} {}", screen_label(finding.file, finding.device),
                                                  finding.fingerprint.substr(0, kDistinguishingDigits)));
  pugi::xml_node body = test.append_child(finding.level == rules::Level::Error ? "failure" : "system-out");
  if (finding.level == rules::Level::Error) {
    body.append_attribute("message") = printable(finding.message).c_str();
    body.append_attribute("type") = finding.rule.c_str();
  }
  body.text() = printable_lines(fmt::format("{}:{}: {}\n{}", place.path, place.line, rules::to_text(finding.level),
                                            full_message(finding)))
                    .c_str();
}

}  // namespace

std::string lint_junit(const LintResult& result) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = "drydraw";
  suite.append_attribute("tests") = static_cast<int>(result.findings.size() + 1);
  suite.append_attribute("failures") =
      static_cast<int>(std::ranges::count(result.findings, rules::Level::Error, &rules::Finding::level));
  suite.append_attribute("errors") = 0;
  suite.append_attribute("time") = 0;
  // Jenkins fails a build whose report has no test at all.
  add_test_case(suite, "lint", "summary").append_child("system-out").text() = lint_summary(result).c_str();
  for (const LintFinding& finding : result.findings) add_finding_case(suite, result, finding);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace drydraw::lint
