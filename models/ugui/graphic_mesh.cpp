#include "models/ugui/graphic_mesh.h"

#include <fmt/core.h>

#include "models/ugui/image_mesh.h"

namespace drydraw::ugui {

namespace {

constexpr std::int64_t kGraphicVertexLimit = 65000;

class GraphicBuilder {
 public:
  GraphicBuilder(const Stage& stage, const Layout& layout, ElementId id, const Graphic& graphic)
      : stage_(stage), id_(id), graphic_(graphic), rect_(layout[id].rect), view_(layout.view_of(id)) {}

  std::vector<GraphicMesh> build_text(text::TextEngine& text) {
    // Legacy Text follows Graphic in skipping a negative rect; TextMeshPro does not.
    if (graphic_.is(ComponentKind::Text) && is_inverted()) return {};
    const std::vector<text::PlacedCell> cells = text.place(rect_);
    if (!text.unmodelled_tag().empty())
      stage_.notes.add({Note::Kind::NotModelled,
                        fmt::format("what the tag <{}> does to a text's mesh is not modelled", text.unmodelled_tag()),
                        id_,
                        {}});
    const int slots = static_cast<int>(text.slots().size());
    for (int step = 0; step < slots; ++step) {
      const int slot = step == 0 ? 0 : slots - step;  // Each new sub-mesh becomes the first child.
      GraphicMesh built = start();
      built.mesh.material = text.slots()[slot].material;
      built.mesh.texture = text.slots()[slot].texture;
      mesh::Shape shape(stage_);
      mesh::add_glyphs(stage_, text, cells, slot, shape, built.mesh);
      finish(std::move(built), shape);
    }
    return std::move(meshes_);
  }

  std::vector<GraphicMesh> build_picture(const Look& look) {
    if (is_inverted()) return {};
    GraphicMesh built = start();
    mesh::Shape shape(stage_);
    const auto* image = graphic_.as<Image>();
    const auto* raw = graphic_.as<RawImage>();
    if (image != nullptr && (image->sprite || look.sprite)) {
      add_sprite(*image, look, built, shape);
    } else if (raw != nullptr && raw->texture) {
      bind_texture(raw->texture, built);
      shape.add(rect_, Box::at(raw->uv.position, raw->uv.size));
    } else if (image != nullptr || raw != nullptr || is_custom(built)) {
      const AssetRef own = graphic_.material ? stage_.assets.material(graphic_.material).main_texture : AssetRef{};
      if (own) bind_texture(own, built);
      shape.add(rect_, kUnitSquare);
    }
    finish(std::move(built), shape);
    return std::move(meshes_);
  }

  std::vector<GraphicMesh> build_captured(const CapturedMesh& captured) {
    // An image keeps its modelled texture, which an edit can change.
    if (graphic_.is(ComponentKind::Image) || graphic_.is(ComponentKind::RawImage)) meshes_ = build_picture({});
    if (meshes_.empty()) meshes_.push_back(start());
    GraphicMesh& built = meshes_.front();
    if (!mesh::use_captured(stage_, captured, rect_, built.mesh)) built.doubt = MeshDoubt::Script;
    if (built.mesh.vertices == 0 || !built.mesh.box.has_area()) return {};
    return std::move(meshes_);
  }

 private:
  bool is_inverted() const { return rect_.size().x < 0 || rect_.size().y < 0; }

  GraphicMesh start() const {
    GraphicMesh built;
    built.mesh.element = id_;
    built.mesh.material.asset = graphic_.material;
    built.mesh.color = graphic_.color;
    if (graphic_.material && !graphic_.is(ComponentKind::TmpText) &&
        stage_.assets.material(graphic_.material).missing) {
      stage_.notes.missing("the material", graphic_.material, id_);
    }
    return built;
  }

  bool is_custom(GraphicMesh& built) const {
    if (graphic_.drawing == Graphic::Drawing::Nothing) return false;
    built.doubt = graphic_.drawing == Graphic::Drawing::Unknown ? MeshDoubt::Script : MeshDoubt::ScriptProbablyEmpty;
    stage_.notes.add({Note::Kind::NotModelled,
                      fmt::format("{} is a custom Graphic, whose mesh only its script knows", graphic_.script),
                      id_,
                      {}});
    return true;
  }

