#pragma once

#include <map>

#include "models/ui/assets.h"

namespace drydraw {

/// Assets with some of them replaced, in memory. Safe to share among threads once it is no longer changed.
class AssetOverlay : public Assets {
 public:
  /// `base` must outlive the overlay.
  explicit AssetOverlay(const Assets& base) : base_(base) {}

  /// A copy of the asset that takes its place from now on.
  Sprite& edit_sprite(AssetRef ref) { return sprites_.try_emplace(ref, sprite(ref)).first->second; }
  Texture& edit_texture(AssetRef ref) { return textures_.try_emplace(ref, texture(ref)).first->second; }
  Holdings& edit_holdings(AssetRef ref) { return holdings_.try_emplace(ref, holdings(ref)).first->second; }
  const std::map<AssetRef, Sprite>& edited_sprites() const { return sprites_; }
  const std::map<AssetRef, Texture>& edited_textures() const { return textures_; }

  const Sprite& sprite(AssetRef ref) const override {
    return sprites_.contains(ref) ? sprites_.at(ref) : base_.sprite(ref);
  }
  const Texture& texture(AssetRef ref) const override {
    return textures_.contains(ref) ? textures_.at(ref) : base_.texture(ref);
  }
  const Holdings& holdings(AssetRef ref) const override {
    return holdings_.contains(ref) ? holdings_.at(ref) : base_.holdings(ref);
  }

  const ProjectSettings& settings() const override { return base_.settings(); }
  const TmpSettings& tmp_settings() const override { return base_.tmp_settings(); }
  const Material& material(AssetRef ref) const override { return base_.material(ref); }
  const Font& font(AssetRef ref) const override { return base_.font(ref); }
  const NguiAtlas& ngui_atlas(AssetRef ref) const override { return base_.ngui_atlas(ref); }
  const Animation& animation(AssetRef ref) const override { return base_.animation(ref); }
  AssetRef resource(std::string_view name) const override { return base_.resource(name); }
  std::string file_of(Guid guid) const override { return base_.file_of(guid); }

 private:
  const Assets& base_;
  std::map<AssetRef, Sprite> sprites_;
  std::map<AssetRef, Texture> textures_;
  std::map<AssetRef, Holdings> holdings_;
};

}  // namespace drydraw
