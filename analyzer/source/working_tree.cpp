#include "analyzer/source/working_tree.h"

#include "analyzer/source/disk.h"
#include "analyzer/source/folder_walk.h"
#include "models/base/strings.h"

namespace drydraw {

namespace fs = std::filesystem;

namespace {

/// The folder that holds a checkout's objects, through the links that worktrees and submodules use.
fs::path git_folder(const fs::path& dot_git) {
  constexpr std::string_view kLabel = "gitdir:";
  if (fs::is_directory(dot_git)) return dot_git;
  const std::string link = read_file(dot_git).value_or("");
  const fs::path own = dot_git.parent_path() /
                       platform::to_path(trimmed(std::string_view(link).substr(std::min(link.size(), kLabel.size()))));
  return own / platform::to_path(trimmed(read_file(own / "commondir").value_or(".")));
}

std::optional<fs::path> find_lfs_objects(const fs::path& start) {
  std::error_code error;
  for (fs::path folder = fs::absolute(start, error); folder.has_relative_path(); folder = folder.parent_path()) {
    if (fs::exists(folder / ".git", error)) return git_folder(folder / ".git") / "lfs" / "objects";
  }
  return std::nullopt;
}

}  // namespace

WorkingTree::WorkingTree(const fs::path& root) : root_(platform::to_utf8((root.empty() ? "." : root) / "")) {}

const std::string& WorkingTree::base_of(const std::string& path) const {
  static const std::string kNothing;
  const bool may_be_absolute = path.starts_with('/') || (path.size() > 1 && path[1] == ':');
  return may_be_absolute && platform::to_path(path).is_absolute() ? kNothing : root_;
}

void WorkingTree::visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const {
  walk_folder(base_of(folder), folder, options, visit);
}

std::optional<std::string> WorkingTree::read(const std::string& path, std::size_t most) const {
  return read_utf8_path(base_of(path) + path, most);
}

std::string WorkingTree::stamp(const std::string& path) const {
  return stamp_text(platform::state_of(base_of(path) + path));
}

std::uint64_t WorkingTree::size_hint(const std::string& path) const {
  return platform::state_of(base_of(path) + path).value_or(platform::FileState{}).size;
}

std::optional<std::string> WorkingTree::read_lfs_object(std::string_view oid) const {
  const std::optional<fs::path>& objects = lfs_objects_.get([&] { return find_lfs_objects(platform::to_path(root_)); });
  return objects ? read_file(*objects / oid.substr(0, 2) / oid.substr(2, 2) / oid) : std::nullopt;
}

}  // namespace drydraw
