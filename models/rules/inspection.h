#pragma once

#include <fmt/core.h>

#include "models/rules/check.h"
#include "models/sameness/scene.h"
#include "models/ui/paths.h"

namespace drydraw::rules {

using ElementIds = std::vector<ElementId>;

/// What a finding is about.
struct Site {
  std::string path;
  Location cause;
  std::string cause_file;
};

/// One way to solve a problem.
struct Remedy {
  /// The finding's sentence.
  std::string message;
  Edits edits;
};

/// What a rule sees of one screen, and where it leaves what it finds.
class Inspection {
 public:
  Inspection(const Subject& subject_in, const Cost& cost_in, const Budgets& budgets_in, const RuleRun& run_in,
             const atlas::AssetUsers& users_in);

  const Subject& subject;
  const Screen& screen;
  const Assets& assets;
  const Cost& cost;
  const Drawing& drawing;
  const Figures figures;
  const Budgets& budgets;
  const RuleRun& run;
  /// What else uses the assets of this screen. Asking may read other files, so ask once there is something to report.
  const atlas::AssetUsers& users;
  const LinkIndex links;

  std::string path(ElementId id) const;
  /// Of the element, or the first of several: "Icon", "Icon and 2 more".
  std::string names(const ElementIds& ids) const;
  /// In hierarchy order.
  ElementIds active(const std::function<bool(ElementId)>& test) const;
  /// Only those written in this very file, since a nested prefab is checked by itself.
  ElementIds own(const std::function<bool(ElementId)>& test) const;
  /// The copies of one prefab object go together, and all of one file when there are too many to try each.
  std::vector<ElementIds> by_cause(const ElementIds& ids) const;
  /// One copy of `edit` for each element, with its path.
  Edits for_each(const ElementIds& ids, Edit edit) const;
  /// The meshes of an element and its descendants.
  std::vector<const Mesh*> meshes_below(ElementId id) const;
  std::int64_t vertices_below(ElementId id) const;
  /// Whether a mover of this element, or of one above it, passes the test.
  bool any_mover_above(ElementId id, const std::function<bool(const Mover&)>& test) const;

  /// The screen with all that can happen to it.
  const sameness::Scene& scene() const;

  Site at(ElementId id) const;
  /// The screen as a whole. An element only lends its path and line, so the cause outlives it.
  Site at_screen(ElementId example = kNoElement) const;
  Site at(const HeldTexture& texture) const;

  /// Simulates each remedy, and reports the best if it gains enough of the rule's figure to be worth its cost, breaks
  /// no budget and, where the rule keeps the look, would not be noticed. Returns null when none does, or the rule has
  /// used up its simulations. `amount` is then the gain.
  Finding* suggest(const Site& site, const std::vector<Remedy>& remedies, std::int64_t least_gain = 0);
  /// Reports whatever the edits gain. There may be none.
  Finding& report(const Site& site, const Remedy& remedy, std::int64_t amount = 1);
  /// Reports what is likely but not certain, which never blocks.
  Finding& suspect(const Site& site, const Remedy& remedy, std::int64_t amount = 1);
  /// Reports edits whose saving the caller knows.
  Finding& report_measured(const Site& site, const Remedy& remedy, const Saving& saving, std::int64_t amount);
  /// Says that this rule's advice about an asset, beyond that amount, would harm this screen.
  void object_to(Guid asset, std::int64_t tolerated = 0);
  /// What edits gain that change no figure.
  Saving no_saving() const { return saving_between(figures, figures); }

  const Rule& rule() const { return *rule_; }
  /// Does nothing for a rule about the project's files.
  void check(const Rule& rule, Level level);
  Review take_review() { return std::move(review_); }

 private:
  /// Nothing for edits that cannot be applied, that players would notice, or whose figures are not `wanted`.
  std::optional<Figures> try_edits(const Edits& edits, const std::function<bool(const Figures&)>& wanted);

  const Rule* rule_ = nullptr;
  Level level_ = Level::Off;
  int simulations_left_ = 0;
  Review review_;
  mutable std::optional<ElementPaths> paths_;
  mutable std::optional<sameness::Scene> scene_;
  mutable std::vector<const Mesh*> by_element_;
  mutable std::vector<const Mover*> movers_by_element_;
};

}  // namespace drydraw::rules
