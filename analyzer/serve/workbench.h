#pragma once

#include "analyzer/workspace/workspace.h"

namespace drydraw::serve {

/// What the what-if page can ask, with no HTTP in it. It writes no file. Safe to share among threads.
/// A question that cannot be answered throws InputError or UsageError.
class Workbench {
 public:
  /// These keep one click from taking minutes.
  static constexpr int kMostRows = 2'000;
  static constexpr std::size_t kMostEdits = 500;

  /// Throws UsageError for a wrong configuration.
  Workbench(std::shared_ptr<const Source> files, WorkspaceOptions options, bool with_art);

  std::string page() const;
  /// `question` is JSON: `screen`, and optionally `device`, `resolution` and `edits`.
  std::string experiment(const std::string& question) const;
  std::string details(const std::string& question) const;
  /// Reads the project afresh if a file has changed. The version it answers with is then a new one.
  std::string poll();
  /// A PNG that an earlier answer named.
  std::optional<std::string> image(const std::string& name) const;

 private:
  class Revision;
  std::shared_ptr<Revision> state() const;

  std::shared_ptr<const Source> files_;
  WorkspaceOptions options_;
  bool with_art_;
  mutable std::mutex mutex_;
  std::shared_ptr<Revision> state_;
};

}  // namespace drydraw::serve
