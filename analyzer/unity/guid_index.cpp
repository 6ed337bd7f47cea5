#include "analyzer/unity/guid_index.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "analyzer/source/concurrency.h"
#include "analyzer/source/disk.h"
#include "analyzer/unity/yaml.h"
#include "models/ui/spelling.h"

namespace drydraw {

namespace {

constexpr std::string_view kMeta = ".meta";
/// Enough for both sides of a merge conflict over the GUID.
constexpr std::size_t kMetaHead = 512;

std::vector<std::string> package_folders(const Source& source, ProblemLog& problems) {
  constexpr std::string_view kLocal = "file:";
  const std::string manifest_file = "Packages/manifest.json";
  std::vector<std::string> folders{"Assets", "Packages", "Library/PackageCache"};
  try {
    const auto manifest = nlohmann::json::parse(source.read(manifest_file).value_or("{}"), nullptr, true, true);
    for (const auto& version : manifest.value("dependencies", nlohmann::json::object())) {
      const std::string text = version.get<std::string>();
      if (text.starts_with(kLocal))
        folders.push_back(
            to_utf8((to_path("Packages") / to_path(text.substr(kLocal.size())) / "").lexically_normal().parent_path()));
    }
  } catch (const std::exception& error) {
    problems.add({manifest_file, 0, std::string("cannot be read, so local packages are left out: ") + error.what()});
  }
  return folders;
}

/// More than one in a merge conflict.
std::vector<Guid> declared_guids(std::string_view head) {
  constexpr std::string_view kKey = "guid:";
  std::vector<Guid> guids;
  for (std::size_t at = head.find(kKey); at != std::string_view::npos; at = head.find(kKey, at + 1)) {
    if (at > 3 && head[at - 1] != '\n') continue;
    const std::string_view rest = head.substr(at + kKey.size());
    if (const auto guid = Guid::parse(trimmed(rest.substr(0, rest.find('\n'))))) guids.push_back(*guid);
  }
  return guids;
}

std::vector<Guid> read_guids(const Source& source, const std::string& meta, ProblemLog& problems) {
  try {
    const std::string head = source.read(meta, kMetaHead).value_or("").substr(0, kMetaHead);
    std::vector<Guid> guids = declared_guids(head);
    if (const std::size_t marker = head.find("<<<<<<<"); marker != std::string::npos) {
      problems.add({meta, 1 + static_cast<int>(std::count(head.data(), head.data() + marker, '\n')),
                    "has an unresolved merge conflict"});
    } else if (guids.empty()) {
      problems.add({meta, 0, "declares no GUID, so nothing can refer to its asset"});
    }
    return guids;
  } catch (const InputError& error) {
    problems.add(meta, error);
    return {};
  }
}

}  // namespace

GuidIndex::GuidIndex(const Source& source, ProblemLog& problems, int jobs) {
  std::vector<std::pair<std::string, bool>> listed_assets;
  for (const std::string& folder : package_folders(source, problems)) {
    for (std::string& path : source.list(folder)) {
      const bool meta = path.ends_with(kMeta);
      path.resize(path.size() - (meta ? kMeta.size() : 0));
      listed_assets.emplace_back(std::move(path), meta);
    }
  }
  std::ranges::sort(listed_assets);
  std::vector<bool> has_meta;
  for (auto& [path, meta] : listed_assets) {
    if (assets_.empty() || assets_.back() != path) assets_.push_back(std::move(path));
    has_meta.resize(assets_.size());
    has_meta.back() = meta;
  }

  std::vector<std::vector<Guid>> declared(assets_.size());
  parallel_for(assets_.size(), jobs, [&](std::size_t index) {
    if (has_meta[index]) declared[index] = read_guids(source, assets_[index] + std::string(kMeta), problems);
  });
  guids_.resize(assets_.size());
  for (std::size_t index = 0; index < assets_.size(); ++index) {
    for (const Guid guid : declared[index]) {
      const std::size_t owner = by_guid_.try_emplace(guid, index).first->second;
      if (owner != index)
        problems.add({assets_[index] + std::string(kMeta), 0,
                      "has the same GUID as " + assets_[owner] + ", which references are taken to mean"});
      if (owner == index && !guids_[index]) guids_[index] = guid;
    }
  }
}

const std::string* GuidIndex::path_of(Guid guid) const {
  const auto found = by_guid_.find(guid);
  return found == by_guid_.end() ? nullptr : &assets_[found->second];
}

Guid GuidIndex::guid_of(std::string_view path) const {
  const auto found = std::lower_bound(assets_.begin(), assets_.end(), path);
  return found != assets_.end() && *found == path ? guids_[found - assets_.begin()] : Guid{};
}

std::vector<std::string> GuidIndex::assets_below(std::string_view folder) const {
  if (folder.empty()) return assets_;
  // '0' is the character after '/'.
  return {std::ranges::lower_bound(assets_, std::string(folder) + '/'),
          std::ranges::lower_bound(assets_, std::string(folder) + '0')};
}

std::vector<std::string> GuidIndex::assets_of_type(std::string_view extension) const {
  std::vector<std::string> result;
  std::ranges::copy_if(assets_, std::back_inserter(result), [&](std::string_view path) {
    return path.size() > extension.size() &&
           equal_ignoring_case(path.substr(path.size() - extension.size()), extension);
  });
  return result;
}

const std::string* GuidIndex::find(std::string_view typed) const {
  auto found = std::lower_bound(assets_.begin(), assets_.end(), typed);
  if (found == assets_.end() || *found != typed)
    found = std::ranges::find_if(assets_, [&](const std::string& path) { return equal_ignoring_case(path, typed); });
  return found == assets_.end() ? nullptr : &*found;
}

}  // namespace drydraw
