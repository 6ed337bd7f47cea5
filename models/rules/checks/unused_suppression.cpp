#include <fmt/format.h>

#include "models/rules/audit.h"
#include "models/rules/rule.h"

namespace drydraw::rules {

namespace {

void check_suppressions(Audit& audit) {
  for (const auto& [rule, place, file] : audit.unused_suppressions)
    audit.report(file, place, fmt::format("This suppression of {} matches no finding; remove it.", rule));
}

}  // namespace

Rule unused_suppression_rule() {
  return {.id = "unused-suppression",
          .scope = RuleScope::Project,
          .summary = "An entry of `suppress` in drydraw.yaml matches no finding.",
          .why = "It would hide the next real finding in that place.",
          .remedy = "Remove it, or correct its `file` or `object`.",
          .limits = "It is checked only by plain `lint` over the whole project, on the devices of that run.",
          .check = check_suppressions};
}

}  // namespace drydraw::rules
