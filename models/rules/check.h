#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "models/rules/rule.h"
#include "models/rules/saving.h"

namespace drydraw {

/// What one screen may cost. Nothing means no limit.
struct Budgets {
  std::optional<std::int64_t> draw_calls = 50;
  std::optional<std::int64_t> game_objects = 10'000;
  std::optional<double> texture_mib;
  std::optional<std::int64_t> vertices;
  std::optional<std::int64_t> rebuild_vertices;
  /// Screens' worth of pixels.
  std::optional<double> overdraw;
};

struct RuleSettings {
  /// By rule id, where they differ from the default.
  std::map<std::string, Level, std::less<>> levels;
  Budgets budgets;
  /// The most simulations that one rule may run on one screen.
  int effort = 8;
  /// The project depends on third-party packages that are not on disk, and that may hold what seems missing.
  bool packages_absent = false;

  Level level_of(const Rule& rule) const;
};

/// One screen's word that a rule's advice about an asset would harm it, whatever other screens gain.
struct Objection {
  std::string rule;
  Guid asset;
  /// Findings with a greater amount than this are dropped.
  std::int64_t tolerated = 0;
};

struct Review {
  std::vector<Finding> findings;
  std::vector<Objection> objections;
};

/// Runs every rule that is on. For a screen that holds no UI, `cost` may be left empty.
Review review_screen(const Subject& subject, const Cost& cost, const RuleSettings& settings);
/// The findings of one screen taken alone, ranked.
std::vector<Finding> check_screen(const Subject& subject, const Cost& cost, const RuleSettings& settings);

/// Errors first, then warnings, then advice; each by the worth of its saving.
void rank_findings(std::vector<Finding>& findings);
void drop_objected(std::vector<Finding>& findings, const std::vector<Objection>& objections);
/// Ranks, and keeps the first finding of each rule and cause, with the screens of the others in `also_affects`.
std::vector<Finding> merge_findings(std::vector<Finding> findings);

/// The few suggestions that together save most on one screen.
struct Plan {
  struct Step {
    Finding finding;
    /// Of this step and all before it, simulated together.
    Saving total;
  };

  std::vector<Step> steps;
  Edits edits;
  Saving saving;
};

/// Chooses among `findings`, which must be this screen's.
Plan plan_screen(const Subject& subject, const Cost& cost, const std::vector<Finding>& findings, int most_steps = 5);

}  // namespace drydraw
