#include "analyzer/cli/commands.h"
#include "models/base/strings.h"
#include "models/base/words.h"
#include "reports/usage/rules_text.h"

namespace drydraw {

namespace {

std::string describe_rules(const Invocation& invocation) {
  const bool markdown = invocation.format == "markdown";
  std::vector<const Rule*> chosen;
  for (const std::string& id : invocation.arguments) {
    chosen.push_back(find_rule(lower_case(id)));
    if (chosen.back() == nullptr) throw UsageError(unknown_word("rule", id, rule_ids()));
  }
  if (chosen.empty()) {
    if (invocation.format != "json") return markdown ? rules_markdown() : rules_text(invocation.terminal());
    for (const Rule& rule : rules()) chosen.push_back(&rule);
  }
  if (invocation.format == "json") return rules_json(chosen);
  std::string text;
  for (const Rule* rule : chosen)
    text += (text.empty() ? "" : "\n") + (markdown ? rule_markdown(*rule) : rule_text(*rule, invocation.terminal()));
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

}  // namespace drydraw
