#include "analyzer/cli/commands.h"
#include "analyzer/source/disk.h"
#include "analyzer/writeback/transaction.h"
#include "reports/fix/formats.h"

namespace drydraw::cli {

fix::FixOutcome write_back(Invocation& run, bool dry, const Planner& planner) {
  const std::filesystem::path& root = run.root();
  if (!dry) run.lock_project();
  const writeback::Recovery recovery =
      dry ? writeback::Recovery::NotNeeded : writeback::recover_interrupted_write(root);
  if (recovery != writeback::Recovery::NotNeeded)
    run.console.err << "drydraw: an earlier run was interrupted; its changes are now "
                    << (recovery == writeback::Recovery::Completed ? "complete\n" : "discarded\n");
  std::set<std::string> changed;
  const writeback::WriteGuard guard = [&](const std::string& path) {
    if (changed.contains(path)) return path + " changed while it was being fixed";
    if (writeback::is_read_only(root / platform::to_path(path))) return path + " is read-only";
    const std::string twin = writeback::twin_by_case(root, path);
    return twin.empty() ? "" : path + " would differ from " + twin + " only by case; rename that";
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
  if (!std::filesystem::exists(top / ".git", error)) top = run.root();
  // Nor does it follow a link, so a patch names each file where it really is.
  const auto name_of = [&](const std::string& path) {
    const std::filesystem::path linked = run.root() / platform::to_path(path);
    const std::string real = platform::to_utf8(std::filesystem::weakly_canonical(linked, error)
                                                   .lexically_relative(std::filesystem::weakly_canonical(top, error)));
    if (real.empty() || real.starts_with("../"))
      throw UsageError(
          path + " is a link to outside the repository, which a patch cannot change; leave out --diff, or exclude it");
    return real;
  };
  std::vector<fix::FileUpdate> changes = outcome.changes;
  for (fix::FileUpdate& change : changes) {
    change.path = name_of(change.path);
    if (!change.copy_of.empty()) change.copy_of = name_of(change.copy_of);
  }
  const std::string patch = fix::patch_text(changes);
  // A patch must quote a file's bytes as they are, but a terminal would act on some.
  return run.terminal().width > 0 ? printable_lines(patch) : patch;
}

}  // namespace drydraw::cli
