#pragma once

#include <map>

#include "models/ui/cost.h"
#include "models/ui/device.h"
#include "models/ui/ngui_components.h"
#include "models/ui/screen.h"

namespace drydraw {

/// Assets made up on request, by name. Every sprite is its own 64x64 texture until a test changes it.
class MadeUpAssets : public Assets {
 public:
  static AssetRef ref(std::string_view name) { return {Guid::from_name(name), kTextureId}; }

  ProjectSettings project;
  TmpSettings tmp;
  mutable std::map<AssetRef, Sprite> sprites;
  mutable std::map<AssetRef, Texture> textures;
  mutable std::map<AssetRef, Material> materials;
  mutable std::map<AssetRef, Font> fonts;
  mutable std::map<AssetRef, NguiAtlas> atlases;

  Sprite& edit_sprite(AssetRef id) const {
    return sprites.try_emplace(id, Sprite{.id = id, .image = id, .texture = id, .size = Vec2{64, 64}}).first->second;
  }
  /// Has one 32x32 sprite, "dot", and a material and texture of its own.
  NguiAtlas& edit_atlas(AssetRef id) const;

  const ProjectSettings& settings() const override { return project; }
  const TmpSettings& tmp_settings() const override { return tmp; }
  const Sprite& sprite(AssetRef id) const override { return edit_sprite(id); }
  const Texture& texture(AssetRef id) const override {
    return textures.try_emplace(id, Texture{.id = id, .surfaces = {{{64, 64}}}}).first->second;
  }
  const Material& material(AssetRef id) const override {
    return materials.try_emplace(id, Material{.id = id, .glyph_padding = 0}).first->second;
  }
  const Font& font(AssetRef id) const override;
  const NguiAtlas& ngui_atlas(AssetRef id) const override { return edit_atlas(id); }
  const Animation& animation(AssetRef /*id*/) const override { return no_animation_; }
  const Holdings& holdings(AssetRef /*id*/) const override { return no_holdings_; }
  AssetRef resource(std::string_view name) const override { return ref(name); }
  std::string file_of(Guid /*guid*/) const override { return {}; }

 private:
  Animation no_animation_;
  Holdings no_holdings_;
};

/// A screen built in memory, for tests of the models alone. Add parents before children, depth first.
class Sketch {
 public:
  Sketch() { screen.elements.reserve(1000); }

  MadeUpAssets assets;
  Screen screen;

  /// `rect` is from the parent's bottom left.
  ElementId rect(ElementId parent, Rect rect);
  /// An empty `texture` is the white one.
  ElementId image(ElementId parent, Rect rect, std::string_view texture);
  ElementId object(ElementId parent, Vec2 position = {});
  /// A 100x100 UISprite.
  ElementId sprite(ElementId parent, std::string_view atlas, int depth, Vec2 position = {});
  Link link(ElementId from, ElementId to) const { return screen[from].key ^ screen[to].key; }

  template <class T>
  T& add(ElementId id) {
    return screen[id].add<T>();
  }
  template <class T>
  T& edit(ElementId id) {
    return *screen[id].edit<T>();
  }

  Cost cost(const Device& device = {});
  Range draw_calls() { return cost().drawing.draw_calls(); }
  std::int64_t vertices();
};

}  // namespace drydraw
