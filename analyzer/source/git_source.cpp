#include "analyzer/source/git_source.h"

#include <fmt/core.h>

#include "analyzer/source/disk.h"
#include "models/base/file_names.h"
#include "models/base/limits.h"

namespace drydraw {

namespace {

/// Links may form a loop.
constexpr int kMostLinks = 8;

std::string normal_path(const std::string& path) {
  std::string normal = contains(path, "..") || contains(path, "./")
                           ? platform::to_utf8(platform::to_path(path).lexically_normal())
                           : path;
  if (normal.ends_with('/')) normal.pop_back();
  return normal == "." ? "" : normal;
}

std::string as_prefix(std::string_view folder) { return folder.empty() ? "" : std::string(folder) + '/'; }

}  // namespace

GitSource::GitSource(std::shared_ptr<const GitRepository> repository, GitTree tree,
                     const std::filesystem::path& project)
    : repository_(std::move(repository)),
      tree_(std::move(tree)),
      prefix_(repository_->prefix_of(project)),
      disk_(project) {}

GitSource::Place GitSource::locate(const std::string& project_path) const {
  const bool is_absolute = project_path.starts_with('/') || project_path.find(':') == 1;
  return is_absolute || project_path.starts_with("Library/") ? Place{} : follow(normal_path(prefix_ + project_path), 0);
}

GitSource::Place GitSource::follow(const std::string& path, int links) const {
  if (path.starts_with("..") || path.starts_with('/')) return {};
  for (std::string_view head = path; !head.empty() && links < kMostLinks; head = folder_of(head)) {
    const GitEntry* entry = tree_.find(head);
    if (entry == nullptr) continue;
    const std::string rest = path.substr(std::min(path.size(), head.size() + 1));
    if (entry->kind == GitEntry::Kind::File) return {this, path, rest.empty() ? entry : nullptr};
    if (entry->kind == GitEntry::Kind::Submodule)
      return submodule(*entry) == nullptr ? Place{this, path} : submodule(*entry)->follow(rest, links);
    const std::string& target = link_targets_.get(entry, [&] {
      std::string text;
      repository_->read_blobs({&entry->id, 1}, [&](std::size_t /*index*/, const std::optional<std::string>& content) {
        text = content.value_or("");
      });
      return platform::to_utf8(platform::to_path(folder_of(head)) / platform::to_path(text));
    });
    return follow(normal_path(as_prefix(target) + rest), links + 1);
  }
  return {this, path};
}

const GitSource* GitSource::submodule(const GitEntry& entry) const {
  const auto open = [&]() -> std::unique_ptr<GitSource> {
    const std::filesystem::path folder = repository_->top() / platform::to_path(entry.path);
    std::error_code error;
    const auto repository = std::make_shared<GitRepository>(folder);
    if (!std::filesystem::exists(folder / ".git", error)) {
      problems_.add(
          {project_path(entry.path), 0, "is a submodule that is not checked out, so its files count as missing"});
      return nullptr;
    }
    std::optional<std::string> commit = repository->find_commit(std::string(entry.id));
    if (!commit) {
      problems_.add({project_path(entry.path), 0,
                     fmt::format("is a submodule that lacks commit {}, so its HEAD stands in", entry.id)});
      commit = repository->find_commit("HEAD");
    }
    if (!commit) return nullptr;
    auto source = std::make_unique<GitSource>(repository, GitTree::of_commit(*repository, *commit), folder);
    const std::lock_guard lock(mutex_);
    opened_submodules_.push_back(source.get());
    return source;
  };
  return submodules_.get(&entry, open).get();
}

std::string GitSource::project_path(std::string_view path) const {
  return path.starts_with(prefix_)
             ? std::string(path.substr(prefix_.size()))
             : normal_path(platform::to_utf8(platform::to_path(path).lexically_relative(platform::to_path(prefix_))));
}

void GitSource::visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const {
  list_through(folder, options, visit, 0);
}

void GitSource::list_through(const std::string& folder, const ListOptions& options, const FileVisitor& visit,
                             int depth) const {
  const Place place = locate(folder);
  if (place.owner == nullptr && folder.starts_with("Library/")) {
    // A downloaded package's folder is named after its version, and its files never change.
    return disk_.visit_files(folder, {.jobs = options.jobs},
                             [&](std::string_view path, std::string_view /*stamp*/) { visit(path, "downloaded"); });
  }
  if (place.owner == nullptr) return disk_.visit_files(folder, options, visit);
  const std::string prefix = as_prefix(place.path);
  std::string path = as_prefix(folder);
  const std::size_t folder_size = path.size();
  for (const GitEntry& entry : place.owner->tree_.below(prefix)) {
    const std::string_view inside = entry.path.substr(prefix.size());
    if (has_hidden_part(inside)) continue;
    path.resize(folder_size);
    path += inside;
    if (entry.kind == GitEntry::Kind::File)
      visit(path, entry.id);
    else if (const Place target = locate(path); target.entry != nullptr)
      visit(path, target.entry->id);
    else if (target.owner == nullptr && !disk_.stamp(path).empty())
      visit(path, disk_.stamp(path));
    else if (const bool loops = target.owner == place.owner && entry.path.starts_with(as_prefix(target.path));
             !loops && depth < kMostLinks / 2)
      list_through(path, options, visit, depth + 1);
  }
}

std::optional<std::string> GitSource::read(const std::string& path, std::size_t most) const {
  const Place place = locate(path);
  if (place.owner == nullptr) return disk_.read(path, most);
  if (place.entry == nullptr) return std::nullopt;
  std::optional<std::string> blob = place.owner->repository_->read_blob(place.entry->id);
  if (!blob)
    throw InputError(Fault::PastLimit, fmt::format("is missing from git's objects, or larger than {}, the limit",
                                                   to_text(Bytes{limits::kFileBytes})));
  return blob;
}

void GitSource::read_each(std::span<const std::string> paths, std::size_t most, const ContentVisitor& visit) const {
  std::vector<std::string_view> ids;
  std::vector<std::size_t> indexes;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (const Place place = locate(paths[index]); place.owner == this && place.entry != nullptr) {
      ids.push_back(place.entry->id);
      indexes.push_back(index);
    } else {
      Source::read_each(paths.subspan(index, 1), most,
                        [&](std::size_t /*first*/, std::string_view content) { visit(index, content); });
    }
  }
  repository_->read_blobs(ids, [&](std::size_t index, const std::optional<std::string>& content) {
    if (content) visit(indexes[index], *content);
  });
}

