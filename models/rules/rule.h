#pragma once

#include <span>
#include <string_view>

#include "models/rules/finding.h"

namespace drydraw {

class Inspection;

/// Whether a rule's edits may be written to the project's files.
enum class FixSafety {
  /// Never written: a person must judge, or the edits only stand for the real change.
  AdviceOnly,
  /// Written on request, since a script or an artist may depend on what they change.
  Unsafe,
  /// The screen looks and behaves the same afterwards.
  Safe,
};

/// The figure that a rule's edits must improve.
enum class Gain { Unpriced, DrawCalls, TextureBytes, Vertices, RebuildVertices };

/// A rule with its documentation. Each is defined in its own file, and listed in rule_table.cpp.
struct Rule {
  /// Names the problem, not the remedy.
  std::string_view id;
  Level level = Level::Warning;
  FixSafety fix = FixSafety::AdviceOnly;
  Gain gain = Gain::Unpriced;
  /// One line on what is reported.
  std::string_view summary;
  std::string_view why;
  std::string_view remedy;
  /// What looks guilty and is left alone, and what files cannot show.
  std::string_view limits;
  /// Null for a rule about the project's files, which the analyzer checks.
  void (*check)(Inspection&) = nullptr;
  /// False for a rule that also applies to files without UI.
  bool needs_ui = true;

  /// With no configuration. Any rule can be raised to an error, but a guess never blocks.
  bool may_block() const { return level == Level::Error; }
};

std::span<const Rule> rules();
/// Null when there is none.
const Rule* find_rule(std::string_view id);
std::vector<std::string_view> rule_ids();

std::string_view to_text(Level level);
std::string_view to_text(FixSafety safety);

}  // namespace drydraw
