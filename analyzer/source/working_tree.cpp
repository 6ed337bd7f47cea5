#include "analyzer/source/working_tree.h"

#include <fmt/core.h>

#include <set>

#include "analyzer/source/disk.h"
#include "models/ui/spelling.h"

namespace drydraw {

namespace fs = std::filesystem;

namespace {

/// The folder that holds a checkout's objects, through the links that worktrees and submodules use.
fs::path git_folder(const fs::path& dot_git) {
  constexpr std::string_view kLabel = "gitdir:";
  if (fs::is_directory(dot_git)) return dot_git;
  const std::string link = read_file(dot_git).value_or("");
  const fs::path own =
      dot_git.parent_path() / to_path(trimmed(std::string_view(link).substr(std::min(link.size(), kLabel.size()))));
  return own / to_path(trimmed(read_file(own / "commondir").value_or(".")));
}

}  // namespace

std::vector<std::string> WorkingTree::list(const std::string& folder) const {
  std::vector<std::string> files;
  std::vector<std::string> waiting{folder};
  std::set<fs::path> linked;
  while (!waiting.empty()) {
    const std::string current = std::move(waiting.back());
    waiting.pop_back();
    const fs::path here = root_ / to_path(current);
    std::error_code error;
    for (fs::directory_iterator entry(here, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      const std::string name = to_utf8(entry->path().filename());
      std::error_code ignored;
      if (is_hidden_from_unity(name)) continue;
      std::string path = current.empty() ? name : current + '/' + name;
      if (entry->is_regular_file(ignored))
        files.push_back(std::move(path));
      else if (entry->is_directory(ignored) && !entry->is_symlink(ignored))
        waiting.push_back(std::move(path));
      else if (entry->is_directory(ignored)) {
        // Teams link shared folders into Assets. A link to a folder above itself would never end.
        const fs::path target = fs::canonical(entry->path(), ignored);
        const bool loops = !to_utf8(fs::canonical(here, ignored).lexically_relative(target)).starts_with("..");
        if (!loops && linked.insert(target).second) waiting.push_back(std::move(path));
      }
    }
  }
  return files;
}

std::optional<std::string> WorkingTree::read(const std::string& path, std::size_t most) const {
  return read_file(root_ / to_path(path), most);
}

std::string WorkingTree::stamp(const std::string& path) const {
  const fs::path file = root_ / to_path(path);
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  return error ? ""
               : fmt::format("{}@{}", size,
                             static_cast<std::int64_t>(fs::last_write_time(file, error).time_since_epoch().count()));
}

std::optional<std::string> WorkingTree::read_lfs_object(std::string_view oid) const {
  std::error_code error;
  for (fs::path folder = fs::absolute(root_, error); folder.has_relative_path(); folder = folder.parent_path()) {
    if (fs::exists(folder / ".git", error))
      return read_file(git_folder(folder / ".git") / "lfs" / "objects" / oid.substr(0, 2) / oid.substr(2, 2) / oid);
  }
  return std::nullopt;
}

}  // namespace drydraw
