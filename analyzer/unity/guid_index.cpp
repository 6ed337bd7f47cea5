#include "analyzer/unity/guid_index.h"

#include <nlohmann/json.hpp>

#include "analyzer/source/disk.h"
#include "analyzer/source/guid_scan.h"
#include "analyzer/unity/merge_conflict.h"
#include "models/base/file_names.h"
#include "models/base/flat_map.h"

namespace drydraw::unity {

namespace {

constexpr std::string_view kMeta = ".meta";
/// Enough for both sides of a merge conflict over the GUID.
constexpr std::size_t kMetaHead = 512;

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
    if (const std::optional<InputError> conflict = find_conflict(head)) {
      problems.add(meta, *conflict);
    } else if (guids.empty()) {
      problems.add({meta, 0, "declares no GUID, so nothing can refer to its asset", Fault::NoGuid});
    }
    return guids;
  } catch (const InputError& error) {
    problems.add(meta, error);
    return {};
  }
}

/// Nothing for a .meta that is in any way wrong, so that it is read again, and reported, on every run.
std::vector<Guid> sound_guid(std::string_view meta) {
  const std::string_view head = meta.substr(0, kMetaHead);
  std::vector<Guid> guids = declared_guids(head);
  return guids.size() == 1 && !find_conflict(head) ? guids : std::vector<Guid>{};
}

struct ListedAsset {
  std::string path;
  bool has_meta = false;
  Guid guid;
};

/// Sorts by path, and joins each asset with its .meta. Git lists files almost in this order, which one pass can use.
class AssetList {
 public:
  void add(std::string_view path, bool has_meta, Guid guid) {
    const int order = in_order_.empty() ? 1 : path.compare(in_order_.back().path);
    if (order == 0)
      join(in_order_.back(), has_meta, guid);
    else
      (order > 0 ? in_order_ : stragglers_).push_back({std::string(path), has_meta, guid});
  }

  std::vector<ListedAsset> take() {
    std::ranges::sort(stragglers_, {}, &ListedAsset::path);
    std::vector<ListedAsset> all;
    all.reserve(in_order_.size() + stragglers_.size());
    auto next = in_order_.begin();
    for (ListedAsset& straggler : stragglers_) {
      const auto place = std::ranges::upper_bound(next, in_order_.end(), straggler.path, {}, &ListedAsset::path);
      std::move(std::exchange(next, place), place, std::back_inserter(all));
      if (!all.empty() && all.back().path == straggler.path)
        join(all.back(), straggler.has_meta, straggler.guid);
      else
        all.push_back(std::move(straggler));
    }
    std::move(next, in_order_.end(), std::back_inserter(all));
    return all;
  }

 private:
  static void join(ListedAsset& asset, bool has_meta, Guid guid) {
    asset.has_meta = asset.has_meta || has_meta;
    if (has_meta) asset.guid = guid;
  }

  std::vector<ListedAsset> in_order_;
  std::vector<ListedAsset> stragglers_;
};

std::vector<ListedAsset> list_assets(const Source& source, ProblemLog& problems, int jobs,
                                     const std::filesystem::path& cache_folder) {
  AssetList list;
  const GuidScan scan{
      .cache_folder = cache_folder,
      .cache_name = "guids-2",
      .wants = [](std::string_view path) { return path.ends_with(kMeta); },
      .most = kMetaHead,
      .extract = sound_guid,
      .jobs = jobs,
      .passes_over = [&](std::string_view path) { list.add(path, false, {}); },
      .on_unreadable = [&](const std::string& folder, const InputError& error) { problems.add(folder, error); }};
  scan.run(source, package_folders(source, problems), [&](std::string_view path, std::span<const Guid> guids) {
    list.add(asset_of(path), true, guids.empty() ? Guid{} : guids.front());
  });
  return list.take();
}

}  // namespace

