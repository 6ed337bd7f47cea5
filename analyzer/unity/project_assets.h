#pragma once

#include "analyzer/unity/atlas_index.h"
#include "analyzer/unity/project.h"

namespace drydraw {

/// A project's assets as built for one platform, loaded on first use.
class ProjectAssets : public Assets {
 public:
  ProjectAssets(const Project& project, Platform platform) : project_(project), platform_(platform) {}

  const ProjectSettings& settings() const override { return project_.settings(platform_); }
  const TmpSettings& tmp_settings() const override;
  const Sprite& sprite(AssetRef ref) const override;
  const Texture& texture(AssetRef ref) const override;
  const Material& material(AssetRef ref) const override;
  const Font& font(AssetRef ref) const override;
  const NguiAtlas& ngui_atlas(AssetRef ref) const override;
  const Animation& animation(AssetRef ref) const override;
  const Holdings& holdings(AssetRef ref) const override;
  AssetRef resource(std::string_view name) const override;
  std::string file_of(Guid guid) const override;

  const Project& project() const { return project_; }
  const AtlasIndex& atlases() const {
    return atlases_.get([&] { return AtlasIndex(project_, platform_); });
  }
  /// An image's sprites, as they are before any atlas packs them.
  const std::vector<Sprite>& loose_sprites(Guid image) const;

 private:
  /// An object of a native asset file. One that cannot be read exists, with default values.
  template <class Asset>
  Asset native(AssetRef ref) const;
  Sprite load_sprite(AssetRef ref) const;
  Texture load_texture(AssetRef ref) const;
  Font load_font(AssetRef ref) const;

  const Project& project_;
  Platform platform_;
  Once<TmpSettings> tmp_settings_;
  Once<AtlasIndex> atlases_;
  Once<std::unordered_map<std::string, Guid>> resources_;
  OnceMap<Guid, std::vector<Sprite>> loose_sprites_;
  OnceMap<AssetRef, Sprite> sprites_;
  OnceMap<AssetRef, Texture> textures_;
  OnceMap<AssetRef, Material> materials_;
  OnceMap<AssetRef, Font> fonts_;
  OnceMap<AssetRef, NguiAtlas> ngui_atlases_;
  OnceMap<AssetRef, Animation> animations_;
  OnceMap<AssetRef, Holdings> holdings_;
};

}  // namespace drydraw
