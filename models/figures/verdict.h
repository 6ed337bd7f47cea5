#pragma once

#include <map>

#include "models/figures/figures.h"

// Every judgement of figures: is it worse, is it over budget, is it safe to write? The hook, the weekly report, the
// rules' savings, the atlas plan and the writers all ask here, so they cannot disagree.

namespace drydraw {

enum class Trend {
  Better,
  Same,
  /// The two sides do not know the same things, so the difference may be no change at all.
  Unknown,
  LikelyWorse,
  Worse,
};

/// How one metric moved.
struct Step {
  /// Of the best guess. Bytes leave out each texture whose size only one side knows.
  std::int64_t change = 0;
  Trend trend = Trend::Same;
  /// The bounds did not follow the guess, so it may be only another order of ties.
  bool by_luck = false;

  bool is_worse() const { return trend >= Trend::LikelyWorse; }
  bool surely_falls() const { return change < 0 && !by_luck; }
};

using Delta = ByMetric<Step>;

/// An amount is certainly worse when its minimum rose, and likely worse when only its guess did.
Step step_between(const MetricRow& metric, const Amount& before, const Amount& after);
/// It compares only what both sides know.
Delta delta_between(const Figures& before, const Figures& after);
/// Whether any best guess, bound or knowledge of a metric differs.
inline bool figures_differ(const ScreenChange& change) { return change.before.amounts != change.after.amounts; }

/// What edits gain on one screen, in the metrics that are priced. A negative figure got worse.
struct Saving {
  ByMetric<std::int64_t> gains;
  /// False when either side has textures of unknown size, which the bytes then leave out.
  bool complete = true;

  std::int64_t operator[](Metric metric) const { return gains[metric]; }
  static Saving of(Metric metric, std::int64_t gain);
};

Saving saving_between(const Figures& before, const Figures& after);
/// As one number, in draw calls, for ranking alone.
double worth(const Saving& saving);
double worth(Metric metric, std::int64_t amount);

/// As they are typed. Nothing means no limit.
using Budgets = ByMetric<std::optional<double>>;

enum class Excess { None, Likely, Certain };

/// Certain when even the minimum is over.
Excess over_budget(Metric metric, const Figures& figures, const Budgets& budgets);
/// A metric that got worse and ends over its budget, if there is one.
std::optional<Metric> broken_budget(const Figures& before, const Figures& after, const Budgets& budgets);

/// What a change has said that it does to one screen.
struct Promise {
  /// The most that each metric may rise; below 0, it must fall. Nothing leaves it free.
  ByMetric<std::optional<std::int64_t>> most;
  bool removes_objects = false;
  /// It brings in something that cannot be read in full.
  bool adds_unknowns = false;

  static Promise at_most(Metric metric, std::int64_t rise);
};

/// Why a change is not safe to write; nothing when it is.
std::optional<std::string> broken_promise(const Figures& before, const Figures& after, const Promise& promise);

/// How one screen stands with `lint`, for reports to show.
struct Verdict {
  enum class Standing {
    Within,
    /// But it is a guess, or is accepted, suppressed or only a warning.
    Over,
    Blocks,
  };

  ByMetric<Standing> standing;
  /// In each metric's unit, to draw a line at.
  ByMetric<std::optional<std::int64_t>> limits;
};

/// By screen.
using Verdicts = std::map<std::string, Verdict, std::less<>>;

}  // namespace drydraw
