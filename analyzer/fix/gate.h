#pragma once

#include "analyzer/fix/draft.h"
#include "analyzer/survey/survey.h"
#include "models/fix/outcome.h"

// What every writer passes before a file is written. The changed files are read again in memory, with every screen that
// they reach. Each of those must keep what was promised for it and look and answer as it did, and `lint` must have
// nothing new or worse to block on.

namespace drydraw::fix {

class Gate {
 public:
  /// Why a screen objects to its new figures; nothing when it does not.
  using Check = std::function<std::optional<std::string>(const ScreenChange&)>;

  /// What players may notice.
  enum class Leeway { Nothing, SettledTies, Anything };

  struct Trial {
    std::unique_ptr<Draft> draft;
    survey::Survey after;
    /// By file: what `Check` said, and what `lint` would.
    std::map<std::string, std::string> broken_promises;
    std::map<std::string, std::string> new_errors;
  };

  /// The `wanted` rules are run too, and their findings kept up to date.
  explicit Gate(Draft start, std::function<bool(const rules::Rule&, rules::Level)> wanted = {});

  const Draft& draft() const { return *draft_; }
  const Workspace& workspace() const { return draft_->workspace(); }
  /// Of the draft, in the files that have been measured or reached.
  const survey::Survey& survey() const { return survey_; }

  /// Adds what is not in the survey yet. Returns what the rules about files find in the scope.
  std::vector<rules::Finding> measure(survey::Scope scope);
  Trial tried(Draft::Changes changes, const Check& check, Leeway leeway);
  void accept(Trial trial);
  /// The files and the figures of all that was accepted. The totals are over `names` and every screen that changed.
  void sum_up(const std::vector<std::string>& names, FixOutcome& outcome) const;

 private:
  survey::Survey survey_after(const Workspace& after, const survey::Scope& scope, Leeway leeway, Trial& trial) const;
  void find_new_errors(const std::vector<rules::Finding>& old_audit, Trial& trial) const;

  std::unique_ptr<Draft> draft_;
  survey::Wants wants_;
  survey::Survey survey_;
  /// Of the files that an accepted trial has reached.
  std::map<std::string, Figures> originals_;
};

}  // namespace drydraw::fix
