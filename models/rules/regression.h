#pragma once

#include "models/rules/finding.h"

namespace drydraw::rules {

/// The findings of an earlier state, by which a later one's are new, worse or old debt.
class OldFindings {
 public:
  explicit OldFindings(const std::vector<Finding>& findings);

  bool has(const FindingKey& key) const { return amounts_.contains(key); }
  /// `key` is what the finding was known by. The figures are those of its screen, and null where there are none.
  Trend trend_of(const Finding& finding, const FindingKey& key, const Figures* before, const Figures* after) const;

 private:
  /// By the screen's old name.
  std::map<FindingKey, std::map<std::string, std::int64_t>> amounts_;
};

/// "18 -> 31 draw calls (budget 25); textures 6.0 MiB -> 10.0 MiB".
std::string describe_regression(Metric metric, const Figures& before, const Figures& after, const Budgets& budgets);
/// "18 draw calls, 6.0 MiB": what is left of the figures that the saving changes.
std::string describe_outcome(const Figures& figures, const Saving& saving);

}  // namespace drydraw::rules
