#pragma once

#include "models/ui/assets.h"
#include "models/ui/screen.h"

namespace drydraw::atlas {

/// What components do with one image or material.
struct AssetUse {
  bool by_ui = false;
  /// By a MeshRenderer, a SpriteRenderer or the like, which a camera may see at any size and angle.
  bool by_renderer = false;
  /// By a script's field or a data asset, and whether that is handed the texture itself and not a sprite.
  bool by_script = false;
  bool whole_by_script = false;
  /// Why packing it would break or double one of these uses; empty when it would not.
  std::string_view unpackable;

  void add(const AssetUse& other);
};

constexpr std::string_view kUsedWhole = "also used as a whole texture, so it would load twice";

using AssetUses = std::unordered_map<Guid, AssetUse>;

AssetUses uses_in(const Screen& screen, const Assets& assets);

/// What only other files can say about an asset. This class stands for a screen with none around it, as an XML file is.
class AssetUsers {
 public:
  virtual ~AssetUsers() = default;

  virtual AssetUse use_of(Guid /*asset*/) const { return {}; }
  /// Legacy packing tags put images of different formats on different pages.
  virtual bool uses_packing_tags() const { return false; }
  /// Why the project's settings keep an image out of any atlas.
  virtual std::optional<std::string_view> objection_by_settings(Guid /*image*/) const { return std::nullopt; }
  /// Many pictures of one size, of which files name few: a script picks among them, and a screen shows a handful.
  virtual bool is_of_icon_set(const Texture& /*image*/) const { return false; }
  /// Of an atlas that the project has.
  virtual bool may_grow(AssetRef /*atlas*/) const { return true; }

  /// The one AssetBundle or Addressables group that a texture is built into, which is "" for the player itself. Nothing
  /// when there are several.
  virtual std::optional<std::string> bundle_of(const Texture& /*texture*/) const { return ""; }
  /// A script that reads pixels and can get hold of the texture; empty when there is none.
  virtual std::string pixel_reader_of(const Texture& /*texture*/) const { return {}; }

  /// Of an image, or of any sprite of an atlas.
  bool is_rendered(const Texture& texture) const;
};

}  // namespace drydraw::atlas
