#pragma once

#include "analyzer/changes/changed_project.h"
#include "analyzer/survey/survey.h"
#include "models/rules/regression.h"

// What a change makes new or worse on one device. It runs before every commit, so it does as little as it can:
//
// 1. Screens that the change reaches only through some script's field, and whose figures stay, skip the rules.
// 2. The later side runs every rule on the rest, each screen alone.
// 3. The earlier side runs only the rules that found something.
// 4. Only where something is new are the other users of its assets asked.

namespace drydraw::lint {

class SurveyDiff {
 public:
  /// `changed` are assets, not their .meta files. Takes steps 1 to 3.
  SurveyDiff(const changes::ChangedProject& project, const AffectedScreens& affected, survey::Scope::Files changed,
             const Device& device);

  /// Step 4.
  void ask_users();
  /// With the suppressed ones. What is only likely worse is no more than a warning.
  std::vector<rules::Finding> new_or_worse() const;
  const survey::Survey& before() const { return before_; }
  const survey::Survey& after() const { return after_; }
  /// Of a screen by its later name; null when it had none.
  const Figures* old_figures(const std::string& name) const;
  /// The earlier names of the screens that are gone.
  std::vector<std::string> deleted() const;

 private:
  survey::Wants later_wants(bool asks_users) const;
  void set_aside_bystanders(std::vector<std::string>& names);
  std::vector<std::string> remotely_reached(std::vector<std::string> names) const;
  std::vector<std::string> changed_old_screens() const;
  std::set<std::string> old_names_to_survey(const std::vector<rules::Finding>& findings) const;
  void survey_before();
  rules::FindingKey key_before(const rules::Finding& finding) const;
  Trend trend_of(const rules::Finding& finding) const;

  const changes::ChangedProject& project_;
  const Device& device_;
  survey::Scope::Files changed_;
  std::map<std::string, std::string> old_names_;
  std::set<std::string> bystanders_;
  survey::Survey after_;
  survey::Survey before_;
  rules::OldFindings old_findings_{{}};
};

}  // namespace drydraw::lint
