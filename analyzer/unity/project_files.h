#pragma once

#include "analyzer/unity/project_assets.h"

namespace drydraw::unity {

/// Finds the files that edits name in a project.
class ProjectFiles : public EditFiles {
 public:
  explicit ProjectFiles(const ProjectAssets& assets) : assets_(assets), index_(assets.project().index()) {}

  std::vector<AssetRef> sprites(std::string_view file) const override;
  AssetRef texture(std::string_view file) const override;
  AssetRef font(std::string_view file) const override;
  const Screen& prefab(std::string_view file) const override;
  AssetRef atlas(std::string_view name) const override { return assets_.atlases().find(name); }

 private:
  const ProjectAssets& assets_;
  const GuidIndex& index_;
};

/// The asset's own spelling of a typed path. Throws InputError, with the nearest one, when there is none.
const std::string& require_asset(const GuidIndex& index, std::string_view typed);

}  // namespace drydraw::unity