  void bind_texture(AssetRef ref, GraphicMesh& built) const {
    built.mesh.texture = {TextureKey::Kind::Art, ref};
    built.mesh.image = ref;
    if (!stage_.assets.texture(ref).missing) return;
    stage_.notes.missing("the texture", ref, id_);
    built.doubt = MeshDoubt::MissingTexture;
  }

  void add_sprite(const Image& image, const Look& look, GraphicMesh& built, mesh::Shape& shape) const {
    const AssetRef shown = look.sprite ? look.sprite : image.sprite;
    const Sprite& sprite = stage_.assets.sprite(shown);
    const Texture& texture = stage_.assets.texture(sprite.texture);
    Mesh& mesh = built.mesh;
    mesh.sprite = shown;
    mesh.image = sprite.image;
    mesh.texture = {TextureKey::Kind::Art, sprite.texture};
    if (texture.surfaces.size() > 1) {
      const auto member = std::ranges::find(texture.members, shown, &AtlasMember::sprite);
      mesh.texture.page = member == texture.members.end() ? 0 : member->page;
    }
    if (texture.surfaces.size() > 1 || !sprite.rival_atlases.empty()) built.doubt = MeshDoubt::AtlasPage;
    mesh.material.split_alpha =
        !image.material && sprite.packed() && !texture.surfaces.empty() && texture.surfaces.front().copies > 1;
    if (sprite.missing) {
      stage_.notes.missing("the sprite", shown, id_);
      built.doubt = MeshDoubt::MissingTexture;
    }
    if (image.use_sprite_mesh && image.type == Image::Type::Simple) {
      stage_.notes.add({Note::Kind::NotModelled,
                        sprite.name + " is drawn with its sprite mesh, counted here as one quad", id_, shown});
    }
    add_image(image, look.fill.value_or(image.fill_amount), sprite, texture, rect_, view_,
              stage_.assets.settings().target.editor, shape);
  }

  /// Effects unshare the vertices first, so a quad has six, and then repeat them.
  void apply_effects(Mesh& mesh) const {
    if (graphic_.is(ComponentKind::TmpText)) return;
    constexpr int kMostPasses = 100'000;
    for (const auto& component : stage_.screen[id_].components) {
      const auto* effect = component->as<MeshEffect>();
      if (effect == nullptr || !effect->enabled || mesh.passes > kMostPasses) continue;
      mesh.passes *= effect->outline ? 5 : 2;
      mesh.box = mesh.box.united(mesh.box.moved(effect->distance))
                     .united(mesh.box.moved(effect->distance * (effect->outline ? -1.0F : 0)));
    }
    if (mesh.passes > 1) mesh.vertices = mesh.vertices / 4 * 6 * mesh.passes;
  }

  void finish(GraphicMesh built, mesh::Shape& shape) {
    if (!shape.box().has_area()) return;
    Mesh& mesh = built.mesh;
    mesh.box = shape.box();
    mesh.vertices = shape.quad_count() * 4;
    mesh.quads = shape.take_quads();
    apply_effects(mesh);
    if (mesh.vertices >= kGraphicVertexLimit && !graphic_.is(ComponentKind::TmpText)) {
      stage_.notes.add({Note::Kind::TooManyVertices,
                        fmt::format("{} has {} vertices; at 65,000 Unity throws an exception and draws nothing",
                                    stage_.screen[id_].name, mesh.vertices),
                        id_,
                        {}});
      return;
    }
    meshes_.push_back(std::move(built));
  }

  const Stage& stage_;
  ElementId id_;
  const Graphic& graphic_;
  Box rect_;
  const View& view_;
  std::vector<GraphicMesh> meshes_;
};

}  // namespace

std::vector<GraphicMesh> build_graphic(const Stage& stage, const Layout& layout, text::TextEngines& texts, ElementId id,
                                       const Graphic& graphic, const Look& look) {
  GraphicBuilder builder(stage, layout, id, graphic);
  if (const auto* captured = stage.screen[id].find_enabled<CapturedMesh>()) return builder.build_captured(*captured);
  text::TextEngine* text = texts.of(id, graphic, layout.view_of(id));
  if (text == nullptr) return builder.build_picture(look);
  std::vector<GraphicMesh> meshes = builder.build_text(*text);
  texts.release(id);
  return meshes;
}

}  // namespace drydraw::ugui
