#include "analyzer/changes/change.h"

#include <fmt/core.h>

#include <sstream>

#include "analyzer/source/disk.h"
#include "analyzer/source/guid_scan.h"
#include "analyzer/workspace/dependencies.h"
#include "models/base/words.h"

namespace drydraw::changes {

namespace {

bool matters_to_ui(const GitEntry& entry) {
  if (entry.kind != GitEntry::Kind::File) return entry.kind != GitEntry::Kind::Absent;
  return may_affect_ui(asset_of(entry.path));
}

/// Any .meta that was there before may have been referred to, or be in conflict.
bool holds_ui_change(const StagedDifference& difference) {
  return std::ranges::any_of(difference.staged.entries, matters_to_ui) ||
         std::ranges::any_of(difference.committed.entries, [](const GitEntry& entry) {
           return matters_to_ui(entry) || (entry.kind == GitEntry::Kind::File && entry.path.ends_with(".meta"));
         });
}

std::map<Guid, std::string> unstaged_assets(const GitProject& project) {
  const std::string prefix = project.repository->prefix_of(project.root);
  std::istringstream paths(
      project.repository->run({"--literal-pathspecs", "ls-files", "-z", "--others", "--", prefix + "Assets"}));
  std::map<Guid, std::string> assets;
  for (std::string path; std::getline(paths, path, '\0');) {
    const std::vector<Guid> guids =
        guids_in(read_file(project.repository->top() / platform::to_path(asset_of(path)).concat(".meta")).value_or(""));
    if (!guids.empty()) assets.try_emplace(guids.front(), path.substr(prefix.size()));
  }
  return assets;
}

}  // namespace

std::shared_ptr<const GitSource> GitProject::at(const std::string& commit) const {
  return std::make_shared<GitSource>(repository, GitTree::of_commit(*repository, commit), root);
}

SourceChange GitProject::staged_since(const std::string& commit) const {
  const StagedDifference difference(*repository, commit);
  if (!difference.unmerged.empty())
    throw InputError(
        fmt::format("git has unresolved conflicts in {}; resolve and stage them first", listed(difference.unmerged)));
  if (!holds_ui_change(difference)) return {};
  // The commit is the index with the difference undone, which saves a second listing.
  const GitTree index = GitTree::of_index(*repository);
  const auto before = std::make_shared<GitSource>(repository, index.patched(difference.committed), root);
  const auto after = std::make_shared<GitSource>(repository, index.patched(difference.staged), root);
  return {before, after, after->changed_since(*before), [project = *this] { return unstaged_assets(project); }};
}

SourceChange GitProject::between(const std::string& earlier, const std::string& later) const {
  const auto before = at(earlier);
  const auto after = at(later);
  return {before, after, after->changed_since(*before)};
}

SourceChange GitProject::on_disk_since(const std::string& commit, std::shared_ptr<const Source> disk) const {
  const SourceChange committed = between(commit, "HEAD");
  std::set<std::string> files(committed.files.begin(), committed.files.end());
  const std::string prefix = repository->prefix_of(root);
  std::istringstream entries(
      repository->run({"--no-optional-locks", "--literal-pathspecs", "status", "--porcelain", "-z", "--no-renames",
                       "--untracked-files=all", "--", prefix.empty() ? "." : prefix}));
  // Each is two letters of status, a space and a path.
  for (std::string entry; std::getline(entries, entry, '\0');) files.insert(entry.substr(3 + prefix.size()));
  return {committed.before, std::move(disk), {files.begin(), files.end()}};
}

std::string GitProject::merge_base(const std::string& revision) const {
  constexpr std::string_view kShallowHint =
      "In CI, fetch that branch with its history, as `fetch-depth: 0` or `GIT_DEPTH: 0` does";
  const std::optional<std::string> commit = repository->find_commit(revision);
  if (!commit) throw InputError(fmt::format("git knows no commit '{}'. {}", revision, kShallowHint));
  const std::optional<std::string> base = repository->ask({"merge-base", *commit, "HEAD"});
  if (!base) throw InputError(fmt::format("HEAD and '{}' have no commit in common. {}", revision, kShallowHint));
  return *base;
}

std::vector<std::string> GitProject::merged_commits() const {
  std::istringstream lines(read_file(repository->own_path("MERGE_HEAD")).value_or(""));
  return {std::istream_iterator<std::string>(lines), {}};
}

}  // namespace drydraw::changes
