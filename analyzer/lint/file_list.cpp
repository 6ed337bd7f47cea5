#include "analyzer/lint/file_list.h"

#include <set>
#include <sstream>

#include "analyzer/platform/system.h"
#include "analyzer/source/disk.h"
#include "analyzer/source/working_tree.h"
#include "models/base/strings.h"

namespace drydraw::lint {

namespace fs = std::filesystem;

namespace {

struct ListedPath {
  /// Blank when the line has none.
  char status = ' ';
  std::string path;
};

ListedPath parse_list_line(std::string_view line) {
  constexpr std::size_t kStatusColumns = 4;
  ListedPath listed;
  const std::size_t word = line.find_first_not_of("ADMU_");
  const bool has_status =
      (word == 1 || word == 2) && (line[word] == '\t' || line.find_first_not_of(" +", word) == kStatusColumns);
  if (has_status) listed.status = line.front();
  line = trimmed(line.substr(!has_status ? 0 : line[word] == '\t' ? word : kStatusColumns));
  if (line.size() > 1 && line.front() == '"' && line.back() == '"') line = line.substr(1, line.size() - 2);
  listed.path = line;
  std::ranges::replace(listed.path, '\\', '/');
  return listed;
}

bool is_there(const fs::path& folder, const std::string& path) {
  std::error_code error;
  return !folder.empty() && fs::exists(folder / platform::to_path(path), error);
}

std::optional<std::string> project_relative(const std::string& typed, const FileListFolders& folders) {
  for (const fs::path& start : {folders.project, folders.current}) {
    std::string path =
        platform::to_utf8(platform::stored_spelling((start / platform::to_path(typed)).lexically_normal())
                              .lexically_relative(folders.project));
    if (path.ends_with('/')) path.pop_back();
    if (!path.empty() && !path.starts_with("..") &&
        (is_there(folders.project, path) || is_there(folders.overlay, path)))
      return path;
  }
  return std::nullopt;
}

std::vector<std::string> files_of(const std::string& path, char status, const FileListFolders& folders) {
  std::error_code error;
  if (is_there(folders.overlay, path) && fs::is_directory(folders.overlay / platform::to_path(path), error))
    return WorkingTree(folders.overlay).list(path);
  if (!fs::is_directory(folders.project / platform::to_path(path), error)) return {path};
  // With an overlay, these files would count as deleted, which a folder's changed property does not mean.
  return folders.overlay.empty() || status == 'D' ? WorkingTree(folders.project).list(path)
                                                  : std::vector<std::string>{};
}

}  // namespace

FileList read_file_list(const std::string& name, std::string_view text, const FileListFolders& folders) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.find('\0') != std::string_view::npos) throw InputError("is not UTF-8 text with one path a line");
  std::istringstream lines{std::string(text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0))};
  FileList list;
  std::set<std::string> files;
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    const ListedPath listed = parse_list_line(trimmed(line));
    if (listed.path.empty()) continue;
    const std::optional<std::string> path = project_relative(listed.path, folders);
    if (!path) {
      list.problems.push_back(
          {name, number, listed.path + " is not in the project" + (folders.overlay.empty() ? "" : " or the overlay")});
      continue;
    }
    const bool lacks_copy = !folders.overlay.empty() && !is_there(folders.overlay, *path);
    const std::vector<std::string> named = files_of(*path, listed.status, folders);
    if (lacks_copy && listed.status != ' ' && listed.status != 'D' && !named.empty())
      throw InputError(*path + " is listed as changed, but the overlay has no copy of it", number);
    files.insert(named.begin(), named.end());
  }
  list.files.assign(files.begin(), files.end());
  return list;
}

}  // namespace drydraw::lint
