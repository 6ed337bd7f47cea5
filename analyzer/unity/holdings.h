#pragma once

#include "analyzer/unity/project_assets.h"

namespace drydraw {

/// What a reference to `ref` keeps loaded, one step deep.
Holdings find_holdings(const ProjectAssets& assets, AssetRef ref);

}  // namespace drydraw
