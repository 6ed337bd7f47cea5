#include "analyzer/fix/draft.h"

#include "analyzer/source/memory_source.h"
#include "analyzer/writeback/references.h"

namespace drydraw::fix {

Draft::Draft(std::shared_ptr<const Source> disk, WorkspaceOptions options, Changes changes)
    : disk_(std::move(disk)), changes_(std::move(changes)) {
  auto overlay = std::make_shared<MemorySource>(disk_.get());
  for (const auto& [path, change] : changes_) overlay->put(path, change.after);
  workspace_ = std::make_unique<Workspace>(std::move(overlay), std::move(options));
}

std::vector<FileUpdate> Draft::file_changes() const {
  std::vector<FileUpdate> files;
  for (const auto& [path, change] : changes_) {
    if (change.before != change.after) files.push_back(change);
  }
  return files;
}

bool Draft::rewrite(Changes& changes, const writeback::Rewrites& rewrites) const {
  Changes fresh;
  for (const writeback::Rewrite& rewrite : rewrites) {
    if (!rewrite.deletes.empty()) writeback::require_unused_elsewhere(*workspace_, rewrite.asset, rewrite.deletes);
    const Changes& latest = fresh.contains(rewrite.path) ? fresh : changes;
    const auto known = latest.find(rewrite.path);
    try {
      const std::optional<std::string> text = known == latest.end() ? disk_->read(rewrite.path) : known->second.after;
      FileUpdate change{rewrite.path, known == latest.end() ? text : known->second.before, rewrite.apply(text),
                        rewrite.copy_of};
      if (text != change.after) fresh[rewrite.path] = std::move(change);
    } catch (const InputError& error) {
      throw InputError(UsageError(rewrite.path, error).what());
    }
  }
  for (auto& [path, change] : fresh) changes[path] = std::move(change);
  return !fresh.empty();
}

}  // namespace drydraw::fix
