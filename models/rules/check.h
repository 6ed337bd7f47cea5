#pragma once

#include "models/atlas/asset_users.h"
#include "models/optimize/ngui_depths.h"
#include "models/rules/rule.h"

namespace drydraw::rules {

/// The most simulations that one rule may run on one screen.
constexpr int kTrialsPerRule = 8;

/// What the configuration says of one screen or file.
struct RuleSettings {
  /// By rule id, where they differ from the default.
  std::map<std::string, Level, std::less<>> levels;
  /// A budget whose rule is off is no budget.
  Budgets budgets;

  Level level_of(const Rule& rule) const;
};

/// What one run asks of the rules.
struct RuleRun {
  /// Which rules run, given their configured levels. None does when this is not set.
  std::function<bool(const Rule&, Level)> wanted;
  /// To learn of old debt: the wanted rules run even where the configuration turns them off.
  bool even_if_off = false;
  optimize::DepthOptions depths;
  /// The project depends on third-party packages that are not on disk, and that may hold what seems missing.
  bool packages_absent = false;
  /// The assets of which a change has left only the .meta.
  std::set<Guid> lost_assets;

  /// Off for a rule that does not run.
  Level level_of(const Rule& rule, const RuleSettings& settings) const;
};

inline bool every_rule(const Rule& /*rule*/, Level /*level*/) { return true; }

inline bool screen_rules(const Rule& rule, Level /*level*/) { return !rule.audits(); }

/// One screen's word that a rule's advice about an asset would harm it, whatever other screens gain.
struct Objection {
  std::string_view rule;
  Guid asset;
  /// Findings with a greater amount than this are dropped.
  std::int64_t tolerated = 0;
};

struct Review {
  std::vector<Finding> findings;
  std::vector<Objection> objections;
};

/// For a file that holds no UI, `cost` may be left empty. A screen objects even for a rule that is off in it.
Review review_screen(const Subject& subject, const Cost& cost, const RuleSettings& settings, const RuleRun& run,
                     const atlas::AssetUsers& users);

/// The least that any screen tolerates, by asset and rule.
class Objections {
 public:
  void add(const std::vector<Objection>& objections);
  void drop_objected(std::vector<Finding>& findings) const;

 private:
  std::map<std::pair<Guid, std::string_view>, std::int64_t> tolerated_;
};

/// Errors first, then warnings, then advice; each by the worth of its saving.
void rank_findings(std::vector<Finding>& findings);
/// Ranks, and keeps the first finding of each rule and cause, with the screens of the others in `also_affects`.
std::vector<Finding> merge_findings(std::vector<Finding> findings);

}  // namespace drydraw::rules
