#include "models/ngui/widget_mesh.h"

#include <fmt/core.h>

#include "models/ngui/image_quads.h"
#include "models/ngui/sources.h"

namespace drydraw::ngui {

namespace {

/// Unlit/Transparent Colored, which a widget without a material or a shader falls back to.
bool is_default_shader(const Assets& assets, AssetRef shader) {
  constexpr Guid kUpstream{0xE75727D9555D9D14ULL, 0xCA51D91908C681BCULL};
  return shader.guid == kUpstream || assets.file_of(shader.guid).ends_with("/Unlit - Transparent Colored.shader");
}

const Font* label_font(const Stage& stage, ElementId id, const NguiLabel& label) {
  const Font* font = final_font(stage, id, label.font);
  return font != nullptr ? font : final_font(stage, id, label.true_type_font);
}

std::unique_ptr<text::TextEngine> label_text(const Stage& stage, ElementId id, const NguiLabel& label,
                                             const Font& font) {
  return text::make_label_text(stage, id, label, font.source_font ? stage.assets.font(font.source_font) : font);
}

class WidgetBuilder {
 public:
  WidgetBuilder(const Stage& stage, ElementId id, const NguiWidget& widget, const Box& rect)
      : stage_(stage), id_(id), widget_(widget), rect_(rect), shape_(stage) {
    mesh().element = id;
    mesh().system = UiSystem::Ngui;
    mesh().layer = widget.depth;
    mesh().color = widget.color;
    mesh().material.asset = widget.material;
  }

  WidgetMesh build() {
    if (const auto* captured = stage_.screen[id_].find_enabled<CapturedMesh>()) {
      built_.doubtful = !mesh::use_captured(stage_, *captured, rect_, mesh());
      return std::move(built_);
    }
    if (const auto* sprite = widget_.as<NguiSprite>()) add_atlas_sprite(*sprite);
    if (const auto* texture = widget_.as<NguiTexture>()) add_texture(*texture);
    if (const auto* sprite = widget_.as<NguiSprite2D>()) add_unity_sprite(*sprite);
    if (const auto* label = widget_.as<NguiLabel>()) add_label(*label);
    if (widget_.custom) {
      stage_.notes.add({Note::Kind::NotModelled,
                        fmt::format("{} is a custom widget, whose mesh only its script knows", widget_.script),
                        id_,
                        {}});
      built_.doubtful = true;
      shape_.add(rect_, kUnitSquare);
    }
    mesh().vertices = shape_.quad_count() * 4 * mesh().passes;
    mesh().box = shape_.quad_count() > 0 ? shape_.box() : rect_;
    mesh().quads = shape_.take_quads();
    return std::move(built_);
  }

 private:
  Mesh& mesh() { return built_.mesh; }

  /// Unity loads a reference to a missing asset as null.
  template <class Asset>
  bool exists(const Asset& asset, std::string_view what) {
    if (!asset.missing) return true;
    stage_.notes.missing(what, asset.id, id_);
    return false;
  }

  AssetRef texture_of(AssetRef material) {
    if (!material || !exists(stage_.assets.material(material), "the material")) return {};
    // What cannot be read still exists, and batches by its GUID.
    return stage_.assets.material(material).unread ? material : stage_.assets.material(material).main_texture;
  }

  /// Sets the batch key, and returns false when there is no texture to draw.
  bool bind(AssetRef texture, AssetRef fallback_material, AssetRef shader = {}) {
    AssetRef& material = mesh().material.asset;
    if (material && !exists(stage_.assets.material(material), "the material")) material = {};
    if (!material) material = fallback_material;
    if (!material && shader && !is_default_shader(stage_.assets, shader)) mesh().shader = shader;
    mesh().texture = {TextureKey::Kind::Art, texture};
    mesh().image = texture;
    return texture && exists(stage_.assets.texture(texture), "the texture");
  }

  std::optional<Vec2> imported_size(AssetRef ref) const {
    const Texture& texture = stage_.assets.texture(ref);
    return texture.surfaces.empty() ? std::nullopt : std::optional(texture.surfaces.front().size.vec());
  }

