#pragma once

#include "models/figures/figures.h"
#include "models/fix/file_update.h"

namespace drydraw::fix {

/// One fix that was made, or left out.
struct FixRecord {
  std::string rule;
  /// The screen that it was found in, or the texture that it changes.
  std::string file;
  std::string message;
  /// Why it was left out; empty when it was made.
  std::string refusal;
  /// It was left out only because it needs `--unsafe`.
  bool unsafe = false;
};

struct FixOutcome {
  std::vector<FixRecord> made;
  std::vector<FixRecord> left;
  std::vector<FileUpdate> changes;
  /// The screens whose figures differ.
  std::vector<ScreenChange> screens;
  ScreenChange totals;
  /// What `lint` will newly say of edits that were asked for by name.
  std::vector<std::string> warnings;
  /// The files that could not be read, and so were neither fixed nor checked.
  std::vector<Problem> problems;
};

}  // namespace drydraw::fix