void GitSource::prefetch(std::span<const std::string> paths) const {
  std::vector<std::string_view> ids;
  for (const std::string& path : paths) {
    if (const Place place = locate(path); place.owner == this && place.entry != nullptr) ids.push_back(place.entry->id);
  }
  repository_->prefetch_blobs(std::move(ids));
}

std::string GitSource::stamp(const std::string& path) const {
  const Place place = locate(path);
  if (place.owner == nullptr) return disk_.stamp(path);
  return place.entry == nullptr ? "" : std::string(place.entry->id);
}

std::optional<std::string> GitSource::read_lfs_object(std::string_view oid) const {
  std::optional<std::string> content = repository_->read_lfs_object(oid);
  const std::lock_guard lock(mutex_);
  for (const GitSource* opened : opened_submodules_) {
    if (!content) content = opened->read_lfs_object(oid);
  }
  return content;
}

std::map<std::string, std::string> GitSource::stamps_at(const std::string& path) const {
  std::map<std::string, std::string> stamps;
  if (std::string own = stamp(path); !own.empty())
    stamps.emplace(path, std::move(own));
  else
    visit_files(path, {}, [&](std::string_view file, std::string_view stamp) { stamps.emplace(file, stamp); });
  return stamps;
}

std::vector<std::string> GitSource::changed_since(const GitSource& before) const {
  std::set<std::string> changed;
  const auto compare = [&](const GitEntry& entry) {
    const std::string path = project_path(entry.path);
    if (entry.kind == GitEntry::Kind::File) changed.insert(path);
    if (entry.kind == GitEntry::Kind::File || (entry.kind == GitEntry::Kind::Link && !entry.path.starts_with(prefix_)))
      return;
    std::vector<std::pair<std::string, std::string>> different;
    std::ranges::set_symmetric_difference(before.stamps_at(path), stamps_at(path), std::back_inserter(different));
    for (const auto& file : different) changed.insert(file.first);
  };
  auto old = before.tree_.entries.begin();
  for (const GitEntry& entry : tree_.entries) {
    while (old != before.tree_.entries.end() && old->path < entry.path) compare(*old++);
    const bool in_both = old != before.tree_.entries.end() && old->path == entry.path;
    // What a link leads to can change while the link does not.
    if (!in_both || old->id != entry.id || entry.kind == GitEntry::Kind::Link) compare(entry);
    if (in_both && old->kind != entry.kind) compare(*old);
    if (in_both) ++old;
  }
  std::for_each(old, before.tree_.entries.end(), compare);
  return {changed.begin(), changed.end()};
}

}  // namespace drydraw
