#pragma once

#include "analyzer/unity/project_assets.h"
#include "models/textures/bundles.h"

namespace drydraw {

/// The assets that an AssetBundle name or an Addressables group puts in a bundle, directly or through a folder.
BundleEntries read_bundle_entries(const ProjectAssets& assets, int jobs);
std::vector<BundleCopy> bundle_copies_of(const BundleEntries& entries, const ProjectAssets& assets,
                                         const Device& device);

}  // namespace drydraw
