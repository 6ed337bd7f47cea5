#pragma once

#include "analyzer/unity/bundle_entries.h"
#include "analyzer/workspace/workspace.h"
#include "models/atlas/asset_users.h"

namespace drydraw::survey {

/// Finds an asset's users among all of a project's files: screens, other prefabs and scenes, materials and data assets.
/// It reads only the files that lead to the asset, on first use. Safe to share among threads.
class ProjectUsers : public atlas::AssetUsers {
 public:
  ProjectUsers(const Workspace& workspace, const Device& device)
      : workspace_(workspace), device_(device), bundle_names_(workspace.project()) {}

  atlas::AssetUse use_of(Guid asset) const override;
  bool uses_packing_tags() const override;
  std::optional<std::string_view> objection_by_settings(Guid image) const override;
  bool is_of_icon_set(const Texture& image) const override;
  bool may_grow(AssetRef atlas) const override;
  std::optional<std::string> bundle_of(const Texture& texture) const override;
  std::string pixel_reader_of(const Texture& texture) const override;

 private:
  using ImagesBySize = std::map<PixelSize, std::vector<Guid>>;

  const unity::ProjectAssets& assets() const;
  atlas::AssetUse use_in_screen(const std::string& name, Guid asset) const;
  atlas::AssetUse use_by_components(Guid asset) const;
  atlas::AssetUse use_by_asset_file(const std::string& file, Guid asset) const;
  bool is_font_or_ngui_atlas(const std::string& file) const;
  bool has_plain_sampling(Guid image) const;
  const std::set<std::string>& bundles_of(Guid asset) const;
  const ImagesBySize& images_in(const std::string& folder) const;

  const Workspace& workspace_;
  const Device& device_;
  unity::BundleNames bundle_names_;
  OnceMap<Guid, std::set<std::string>> bundles_;
  Once<std::vector<std::string>> pixel_readers_;
  Once<bool> tags_;
  OnceMap<Guid, atlas::AssetUse> uses_;
  OnceMap<std::string, atlas::AssetUses> screens_;
  OnceMap<std::string, ImagesBySize> folders_;
  OnceMap<const std::vector<Guid>*, bool> icon_sets_;
  OnceMap<AssetRef, bool> may_grow_;
};

}  // namespace drydraw::survey
