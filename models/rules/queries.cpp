#include "models/rules/queries.h"

#include "models/base/file_names.h"
#include "models/memory/formats.h"
#include "models/memory/import.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

constexpr float kUntold = std::numeric_limits<float>::infinity();

/// The picture is stretched once over the rect.
bool is_stretched(const Element& element) {
  if (const auto* image = element.find<Image>())
    return image->type == Image::Type::Simple || image->type == Image::Type::Filled;
  if (const auto* raw = element.find<RawImage>()) return raw->uv.size == Vec2{1, 1};
  const auto* texture = element.find<NguiTexture>();
  return texture != nullptr && texture->type == NguiImage::Type::Simple && texture->uv.size == Vec2{1, 1};
}

float magnification_of(const Inspection& inspection, const Mesh& mesh) {
  const Layout& layout = inspection.cost.layout;
  const View& view = layout.view_of(mesh.element);
  const Texture& texture = inspection.assets.texture(mesh.texture.asset);
  if (view.world_space || texture.surfaces.empty() || !is_stretched(inspection.screen[mesh.element])) return kUntold;
  Vec2 pixels = texture.surfaces.front().size.vec();
  if (mesh.sprite) {
    const Sprite& sprite = inspection.assets.sprite(mesh.sprite);
    pixels = sprite.packed() ? sprite.size.value_or(Vec2{}) : pixels * sprite.uv.size();
  }
  if (pixels.x <= 0 || pixels.y <= 0) return kUntold;
  const Vec2 shown = layout.box_of(mesh.element).size() * view.pixels_per_unit;
  return std::max(shown.x / pixels.x, shown.y / pixels.y);
}

}  // namespace

bool shows_ui(const Element& element) { return element.has<Graphic>() || element.has<NguiWidget>(); }

bool is_ui_texture(const Inspection& inspection, const HeldTexture& held) {
  const Texture& texture = *held.texture;
  if (!held.footprint || texture.surfaces.empty()) return false;
  if (texture.kind != Texture::Kind::Image) return texture.kind == Texture::Kind::Atlas;
  const bool for_ui =
      texture.import.type == ImportSettings::Type::Sprite || texture.import.type == ImportSettings::Type::Gui;
  const HoldStep& step = inspection.cost.memory.steps[held.step];
  return held.drawn || for_ui || (step.from < 0 && shows_ui(inspection.screen[step.element]));
}

bool draws_glyphs_from(const Inspection& inspection, const Texture& texture) {
  return std::ranges::any_of(inspection.drawing.meshes, [&](const Mesh& mesh) {
    const Element& element = inspection.screen[mesh.element];
    return mesh.texture.asset == texture.id &&
           (mesh.texture.kind == TextureKey::Kind::Font || element.has<NguiLabel>());
  });
}

const HeldTexture* ngui_atlas_texture(const Inspection& inspection, const NguiAtlas& atlas) {
  if (!atlas.material || atlas.replacement) return nullptr;
  const Guid image = inspection.assets.material(atlas.material).main_texture.guid;
  const std::vector<HeldTexture>& textures = inspection.cost.memory.textures;
  const auto found = std::ranges::find_if(
      textures, [&](const HeldTexture& held) { return held.footprint && held.texture->id.guid == image; });
  return found == textures.end() ? nullptr : &*found;
}

std::string_view short_name(const Texture& texture) { return file_name(texture.name); }

Edit texture_edit(const Inspection& inspection, const Texture& texture, decltype(Edit::arguments) arguments) {
  const std::string file = inspection.assets.file_of(texture.id.guid);
  arguments["file"] = file.empty() ? texture.name : file;
  return {"texture", std::move(arguments)};
}

std::string sprite_argument(const Inspection& inspection, const Sprite& sprite) {
  const bool cut_from_own_file =
      sprite.id.guid == sprite.image.guid && !inspection.assets.file_of(sprite.id.guid).empty();
  return cut_from_own_file ? sprite.name : "";
}

