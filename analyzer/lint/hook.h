#pragma once

#include <filesystem>
#include <string>

namespace drydraw::lint {

/// The pre-commit hook of one project. A hook that is already there keeps running.
struct Hook {
  std::filesystem::path folder;
  /// From the top of the repository; empty when the project is the top.
  std::string project;

  std::filesystem::path file() const { return folder / "pre-commit"; }
  /// Where a hook that is not a shell script is moved to, and then run from.
  std::filesystem::path kept_file() const { return folder / "pre-commit.before-drydraw"; }

  /// `program` is tried first, and then `drydraw` on the PATH. Installing again only updates. Throws InputError.
  void install(const std::string& program) const;
  /// False when it was not installed.
  bool uninstall() const;
};

}  // namespace drydraw::lint
