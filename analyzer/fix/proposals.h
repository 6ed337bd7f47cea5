#pragma once

#include "analyzer/fix/survey.h"
#include "models/rules/check.h"

namespace drydraw {

struct FixOptions {
  bool unsafe = false;
  /// Empty for all.
  std::vector<std::string> rules;
  /// As typed, relative to the root; empty for the whole project.
  std::vector<std::string> paths;

  bool selects(std::string_view rule) const { return rules.empty() || std::ranges::find(rules, rule) != rules.end(); }
};

/// A finding that is to be written, unless `record` has a refusal.
struct Proposal {
  FixRecord record;
  Finding finding;
  Rewrites rewrites;
  /// For depths: ties between overlapping widgets may be broken.
  bool settles_ties = false;

  bool renumbers() const;
};

/// Its fix is to an asset's import settings, and not to the screen's file. It must have edits.
inline bool changes_texture(const Finding& finding) { return finding.edits.front().kind == "texture"; }

/// What the rules with unsafe fixes say of one screen.
Review review_for_fixes(const Workspace& workspace, const std::string& name, const LoadedScreen& loaded,
                        const Cost& cost, const FixOptions& options);
/// The thorough depth optimiser's, one for each panel.
std::vector<Proposal> propose_depths(const Workspace& workspace, const std::string& name, const FixOptions& options);
/// One for each texture that breaks the import policy in a way that an edit cures.
std::vector<Proposal> propose_import_policy(const Workspace& workspace, const FixOptions& options);
Proposal propose(const Workspace& workspace, const Subject& subject, Finding finding);

}  // namespace drydraw
