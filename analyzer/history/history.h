#pragma once

#include <filesystem>

#include "models/history/snapshot.h"

namespace drydraw::history {

/// At the project root. JSON Lines, one snapshot a line.
constexpr std::string_view kHistoryFile = "drydraw-history.jsonl";

struct History {
  /// Oldest first, for all devices.
  std::vector<Snapshot> snapshots;
  /// The lines that could not be used.
  std::vector<Problem> problems;

  /// The snapshot of the same commit, or outside version control of the same day, and the same device.
  bool has(const Snapshot& snapshot) const;
};

/// Empty when there is no such file. Throws InputError when it cannot be read at all.
History read_history(const std::filesystem::path& file);
/// Atomic. Every line that is already there stays as it is, damaged or not. Throws InputError.
void append_history(const std::filesystem::path& file, const std::vector<Snapshot>& snapshots);

}  // namespace drydraw::history