  void add_atlas_sprite(const NguiSprite& sprite) {
    const NguiAtlas* atlas = final_atlas(stage_, id_, sprite.atlas);
    if (atlas != nullptr && atlas->unread && bind(atlas->id, atlas->id)) return shape_.add(rect_, kUnitSquare);
    if (atlas == nullptr || !bind(texture_of(atlas->material), atlas->material)) return;
    const auto found = atlas->sprites.find(sprite.sprite);
    if (found == atlas->sprites.end()) {
      if (!sprite.sprite.empty()) {
        stage_.notes.add({Note::Kind::MissingSpriteName,
                          fmt::format("the atlas {} has no sprite named '{}', so {} draws nothing", atlas->name,
                                      sprite.sprite, stage_.screen[id_].name),
                          id_, atlas->id});
      }
      return;
    }
    const auto& [rect, border, padding] = found->second;
    const Vec2 page = imported_size(mesh().image).value_or(Vec2{1, 1});
    const Box uv = Box::at({rect.position.x / page.x, 1 - (rect.position.y + rect.size.y) / page.y},
                           {rect.size.x / page.x, rect.size.y / page.y});
    add_widget_image(sprite, {uv, rect.size, border, padding, atlas->pixel_size}, rect_, shape_);
  }

  void add_texture(const NguiTexture& widget) {
    const bool own = widget.texture && exists(stage_.assets.texture(widget.texture), "the texture");
    if (!bind(own ? widget.texture : texture_of(widget.material), {}, widget.shader)) return;
    std::optional<Vec2> size = imported_size(mesh().image);
    if (size) size = *size * widget.uv.size;
    add_widget_image(widget, {Box::at(widget.uv.position, widget.uv.size), size, widget.border, {}}, rect_, shape_);
  }

  void add_unity_sprite(const NguiSprite2D& widget) {
    const AssetRef ref = widget.next_sprite ? widget.next_sprite : widget.sprite;
    if (!ref || !exists(stage_.assets.sprite(ref), "the sprite")) {
      if (bind(texture_of(widget.material), {}, widget.shader)) shape_.add(rect_, kUnitSquare);
      return;
    }
    const Sprite& sprite = stage_.assets.sprite(ref);
    bind(sprite.texture, {}, widget.shader);
    mesh().sprite = ref;
    mesh().image = sprite.image;
    add_widget_image(widget, {sprite.uv, sprite.size, widget.border, {}, widget.pixel_size}, rect_, shape_);
  }

  /// Returns false when the font has nothing to draw with.
  bool bind_font(const Font& font) {
    const NguiAtlas* atlas = final_atlas(stage_, id_, font.atlas);
    if (atlas != nullptr && atlas->unread) return bind(atlas->id, atlas->id);
    if (!font.source_font && !font.unknown.empty()) return bind(font.id, font.id);
    AssetRef material = atlas != nullptr ? atlas->material : font.material;
    if (material && !exists(stage_.assets.material(material), "the material")) material = {};
    if (!font.source_font) return bind(texture_of(material), material);
    // A font file's own material is known by the font's id.
    bind({}, material ? material : font.source_font);
    mesh().texture = {TextureKey::Kind::Font, font.source_font};
    return exists(stage_.assets.font(font.source_font), "the font");
  }

  void add_label(const NguiLabel& label) {
    constexpr std::array kPasses{1, 2, 5, 9};
    const Font* font = label_font(stage_, id_, label);
    if (font == nullptr || !bind_font(*font)) return;
    mesh().image = {};
    const std::unique_ptr<text::TextEngine> text = label_text(stage_, id_, label, *font);
    mesh::add_glyphs(stage_, *text, text->place(rect_), 0, shape_, mesh());
    mesh().passes = kPasses[static_cast<std::size_t>(label.effect)];
  }

  const Stage& stage_;
  ElementId id_;
  const NguiWidget& widget_;
  Box rect_;
  mesh::Shape shape_;
  WidgetMesh built_;
};

}  // namespace

WidgetMesh build_widget(const Stage& stage, ElementId id, const NguiWidget& widget, const Box& rect) {
  return WidgetBuilder(stage, id, widget, rect).build();
}

Vec2 natural_size(const Stage& stage, ElementId id, const NguiWidget& widget) {
  const auto* label = widget.as<NguiLabel>();
  const Font* font = label != nullptr && label->overflow >= NguiLabel::Overflow::ResizeFreely
                         ? label_font(stage, id, *label)
                         : nullptr;
  if (font == nullptr) return widget.size;
  const auto even = [](float length) { return std::max(2 * std::ceil(std::round(length) / 2), 2.0F); };
  const std::unique_ptr<text::TextEngine> text = label_text(stage, id, *label, *font);
  const bool free = label->overflow == NguiLabel::Overflow::ResizeFreely;
  return {free ? even(text->preferred_width()) : widget.size.x,
          even(text->preferred_height(free ? text::kUnlimited : widget.size.x))};
}

Box clip_area(const NguiPanel& panel) {
  return Box::around(panel.clip_range.position + panel.clip_offset, panel.clip_range.size);
}

}  // namespace drydraw::ngui
