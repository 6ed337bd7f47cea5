#pragma once

#include "analyzer/xml/records.h"

namespace drydraw::xml {

/// What loading each declared asset brings in, where no `<holder>` says otherwise: a texture itself, a sprite
/// the texture it binds, and anything else the assets it names.
std::map<AssetRef, Holdings> implied_holdings(FileRecord& file);

/// The texture that a declaration describes, built for `target` unless it lists its surfaces.
Texture texture_from(const TextureRecord& record, const BuildTarget& target);

/// The assets of an XML file.
class AssetTable : public Assets {
 public:
  /// `files` names whatever has a file and no declaration.
  AssetTable(FileRecord file, std::map<Guid, std::string> files);

  const ProjectSettings& settings() const override { return settings_; }
  const TmpSettings& tmp_settings() const override { return tmp_; }
  const Sprite& sprite(AssetRef ref) const override;
  const Texture& texture(AssetRef ref) const override;
  const Material& material(AssetRef ref) const override { return materials_.get(ref); }
  const Font& font(AssetRef ref) const override;
  const NguiAtlas& ngui_atlas(AssetRef ref) const override { return ngui_atlases_.get(ref); }
  const Animation& animation(AssetRef ref) const override { return animations_.get(ref); }
  const Holdings& holdings(AssetRef ref) const override;
  AssetRef resource(std::string_view name) const override;
  std::string file_of(Guid guid) const override;

  const std::map<AssetRef, Sprite>& sprites() const { return sprites_.declared; }
  const std::map<AssetRef, Texture>& textures() const { return textures_.declared; }
  const std::map<AssetRef, Font>& fonts() const { return fonts_.declared; }

 private:
  template <class Asset>
  struct Shelf {
    std::map<AssetRef, Asset> declared;
    OnceMap<AssetRef, Asset> others;

    const Asset& get(AssetRef ref, Asset (*make)(AssetRef) = missing_asset<Asset>) const {
      const auto found = declared.find(ref);
      return found != declared.end() ? found->second : others.get(ref, [&] { return make(ref); });
    }
  };

  ProjectSettings settings_;
  TmpSettings tmp_;
  std::map<Guid, std::string> files_;
  std::map<std::string, AssetRef> resources_;
  std::map<AssetRef, AssetRef> same_holdings_;
  Shelf<Sprite> sprites_;
  Shelf<Texture> textures_;
  Shelf<Material> materials_;
  Shelf<Font> fonts_;
  Shelf<NguiAtlas> ngui_atlases_;
  Shelf<Animation> animations_;
  Shelf<Holdings> holdings_;
};

}  // namespace drydraw::xml