std::vector<std::string> package_folders(const Source& source, ProblemLog& problems) {
  constexpr std::string_view kLocal = "file:";
  const std::string manifest_file = "Packages/manifest.json";
  std::vector<std::string> folders{"Assets", "Packages", std::string(kPackageCache)};
  try {
    const auto manifest = nlohmann::json::parse(source.read(manifest_file).value_or("{}"), nullptr, true, true);
    for (const auto& version : manifest.value("dependencies", nlohmann::json::object())) {
      const std::string text = version.get<std::string>();
      if (text.starts_with(kLocal))
        folders.push_back(
            platform::to_utf8((platform::to_path("Packages") / platform::to_path(text.substr(kLocal.size())) / "")
                                  .lexically_normal()
                                  .parent_path()));
    }
  } catch (const std::exception& error) {
    problems.add({manifest_file, 0, std::string("cannot be read, so local packages are left out: ") + error.what()});
  }
  return folders;
}

/// From a GUID to the first asset that declares it.
struct GuidIndex::Owners : FlatMap<Guid, std::uint32_t> {};

GuidIndex::GuidIndex(const Source& source, ProblemLog& problems, int jobs, const std::filesystem::path& cache_folder)
    : owners_(std::make_shared<Owners>()) {
  std::vector<ListedAsset> listed_assets = list_assets(source, problems, jobs, cache_folder);
  assets_.reserve(listed_assets.size());
  guids_.reserve(listed_assets.size());
  owners_->max_load_factor(0.8F);
  owners_->reserve(listed_assets.size());
  for (ListedAsset& asset : listed_assets) {
    assets_.push_back(std::move(asset.path));
    if (asset.guid || !asset.has_meta) {
      guids_.push_back(asset.guid ? claim(asset.guid, problems) : Guid{});
      continue;
    }
    std::vector<Guid> guids = read_guids(source, assets_.back() + std::string(kMeta), problems);
    for (Guid& guid : guids) guid = claim(guid, problems);
    guids_.push_back(guids.empty() ? Guid{} : guids.front());
  }
}

Guid GuidIndex::claim(Guid guid, ProblemLog& problems) {
  const auto last = static_cast<std::uint32_t>(assets_.size() - 1);
  const std::uint32_t owner = owners_->try_emplace(guid, last).first->second;
  if (owner == last) return guid;
  problems.add({assets_.back() + std::string(kMeta), 0,
                "has the same GUID as " + assets_[owner] + ", which references are taken to mean",
                Fault::DuplicateGuid});
  return {};
}

const std::string* GuidIndex::path_of(Guid guid) const {
  const auto found = owners_->find(guid);
  return found == owners_->end() ? nullptr : &assets_[found->second];
}

Guid GuidIndex::guid_of(std::string_view path) const {
  const auto found = std::lower_bound(assets_.begin(), assets_.end(), path);
  return found != assets_.end() && *found == path ? guids_[found - assets_.begin()] : Guid{};
}

std::span<const std::string> GuidIndex::assets_below(std::string_view folder) const {
  if (folder.empty()) return assets_;
  // '0' is the character after '/'.
  return {std::ranges::lower_bound(assets_, std::string(folder) + '/'),
          std::ranges::lower_bound(assets_, std::string(folder) + '0')};
}

std::vector<std::string> GuidIndex::assets_of_type(std::string_view extension) const {
  std::vector<std::string> result;
  std::ranges::copy_if(assets_, std::back_inserter(result),
                       [&](std::string_view path) { return has_extension(path, {extension}); });
  return result;
}

const std::string* GuidIndex::find(std::string_view typed) const {
  auto found = std::lower_bound(assets_.begin(), assets_.end(), typed);
  if (found == assets_.end() || *found != typed)
    found = std::ranges::find_if(assets_, [&](const std::string& path) { return equal_ignoring_case(path, typed); });
  return found == assets_.end() ? nullptr : &*found;
}

}  // namespace drydraw::unity