std::optional<TextureFormat> fitting_format(const Inspection& inspection, const Texture& texture) {
  const bool alpha =
      texture.source ? texture.source->has_alpha : std::ranges::any_of(texture.members, &AtlasMember::has_alpha);
  const SourceImage image{texture.source ? texture.source->size : texture.surfaces.front().size, alpha};
  const BuildTarget& target = inspection.assets.settings().target;
  ImportSettings settings = texture.import;
  settings.format = TextureFormat::Automatic;
  settings.compression = ImportSettings::Compression::Normal;
  settings.crunched = false;
  using enum TextureFormat;
  for (const TextureFormat format : {memory::wanted_format(image, settings, target), alpha ? Etc2Rgba8 : Etc2Rgb, Astc6,
                                     alpha ? Dxt5 : Dxt1, alpha ? PvrtcRgba4 : Etc1}) {
    settings.format = format;
    const Codec codec = memory::find_format(format)->codec;
    if (codec != Codec::None && inspection.subject.device.supports(codec) &&
        memory::import_image(image, settings, target).fallback.empty())
      return memory::in_editor(format, alpha || texture.kind == Texture::Kind::Atlas, target.editor);
  }
  return std::nullopt;
}

std::map<AssetRef, float> magnifications(const Inspection& inspection) {
  std::map<AssetRef, float> largest;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    if (mesh.texture.kind == TextureKey::Kind::White) continue;
    float& known = largest[mesh.texture.asset];
    known = std::max(known, magnification_of(inspection, mesh));
  }
  return largest;
}

bool is_opaque_cover(const Inspection& inspection, const Mesh& mesh) {
  const bool plain =
      mesh.color.a >= 1 && !mesh.material.asset && mesh.material.stencil == StencilRole::None && !mesh.clip;
  return plain && sameness::is_solid(inspection.screen[mesh.element], inspection.assets) &&
         sameness::is_upright(inspection.cost.layout[mesh.element]) && !is_animated(inspection, mesh.element);
}

const Mesh* last_full_screen_cover(const Inspection& inspection) {
  const Layout& layout = inspection.cost.layout;
  const Mesh* last = nullptr;
  for (const DrawCall& call : inspection.drawing.calls) {
    for (const MeshId id : call.meshes) {
      const Mesh& mesh = inspection.drawing.meshes[id];
      const View& view = layout.view_of(mesh.element);
      // A prefab that stretches fills only the parent it is given.
      const bool on_screen = !view.world_space && view.root != kNoElement;
      if (on_screen && mesh.texture.kind != TextureKey::Kind::Font &&
          sameness::encloses(layout.box_of(mesh.element), view.area) && is_opaque_cover(inspection, mesh))
        last = &mesh;
    }
  }
  return last;
}

bool faces_screen(const Placement& placement) {
  const Vec3 origin = placement.to_view.apply(Vec2{});
  const auto is_level = [&](Vec2 step) {
    const Vec3 end = placement.to_view.apply(step);
    return std::abs(end.z - origin.z) <= 0.01F * std::hypot(end.x - origin.x, end.y - origin.y);
  };
  return is_level({100, 0}) && is_level({0, 100});
}

bool is_animated(const Inspection& inspection, ElementId id) {
  return inspection.any_mover_above(id, [](const Mover& /*mover*/) { return true; });
}

bool has_moving_ancestor(const Inspection& inspection, ElementId id) {
  const Screen& screen = inspection.screen;
  return inspection.any_mover_above(id, [&](const Mover& mover) {
    if (mover.change != Change::Move && mover.change != Change::Size) return false;
    const ElementId view = screen.nearest<ScrollRect>(mover.element);
    return view == kNoElement || scroll_content(inspection, view) != mover.element;
  });
}

ElementId scroll_content(const Inspection& inspection, ElementId id) {
  const Screen& screen = inspection.screen;
  if (const auto* scroll = screen[id].find_enabled<ScrollRect>()) return inspection.links.follow(id, scroll->content);
  if (screen[id].find_enabled<NguiScrollView>() == nullptr) return kNoElement;
  for (const ElementId child : screen.children(id)) {
    if (screen[child].has<NguiGrid>() || screen[child].has<NguiTable>()) return child;
  }
  return id;
}

void report_notes(Inspection& inspection, Note::Kind kind, std::string_view remedy) {
  for (const Note& note : inspection.cost.notes.all()) {
    if (note.kind != kind) continue;
    std::string message = fmt::format("{}; {}.", note.message, remedy);
    if (message.starts_with("the ")) message.front() = 'T';
    inspection.report(inspection.at(note.element), {message});
  }
}

}  // namespace drydraw::rules
