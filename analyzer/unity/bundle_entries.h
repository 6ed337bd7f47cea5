#pragma once

#include "analyzer/unity/project_assets.h"
#include "models/textures/bundles.h"

namespace drydraw::unity {

/// The assets that an AssetBundle name or an Addressables group puts in a bundle, directly or through a folder.
textures::BundleEntries read_bundle_entries(const ProjectAssets& assets, int jobs);
std::vector<textures::BundleCopy> bundle_copies_of(const textures::BundleEntries& entries, const ProjectAssets& assets,
                                                   const Device& device);

}  // namespace drydraw::unity
