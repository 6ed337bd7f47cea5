#pragma once

#include <span>

#include "models/ui/cost.h"
#include "models/ui/screen.h"

// The one table of what is measured. JSON, tables, budgets, the history and the charts all loop over it. A new metric
// is a value of Metric, a row in metric.cpp, and the words of its budget in rules/checks/over_budget.cpp.

namespace drydraw {

enum class Metric { DrawCalls, TextureBytes, Vertices, RebuildVertices, RebuildWork, Overdraw, GameObjects };
constexpr std::size_t kMetricCount = 7;

template <class Value>
class ByMetric {
 public:
  Value& operator[](Metric metric) { return values_[static_cast<std::size_t>(metric)]; }
  const Value& operator[](Metric metric) const { return values_[static_cast<std::size_t>(metric)]; }
  bool operator==(const ByMetric&) const = default;

 private:
  std::array<Value, kMetricCount> values_{};
};

/// A metric's value, in its unit: a best guess inside its bounds.
struct Amount {
  /// With `Part`, the numbers leave out what is unknown, and so are lower bounds.
  enum class Known { Nothing, Part, All };

  std::int64_t min = 0;
  std::int64_t guess = 0;
  std::int64_t max = 0;
  Known known = Known::Nothing;

  static Amount of(std::int64_t value, bool complete = true) {
    return {value, value, value, complete ? Known::All : Known::Part};
  }
  static Amount of(Range range) { return {range.min, range.guess, range.max, Known::All}; }

  Amount& operator+=(const Amount& more) {
    return *this = {min + more.min, guess + more.guess, max + more.max, std::min(known, more.known)};
  }
  bool measured() const { return known != Known::Nothing; }
  bool complete() const { return known == Known::All; }
  bool operator==(const Amount&) const = default;
};

enum class Unit { Count, Bytes, MillionthsOfScreen };
constexpr double kMillionths = 1e6;

struct MetricRow {
  /// How the amounts of several screens make one.
  enum class Total { Sum, EachTextureOnce, None };

  Metric id;
  std::string_view key;
  /// Above a tile or a chart, and above a column.
  std::string_view title;
  std::string_view heading;
  /// What a sentence calls one, and several.
  std::string_view one;
  std::string_view many;
  /// What the number counts, where the title does not say.
  std::string_view unit_word;
  Unit unit = Unit::Count;
  Amount (*value)(const Screen&, const Cost&);
  /// No file holds all that decides it, so it has bounds.
  bool has_range = false;
  /// An image whose size becomes known can change it.
  bool needs_images = true;
  Total total = Total::Sum;
  /// In drydraw.yaml, where bytes are MiB.
  std::string_view budget_key;
  std::optional<double> default_budget;
  /// Less than this is not worth opening the editor for. 0 for a metric in which edits are not priced.
  std::int64_t least_gain = 0;
  /// How much of it ranks like one draw call.
  double worth_a_call = 1;
  /// Another metric includes what this one counts, so a saving is worth nothing more for it.
  bool counted_elsewhere = false;

  bool is_priced() const { return least_gain > 0; }
  /// To the precision in which amounts are compared, stored and shown.
  std::int64_t rounded(std::int64_t amount) const;
  /// From a budget as it is typed.
  std::int64_t limit(double budget) const;
  /// "1,200", "1.5 MiB" or "2.31".
  std::string number(std::int64_t amount) const;
  /// "3 draw calls" or "1.5 MiB".
  std::string words(std::int64_t amount) const;
  /// "3 -> 5 draw calls" or "known textures 1.0 MiB -> 1.5 MiB".
  std::string step(const Amount& before, const Amount& after) const;
  /// "25" or "2.5 MiB".
  std::string budget_words(double budget) const;
};

/// In the order of Metric.
std::span<const MetricRow> metrics();
inline const MetricRow& row_of(Metric metric) { return metrics()[static_cast<std::size_t>(metric)]; }

}  // namespace drydraw
