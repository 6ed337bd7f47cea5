#include "analyzer/config/lint_config.h"

#include "analyzer/config/vocabulary.h"
#include "models/base/strings.h"
#include "models/base/words.h"
#include "models/rules/rule.h"

namespace drydraw::config {

namespace {

std::string known_rule(const std::string& typed, const TypedValue& place) {
  std::string id = lower_case(typed);
  if (rules::find_rule(id) == nullptr) place.fail(unknown_word("rule", typed, rules::rule_ids()));
  return id;
}

std::optional<double> read_budget(const TypedValue& value, bool whole) {
  constexpr int kLargestBudget = 1'000'000'000;
  if (equal_ignoring_case(value.text(), "none")) return std::nullopt;
  const double budget = whole ? value.integer(0, kLargestBudget) : value.number();
  if (budget < 0 || budget > kLargestBudget) value.fail("a budget must be from 0 to 1,000,000,000, or `none`");
  return budget;
}

}  // namespace

void read_budgets(const TypedValue& section, LintOverride& into) {
  section.allow(budget_keys());
  for (const MetricRow& metric : metrics()) {
    if (const TypedValue value = section[metric.budget_key])
      into.budgets[metric.id] = read_budget(value, metric.unit == Unit::Count);
  }
}

void read_rule_levels(const TypedValue& section, LintOverride& into) {
  for (const auto& [id, level] : section.entries())
    into.levels[known_rule(id, level)] = static_cast<rules::Level>(level.choice("level", level_names()));
}

std::vector<LintOverride> read_overrides(const TypedValue& section) {
  std::vector<LintOverride> overrides;
  for (const TypedValue& item : section.items()) {
    item.allow({"path", "screen", "device", "budgets", "rules"});
    LintOverride entry{.paths = item["path"].files(),
                       .screens = read_texts(item["screen"]),
                       .devices = read_texts(item["device"]),
                       .line = item.line()};
    if (entry.paths.empty() && entry.screens.empty() && entry.devices.empty())
      item.fail("an override needs a `path`, a `screen` or a `device`");
    read_budgets(item["budgets"], entry);
    read_rule_levels(item["rules"], entry);
    overrides.push_back(std::move(entry));
  }
  return overrides;
}

std::vector<Suppression> read_suppressions(const TypedValue& section) {
  std::vector<Suppression> suppressions;
  for (const TypedValue& item : section.items()) {
    item.allow({"rule", "file", "object", "reason"});
    suppressions.push_back({known_rule(item.required("rule").text(), item["rule"]), item["file"].files(),
                            item["object"] ? item["object"].text() : "", item.required("reason").text(), item.line()});
    if (trimmed(suppressions.back().reason).empty()) item.fail("a suppression needs a `reason`");
  }
  return suppressions;
}

}  // namespace drydraw::config
