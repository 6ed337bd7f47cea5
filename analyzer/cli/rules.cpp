#include "analyzer/cli/commands.h"
#include "models/base/strings.h"
#include "reports/usage/formats.h"

namespace drydraw::cli {

namespace {

std::string describe_rules(const Invocation& invocation) {
  const bool markdown = invocation.format == "markdown";
  std::vector<const rules::Rule*> chosen;
  for (const std::string& id : invocation.arguments) {
    chosen.push_back(rules::find_rule(lower_case(id)));
    if (chosen.back() == nullptr) throw UsageError(unknown_word("rule", id, rules::rule_ids()));
  }
  if (chosen.empty()) {
    if (invocation.format != "json")
      return markdown ? usage::rules_markdown() : usage::rules_text(invocation.terminal());
    for (const rules::Rule& rule : rules::rules()) chosen.push_back(&rule);
  }
  if (invocation.format == "json") return usage::rules_json(chosen);
  std::string text;
  for (const rules::Rule* rule : chosen)
    text += (text.empty() ? "" : "\n") +
            (markdown ? usage::rule_markdown(*rule) : usage::rule_text(*rule, invocation.terminal()));
  return text;
}

}  // namespace

void add_rules(Command& program) {
  program.add("rules", "List the rules, or explain those whose ids are given", "drydraw rules stencil-mask")
      .words("RULE", "Rule ids (default: all)")
      .common({"text", "json", "markdown"})
      .run([](Invocation& invocation) {
        invocation.emit(describe_rules(invocation));
        return 0;
      });
}

}  // namespace drydraw::cli
