#include "models/rules/plan.h"

#include "models/edits/edit_kinds.h"
#include "models/rules/trial.h"

namespace drydraw::rules {

namespace {

/// A step must add this much worth, or it is not worth a person's time.
constexpr double kLeastStep = 0.1;
constexpr std::size_t kCandidatesPerStep = 3;

constexpr std::size_t kMostSteps = 5;

bool shifts_paths(const Finding& finding) { return any_has_trait(finding.edits, EditTrait::ShiftsPaths); }

/// Edits that shift paths go last, so that every path means what it meant in its finding.
Edits joined(const Plan& plan, const Finding& next) {
  const bool plan_shifts =
      std::ranges::any_of(plan.steps, [](const Plan::Step& step) { return shifts_paths(step.finding); });
  if (plan_shifts && shifts_paths(next)) return {};
  Edits edits = plan.edits;
  edits.insert(plan_shifts ? edits.begin() : edits.end(), next.edits.begin(), next.edits.end());
  return edits;
}

std::optional<Saving> saving_within_budgets(const Subject& subject, const Figures& before, const Edits& edits,
                                            const Budgets& budgets) {
  if (edits.empty()) return std::nullopt;
  try {
    const Figures after = figures_after(subject, before, edits);
    return broken_budget(before, after, budgets) ? std::nullopt : std::optional(saving_between(before, after));
  } catch (const InputError&) {
    return std::nullopt;  // An earlier step took away what this one changes.
  }
}

}  // namespace

Plan plan_screen(const Subject& subject, const Cost& cost, const std::vector<Finding>& findings,
                 const Budgets& budgets) {
  std::vector<const Finding*> candidates;
  for (const Finding& finding : findings) {
    // Advice changes what the player sees or when, which is not for a plan to decide.
    if (finding.level >= Level::Warning && worth(finding.saving) >= kLeastStep) candidates.push_back(&finding);
  }
  std::ranges::stable_sort(candidates, std::greater{}, [](const Finding* finding) { return worth(finding->saving); });
  const Figures before = figures_of(subject.screen, cost);
  Plan plan{.saving = saving_between(before, before)};
  while (!candidates.empty() && plan.steps.size() < kMostSteps) {
    // Savings do not add up, so the best few are measured again on top of the plan.
    const Finding* best = nullptr;
    Saving best_total;
    for (std::size_t index = 0; index < std::min(candidates.size(), kCandidatesPerStep);) {
      const std::optional<Saving> total =
          saving_within_budgets(subject, before, joined(plan, *candidates[index]), budgets);
      if (!total || worth(*total) < worth(plan.saving) + kLeastStep) {
        candidates.erase(candidates.begin() + static_cast<std::ptrdiff_t>(index));
        continue;
      }
      if (best == nullptr || worth(*total) > worth(best_total)) {
        best = candidates[index];
        best_total = *total;
      }
      ++index;
    }
    if (best == nullptr) break;
    plan.edits = joined(plan, *best);
    plan.saving = best_total;
    plan.steps.push_back({*best, best_total});
    std::erase(candidates, best);
  }
  return plan;
}

}  // namespace drydraw::rules
