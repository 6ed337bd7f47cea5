#pragma once

#include "models/rules/finding.h"

namespace drydraw::rules {

class Inspection;
struct Audit;

/// Whether a rule's edits may be written to the project's files.
enum class FixSafety {
  /// Never written: a person must judge, or the edits only stand for the real change.
  AdviceOnly,
  /// Written on request, since a script or an artist may depend on what they change.
  Unsafe,
  /// The screen looks and behaves the same afterwards.
  Safe,
};

/// When `fix` makes a rule's fixes.
enum class FixTurn {
  First,
  /// Its search is slow, so it waits until no other rule has a fix left.
  Last,
  /// Only with `--rule`.
  ByName,
};

/// What a rule's findings are about.
enum class RuleScope {
  Screen,
  /// Something that other files may use too, so the finding answers to them all.
  Asset,
  Project,
};

/// A rule with its documentation. Each is defined in its own file, and listed in rule_table.cpp.
struct Rule {
  /// Names the problem, not the remedy.
  std::string_view id;
  Level level = Level::Warning;
  RuleScope scope = RuleScope::Screen;
  /// One screen can object to what it finds in another, with `Inspection::object_to`.
  bool contested = false;
  FixSafety fix = FixSafety::AdviceOnly;
  FixTurn turn = FixTurn::First;
  /// False where the advice is to change what players see. Any other edits are offered only if nobody would notice.
  bool keeps_look = true;
  /// What its edits must improve, or what it is the budget of.
  std::optional<Metric> metric;
  bool is_budget = false;
  /// One line on what is reported.
  std::string_view summary;
  std::string_view why;
  std::string_view remedy;
  /// What looks guilty and is left alone, and what files cannot show.
  std::string_view limits;
  /// Called for each screen, or once for the project's files.
  std::variant<void (*)(Inspection&), void (*)(Audit&)> check;
  /// False for a rule that also applies to files without UI.
  bool needs_ui = true;

  bool audits() const { return std::holds_alternative<void (*)(Audit&)>(check); }
  /// With no configuration. Any rule can be raised to an error, but a guess never blocks.
  bool may_block() const { return level == Level::Error; }
};

std::span<const Rule> rules();
/// Null when there is none.
const Rule* find_rule(std::string_view id);
std::vector<std::string_view> rule_ids();

/// The metric that a finding says is over its budget, if it says so.
std::optional<Metric> budget_metric(const Finding& finding);

std::string_view to_text(Level level);
std::string_view to_text(FixSafety safety);

}  // namespace drydraw::rules
