#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "models/base/strings.h"
#include "models/rules/techniques.h"
#include "reports/common/json.h"
#include "reports/usage/formats.h"

namespace drydraw::usage {

namespace {

constexpr std::string_view kRulesIntroduction = R"(# Rules

<!-- Written by `drydraw rules --format markdown -o docs/rules.md`. Edit the rules' own files instead. -->

`drydraw lint` runs these rules. `drydraw rules ID` explains one, and [`drydraw suggest`](suggestions.md) combines their edits into a plan.

| Level | Meaning |
|---|---|
| error | Certain, and blocks: `lint` exits with 1. |
| warning | Worth changing. Its edits were simulated, and gain more than they cost. |
| advice | Depends on something that files do not show, or changes the design. |

A rule is about a screen, an asset or the project. A finding about an asset answers to every user of that asset, whichever
files the run names: other screens, 3D materials, SpriteRenderers and scripts' fields.

A fix is *safe* when the screen looks and behaves the same afterwards, *unsafe* when a script or an artist may depend on what
it changes, and *advice only* when `drydraw fix` never writes it.

)";

constexpr std::string_view kAddingARule = R"(## Adding a rule

1. Add a file to `models/rules/checks/`, named for the problem. `stencil_mask.cpp` is a short one to copy. It holds the check and
   returns a `Rule` with the texts of this page.
2. In the check, find candidates with a cheap test, and pass their edits to `Inspection::suggest`. That simulates them and reports
   only what pays. Use `report` for what the model cannot price, once a file. Before advising a change to an asset, ask
   `Inspection::users` what else uses it. A rule about files, not screens, takes an `Audit` instead.
3. List the rule in `models/rules/rule_table.cpp`.
4. Add a guilty and an innocent case to `tests/models/rules/`.
5. Run `drydraw rules --format markdown -o docs/rules.md`. A test fails while this page is stale.
)";

std::string gain_text(const rules::Rule& rule) {
  return rule.metric && !rule.is_budget ? lower_case(row_of(*rule.metric).title) : "not priced";
}

std::string_view scope_text(const rules::Rule& rule) {
  constexpr std::array kWords{"screen", "asset", "project"};
  return kWords[static_cast<std::size_t>(rule.scope)];
}

std::string code_list(const std::vector<std::string_view>& words, bool linked) {
  std::vector<std::string> parts;
  parts.reserve(words.size());
  for (const std::string_view word : words)
    parts.push_back(linked ? fmt::format("[`{0}`](#{0})", word) : fmt::format("`{}`", word));
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

std::string rules_text(const Terminal& terminal) {
  std::size_t width = 0;
  for (const rules::Rule& rule : rules::rules()) width = std::max(width, rule.id.size());
  std::string text;
  for (const rules::Rule& rule : rules::rules())
    text += fmt::format("{}  {:<7}  {}\n", terminal.paint(Ink::Bold, fmt::format("{:<{}}", rule.id, width)),
                        rules::to_text(rule.level), rule.summary);
  return text;
}

std::string rule_text(const rules::Rule& rule, const Terminal& terminal) {
  return fmt::format("{} ({}; fix: {}; saving: {})\n{}\n\nWhy:    {}\nTry:    {}\nLimits: {}\n",
                     terminal.paint(Ink::Bold, rule.id), rules::to_text(rule.level), rules::to_text(rule.fix),
                     gain_text(rule), rule.summary, rule.why, rule.remedy, rule.limits);
}

std::string rule_markdown(const rules::Rule& rule) {
  return fmt::format("### {}\n\n{} {}\n\n- **Try:** {}\n- **Limits:** {}\n", rule.id, rule.summary, rule.why,
                     rule.remedy, rule.limits);
}

std::string rules_json(const std::vector<const rules::Rule*>& chosen) {
  Json list = Json::array();
  for (const rules::Rule* rule : chosen) {
    list.push_back({{"id", rule->id},
                    {"level", rules::to_text(rule->level)},
                    {"scope", scope_text(*rule)},
                    {"may_block", rule->may_block()},
                    {"fix", rules::to_text(rule->fix)},
                    {"summary", rule->summary},
                    {"why", rule->why},
                    {"remedy", rule->remedy},
                    {"limits", rule->limits}});
  }
  return json_text({{"schema", kJsonSchema}, {"rules", list}});
}

std::string rules_markdown() {
  std::string text(kRulesIntroduction);
  text += "| Rule | About | Level | Saving | Fix |\n|---|---|---|---|---|\n";
  for (const rules::Rule& rule : rules::rules())
    text += fmt::format("| {} | {} | {} | {} | {} |\n", code_list({rule.id}, true), scope_text(rule),
                        rules::to_text(rule.level), gain_text(rule), rules::to_text(rule.fix));
  text +=
      "\n## Techniques\n\nAn [edit](edits.md) tries a technique by hand, with `drydraw whatif`.\n\n| Technique | Rules "
      "| Edits | Remark |\n|---|---|---|---|\n";
  for (const rules::Technique& technique : rules::techniques())
    text += fmt::format("| {} | {} | {} | {} |\n", technique.name, code_list(technique.rules, true),
                        code_list(technique.edits, false), technique.remark);
  text += "\n## Each rule\n\n";
  for (const rules::Rule& rule : rules::rules()) text += rule_markdown(rule) + '\n';
  return text + std::string(kAddingARule);
}

}  // namespace drydraw::usage
