#pragma once

#include <string>
#include <vector>

#include "models/base/error.h"
#include "models/base/ids.h"
#include "models/fix/file_update.h"

namespace drydraw {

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

/// Over the screens that are not only parts of others, with each texture of known size counted once.
struct FixTotals {
  int draw_calls = 0;
  Bytes texture_bytes;
  std::int64_t rebuild_vertices = 0;
};

struct ScreenTradeOff {
  std::string screen;
  int draw_calls_before = 0;
  int draw_calls_after = 0;
  /// Of the textures whose size is known.
  Bytes bytes_before;
  Bytes bytes_after;
};

struct FixOutcome {
  std::vector<FixRecord> made;
  std::vector<FixRecord> left;
  std::vector<FileUpdate> changes;
  /// The screens whose figures differ.
  std::vector<ScreenTradeOff> screens;
  FixTotals before;
  FixTotals after;
  /// The files that could not be read, and so were neither fixed nor checked.
  std::vector<Problem> problems;
};

}  // namespace drydraw
