#include "analyzer/cli/commands.h"
#include "analyzer/source/disk.h"
#include "analyzer/writeback/transaction.h"
#include "reports/fix/formats.h"

namespace drydraw::cli {

fix::FixOutcome write_back(Invocation& run, bool dry, const Planner& planner) {
  const std::filesystem::path& root = run.root();
  const writeback::Recovery recovery =
      dry ? writeback::Recovery::NotNeeded : writeback::recover_interrupted_write(root);
  if (recovery != writeback::Recovery::NotNeeded)
    run.console.err << "drydraw: an earlier run was interrupted; its changes are now "
                    << (recovery == writeback::Recovery::Completed ? "complete\n" : "discarded\n");
  std::set<std::string> changed;
  const writeback::WriteGuard guard = [&](const std::string& path) {
    if (changed.contains(path)) return path + " changed while it was being fixed";
    return writeback::is_read_only(root / platform::to_path(path)) ? path + " is read-only" : "";
  };
  const WorkspaceOptions options = run.workspace().options();
  while (true) {
    fix::FixOutcome outcome = planner({std::make_shared<WorkingTree>(root), options}, guard);
    if (dry) return outcome;
    // The fixes were checked together, so without one of the files they are checked again.
    const std::vector<std::string> stale = writeback::changed_since_read(root, outcome.changes);
    changed.insert(stale.begin(), stale.end());
    if (!stale.empty()) continue;
    writeback::write_together(root, outcome.changes);
    return outcome;
  }
}

std::string patch_of(Invocation& run, const fix::FixOutcome& outcome) {
  // git reads a patch's paths from the top of the repository, wherever it is run.
  std::error_code error;
  std::filesystem::path top = run.root();
  while (top.has_relative_path() && !std::filesystem::exists(top / ".git", error)) top = top.parent_path();
  const bool nested = top != run.root() && std::filesystem::exists(top / ".git", error);
  const std::string patch =
      fix::patch_text(outcome.changes, nested ? platform::to_utf8(run.root().lexically_relative(top)) + '/' : "");
  // A patch must quote a file's bytes as they are, but a terminal would act on some.
  return run.terminal().width > 0 ? printable_lines(patch) : patch;
}

}  // namespace drydraw::cli
