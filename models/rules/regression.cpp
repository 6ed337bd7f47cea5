#include "models/rules/regression.h"

#include <fmt/format.h>

#include "models/rules/rule.h"

namespace drydraw::rules {

OldFindings::OldFindings(const std::vector<Finding>& findings) {
  for (const Finding& finding : findings) {
    std::int64_t& amount = amounts_[FindingKey(finding)][finding.file];
    amount = std::max(amount, finding.amount);
  }
}

Trend OldFindings::trend_of(const Finding& finding, const FindingKey& key, const Figures* before,
                            const Figures* after) const {
  if (const std::optional<Metric> metric = budget_metric(finding)) {
    if (before == nullptr) return Trend::Worse;
    const Step step = delta_between(*before, *after)[*metric];
    // Over its budget and not known to be no worse: worth a word, but a guess never blocks.
    return step.trend == Trend::Unknown && step.change > 0 ? Trend::LikelyWorse : step.trend;
  }
  const auto found = amounts_.find(key);
  if (found == amounts_.end()) return Trend::Worse;
  auto old = before == nullptr ? found->second.end() : found->second.find(before->file);
  if (old == found->second.end())
    old = std::ranges::max_element(found->second, {}, [](const auto& entry) { return entry.second; });
  return finding.amount > old->second ? Trend::Worse : Trend::Same;
}

std::string describe_regression(Metric metric, const Figures& before, const Figures& after, const Budgets& budgets) {
  const auto step = [&](Metric of) {
    return row_of(of).step(before[of], after[of]) +
           (after[of].min == after[of].guess ? "" : fmt::format(", at least {}", after[of].min));
  };
  std::string text =
      fmt::format("{} (budget {})", step(metric), row_of(metric).budget_words(budgets[metric].value_or(0)));
  const Delta delta = delta_between(before, after);
  for (const Metric other : {Metric::DrawCalls, Metric::TextureBytes}) {
    const bool shows = row_of(other).number(before[other].guess) != row_of(other).number(after[other].guess);
    if (other != metric && delta[other].change != 0 && shows) text += "; " + step(other);
  }
  return text;
}

std::string describe_outcome(const Figures& figures, const Saving& saving) {
  std::vector<std::string> parts;
  for (const MetricRow& metric : metrics()) {
    if (saving[metric.id] != 0) parts.push_back(metric.words(figures[metric.id].guess - saving[metric.id]));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace drydraw::rules
