#pragma once

#include "analyzer/unity/project_assets.h"
#include "models/textures/bundles.h"

namespace drydraw::unity {

/// Which bundle a file is put in by name, itself or through a folder. It reads only the .meta files that it is asked
/// about, and the groups in Addressables' own folders. Safe to share among threads.
class BundleNames {
 public:
  explicit BundleNames(const Project& project) : project_(project) {}

  /// Empty when there is none.
  std::string of(std::string_view path) const;

 private:
  const Project& project_;
  OnceMap<std::string, std::string> in_metas_;
  Once<std::map<std::string, std::string, std::less<>>> in_groups_;
};

/// The assets that an AssetBundle name or an Addressables group puts in a bundle, directly or through a folder.
textures::BundleEntries read_bundle_entries(const ProjectAssets& assets, int jobs);
std::vector<textures::BundleCopy> bundle_copies_of(const textures::BundleEntries& entries, const ProjectAssets& assets,
                                                   const Device& device);

}  // namespace drydraw::unity
