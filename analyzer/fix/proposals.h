#pragma once

#include "analyzer/writeback/rewrite.h"
#include "models/edits/edit_kinds.h"
#include "models/fix/outcome.h"
#include "models/rules/rule.h"

namespace drydraw::fix {

struct FixOptions {
  bool unsafe = false;
  /// Empty for all.
  std::vector<std::string> rules;
  /// As typed, relative to the root; empty for the whole project.
  std::vector<std::string> paths;

  /// Whether the rule's fixes are to be made.
  bool selects(const rules::Rule& rule) const;
};

/// A finding that is to be written, unless `record` has a refusal.
struct Proposal {
  FixRecord record;
  rules::Finding finding;
  writeback::Rewrites rewrites;
};

/// Its fix is to an asset's import settings, and not to the screen's file. It must have edits.
inline bool changes_texture(const rules::Finding& finding) {
  return has_trait(finding.edits.front(), EditTrait::Reimports);
}

/// Whether `fix` could write it: it has edits, and a file to put them in.
bool is_fixable(const Workspace& workspace, const rules::Finding& finding);
Proposal propose(const Workspace& workspace, rules::Finding finding, const FixOptions& options);

}  // namespace drydraw::fix
