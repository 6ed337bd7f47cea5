#pragma once

#include "analyzer/unity/atlas_index.h"

namespace drydraw::unity {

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
  Material load_material(AssetRef ref) const;

  const Project& project_;
  Platform platform_;
  Loaded<TmpSettings> tmp_settings_;
  Loaded<AtlasIndex> atlases_;
  Loaded<std::unordered_map<std::string, Guid>> resources_;
  LoadedMap<Guid, std::vector<Sprite>> loose_sprites_;
  LoadedMap<AssetRef, Sprite> sprites_;
  LoadedMap<AssetRef, Texture> textures_;
  LoadedMap<AssetRef, Material> materials_;
  OnceMap<Guid, std::optional<std::string>> shaders_;
  LoadedMap<AssetRef, Font> fonts_;
  LoadedMap<AssetRef, NguiAtlas> ngui_atlases_;
  LoadedMap<AssetRef, Animation> animations_;
  LoadedMap<AssetRef, Holdings> holdings_;
};

}  // namespace drydraw::unity
