#include "analyzer/workspace/project_root.h"

#include "analyzer/source/disk.h"
#include "analyzer/workspace/workspace.h"
#include "models/base/words.h"

namespace drydraw {

namespace fs = std::filesystem;

namespace {

bool has_folder(const fs::path& parent, const char* name) {
  std::error_code error;
  return fs::is_directory(parent / name, error);
}

/// A folder called Assets can also be somewhere inside the real one, so ProjectSettings beside it decides.
std::optional<fs::path> root_above(const fs::path& start) {
  std::optional<fs::path> bare;
  fs::path below;
  for (fs::path folder = start; folder != below; below = std::exchange(folder, folder.parent_path())) {
    if (!has_folder(folder, "Assets")) continue;
    if (has_folder(folder, "ProjectSettings")) return folder;
    if (!bare || below.filename() == "Assets") bare = folder;
  }
  return bare;
}

void collect_roots(const fs::path& folder, int levels, std::vector<fs::path>& roots) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::string name = platform::to_utf8(entry->path().filename());
    std::error_code ignored;
    if (!entry->is_directory(ignored) || is_hidden_from_unity(name) || name == "node_modules") continue;
    if (has_folder(entry->path(), "Assets"))
      roots.push_back(entry->path());
    else if (levels > 1)
      collect_roots(entry->path(), levels - 1, roots);
  }
}

}  // namespace

std::optional<fs::path> find_project_root(const fs::path& start) {
  constexpr int kLevelsBelow = 4;
  if (std::optional<fs::path> above = root_above(start)) return above;
  std::vector<fs::path> roots;
  collect_roots(start, kLevelsBelow, roots);
  const auto is_bare = [](const fs::path& root) { return !has_folder(root, "ProjectSettings"); };
  if (!std::ranges::all_of(roots, is_bare)) std::erase_if(roots, is_bare);
  if (roots.size() <= 1) return roots.empty() ? std::nullopt : std::optional(roots.front());
  std::vector<std::string> names;
  std::ranges::transform(roots, std::back_inserter(names),
                         [&](const fs::path& root) { return platform::to_utf8(root.lexically_relative(start)); });
  std::ranges::sort(names);
  throw UsageError("there are several Unity projects here (" + listed(names) + "); name one");
}

}  // namespace drydraw
