#pragma once

#include "analyzer/survey/survey.h"
#include "models/whatif/comparison.h"

namespace drydraw::survey {

/// One screen as it is and with edits, both simulated.
struct TriedEdits {
  State before;
  State after;
};

/// Throws InputError for an edit that cannot be applied.
TriedEdits try_edits(const Workspace& workspace, const LoadedScreen& loaded, const Edits& edits,
                     const Wants& wants = {});
/// What players would notice of edits that are meant to go unnoticed; nothing for any others.
std::optional<std::string> unmeant_change(const Workspace& workspace, const TriedEdits& tried, const Edits& edits);
/// What they do to that screen, and those that change assets to every other screen too.
whatif::Comparison compare_edits(const Workspace& workspace, const TriedEdits& tried, const Edits& edits);

}  // namespace drydraw::survey
